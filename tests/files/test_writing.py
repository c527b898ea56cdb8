"""What `score_file` writes, and what it leaves behind."""

import os
import signal
import subprocess
import sys
import time
from datetime import date, timedelta
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
import xlsxwriter

import hsd
from hsd import HsdError
from hsd.atomic import atomic

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and file modes")


def test_a_workbook_looks_as_it_did(samples, keywords):
    with pytest.warns(UserWarning, match="2 of the rows, starting with row 3"):
        assert hsd.score_file(keywords(), samples / "formats.xlsx", "out.xlsx") == 5
    before, after = (
        openpyxl.load_workbook(path, data_only=True).active
        for path in (samples / "formats.xlsx", "out.xlsx")
    )
    for row in before["A1:K4"]:
        for cell in row:
            copy = after[cell.coordinate]
            assert (copy.value, copy.number_format) == (cell.value, cell.number_format)
    assert after["D2"].number_format == "dd/mm/yyyy"
    assert [cell.value for cell in after["L"]] == [
        "predicted",
        "muppet",
        None,
        None,
        "fine",
        "fine",
    ]
    texts = hsd.read_texts("out.xlsx")["text"].tolist()
    assert texts[3:] == ["a_x000D_b\r\nc <r>x</r>", " <r>you & me</r>"]


def test_emphasis_stays_with_its_row(keywords):
    with xlsxwriter.Workbook("in.xlsx") as book:
        page = book.add_worksheet("May")
        page.write_row(2, 0, ["id", "text"], book.add_format({"bold": True}))
        page.write_row(4, 0, [1, "<r>a & b</r>"], book.add_format({"bg_color": "#FFFF00"}))
    hsd.score_file(keywords(), "in.xlsx", "out.xlsx")
    page = openpyxl.load_workbook("out.xlsx")["May"]
    assert page["B1"].font.b and not page["B2"].font.b
    assert (page["B2"].value, page["B2"].fill.fgColor.rgb) == ("<r>a & b</r>", "FFFFFF00")


def test_no_typed_cell_is_written_as_python(samples, keywords):
    assert hsd.score_file(keywords(), samples / "string_view.parquet", "out.xlsx") == 1
    cells = {"text": b"caf\xc3\xa9", "tags": ["a"], "day": date(2024, 3, 4)}
    pd.DataFrame([cells | {"long": timedelta(hours=36)}]).to_parquet("in.parquet")
    for out in ("out.csv", "out.xlsx"):
        hsd.score_file(keywords(), "in.parquet", out)
        row = hsd.read_texts(out).iloc[0].tolist()
        assert row[:4] == ["café", '["a"]', "2024-03-04", "36:00:00"]


@pytest.mark.parametrize("out", ["out.csv", "out.xlsx", "out.parquet"])
def test_several_labels_read_back(keywords, out):
    model = keywords(multi_label=True, labels=["@muppet", "spam"])
    pd.DataFrame({"id": range(4), "text": ["@muppet spam", "spam", "hi", ""]}).to_csv("in.csv")
    hsd.score_file(model, "in.csv", out, answers={"spam": [], "hi": ["spam"]})
    options = {"definitions": model.classes_, "multi_label": True}
    table = hsd.read_texts(out, label="predicted", **options)
    assert table["label"].tolist() == [["@muppet", "spam"], ["spam"], [], None]
    assert table["p_spam"][:3].astype(float).tolist() == [0.666667, 0.666667, 0]
    answers = hsd.read_texts(out, label="answer", **options)["label"]
    assert answers.tolist() == [None, [], ["spam"], None]


def test_an_output_is_checked_before_the_work(keywords):
    model = keywords()
    model.predict_proba = pytest.fail
    Path("in.csv").write_text("text\n" + "a\n" * 20_000 + "b" * 40_000)
    Path("folder.csv").mkdir()
    for out, message in [
        ("in.csv/out.csv", "Cannot write"),
        ("folder.csv", "is a folder"),
        ("out.xlsx", "Row 20002 has a cell of 40,000"),
    ]:
        with pytest.raises(HsdError, match=message):
            hsd.score_file(model, "in.csv", out)


@posix
def test_a_replaced_file_keeps_its_mode_and_its_link(keywords):
    Path("in.csv").write_text("text\na\n")
    Path("private.csv").touch(0o600)
    Path("out.csv").symlink_to("private.csv")
    hsd.score_file(keywords(), "in.csv", "out.csv")
    assert Path("out.csv").is_symlink() and "predicted" in Path("private.csv").read_text()
    with atomic(Path("private.csv")) as scratch:
        scratch.write_text("new")
        assert scratch.stat().st_mode & 0o777 == 0o600
    assert Path("private.csv").stat().st_mode & 0o777 == 0o600


STUCK = """
import sys, time, pandas as pd
from pathlib import Path
from hsd.files.sheets import Sheet
from hsd.files.writing import write_table

def chunks():
    yield pd.DataFrame({"text": ["a secret"] * 5000})
    print(flush=True)
    time.sleep(60)

write_table(Path("out.xlsx"), chunks(), Path("in.csv"), Sheet(["text"], iter))
"""


@posix
def test_a_killed_writer_leaves_nothing(folder, keywords):
    def holders():
        return [f for f in folder.rglob("*") if f.is_file() and b"a secret" in f.read_bytes()]

    environment = os.environ | {"TMPDIR": str(folder)}
    with subprocess.Popen(
        [sys.executable, "-c", STUCK], stdout=subprocess.PIPE, env=environment, process_group=0
    ) as writer:
        writer.stdout.readline()
        Path("in.csv").write_text("text\na\n")
        hsd.score_file(keywords(), "in.csv", "other.csv")  # which spares a living writer's files
        was_writing = holders()
        os.killpg(writer.pid, signal.SIGKILL)
    deadline = time.monotonic() + 10
    while list(folder.glob(".hsd-*")) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert was_writing
    assert sorted(path.name for path in folder.iterdir()) == ["in.csv", "other.csv"]


def test_what_a_power_cut_left_goes_with_the_next_write(folder, keywords):
    (left := folder / ".hsd-abc.partial").mkdir()
    for name in ("in-use", "lock", "texts"):
        (left / name).touch()
    Path("in.csv").write_text("text\na\n")
    hsd.score_file(keywords(), "in.csv", "out.csv")
    assert sorted(path.name for path in folder.iterdir()) == ["in.csv", "out.csv"]
