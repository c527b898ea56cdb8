import zipfile
from pathlib import Path

import pandas as pd
import pytest

import hsd
from hsd import HsdError
from hsd.files import sheets

TEXTS = ["cat dog", "", "=1+1 plum", "  ", "rain 🙂\nfog"]


@pytest.fixture
def source(monkeypatch):
    monkeypatch.setattr(sheets, "CHUNK_ROWS", 2)
    table = pd.DataFrame(
        {"id": ["007", "1178610029273976833", "-3", "4", "5"], "Comment": TEXTS, "predicted": "old"}
    )
    table.to_csv("in.csv", sep=";", index=False)
    return table


@pytest.mark.parametrize("out", ["out.csv", "out.tsv", "out.xlsx", "out.parquet"])
def test_every_row_and_column_is_kept_and_no_cell_is_a_formula(model, source, out):
    assert hsd.score_file(model, "in.csv", out) == 5
    scored = hsd.read_texts(out)
    assert list(scored) == [
        "id",
        "text",
        "predicted",
        "predicted_2",
        "p_animal_2",
        "p_fruit_2",
        "p_wet_2",
    ]
    assert scored["id"].tolist() == source["id"].tolist()
    assert scored["predicted_2"].tolist() == ["animal", "", model.predict(TEXTS[2:3])[0], "", "wet"]
    assert float(scored["p_wet_2"][4]) == pytest.approx(
        model.predict_proba(TEXTS[4:])[0, 2], abs=1e-5
    )
    assert scored["text"][2] == ("'" if out.endswith("sv") else "") + TEXTS[2]
    assert scored["text"][4] == TEXTS[4]
    if out.endswith("xlsx"):
        assert b"<f>" not in zipfile.ZipFile(out).read("xl/worksheets/sheet1.xml")


def test_parquet_keeps_its_types_and_a_header_alone_is_fine(model):
    table = pd.DataFrame({"text": ["cat", None], "id": pd.array([2**60 + 1, None], "Int64")})
    table.to_parquet("in.parquet")
    hsd.score_file(model, "in.parquet", "out.parquet")
    assert pd.read_parquet("out.parquet", dtype_backend="pyarrow")["id"][0] == 2**60 + 1
    Path("in.csv").write_text("text\n")
    hsd.score_file(model, "in.csv", "out.csv")
    assert list(pd.read_csv("out.csv"))[:2] == ["text", "predicted"]


@pytest.mark.parametrize("out", ["out.csv", "out.xlsx", "out.parquet"])
def test_a_failure_leaves_the_old_output_and_no_other_file(model, source, folder, monkeypatch, out):
    def fail_late(texts):
        if TEXTS[4] in texts:
            raise OSError("No space left on device")
        return type(model).predict_proba(model, texts)

    Path(out).write_text("old")
    monkeypatch.setattr(model, "predict_proba", fail_late)
    with pytest.raises(OSError, match="No space"):
        hsd.score_file(model, "in.csv", out)
    assert Path(out).read_text() == "old"
    assert len(list(folder.iterdir())) == 2


def test_the_input_is_never_overwritten(model, source):
    Path("link.csv").hardlink_to("in.csv")
    for out, message in [
        ("./in.csv", "is the input"),
        ("link.csv", "is the input"),
        ("out.doc", "must end in"),
    ]:
        with pytest.raises(HsdError, match=message):
            hsd.score_file(model, "in.csv", out)


@pytest.mark.parametrize("out", ["out.csv", "out.xlsx", "out.parquet"])
def test_a_queue_has_the_flagged_rows_most_urgent_first(model, comments, monkeypatch, out):
    monkeypatch.setattr(sheets, "CHUNK_ROWS", 16)
    texts = comments["text"][:40]
    texts.to_csv("in.csv")
    chances = pd.DataFrame(model.predict_proba(texts), columns=model.classes_)
    said = pd.Series(model.predict(texts))
    expected = pd.Series(
        {row: chances[label][row] for row, label in said[said != "animal"].items()}
    )
    expected = expected.sort_values(ascending=False, kind="stable")
    assert 2 < len(expected) < 40
    assert hsd.score_file(model, "in.csv", out, queue=True, flagged=["fruit", "wet"]) == len(
        expected
    )
    queue = hsd.read_texts(out)
    assert queue["text"].tolist() == texts[expected.index].tolist()
    assert queue["row"].astype(int).tolist() == (expected.index + 2).tolist()
    assert set(queue["predicted"]) == {"fruit", "wet"}


def test_a_queue_may_be_empty(model):
    Path("in.csv").write_text('text\ncat dog\n""\n')
    assert hsd.score_file(model, "in.csv", "out.xlsx", queue=True, flagged=["fruit"]) == 0
    assert list(hsd.read_texts("out.xlsx"))[-2:] == ["urgency", "row"]
