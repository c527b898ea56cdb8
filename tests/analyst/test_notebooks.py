"""The analyst's two notebooks, each run again in one namespace with other parameters."""

import io
import json
import re
from pathlib import Path
from types import SimpleNamespace

import nbformat
import pandas as pd
import pytest
import yaml

import hsd
from hsd import project
from hsd.analyst import audit


@pytest.fixture
def run_all(folder, capsys):
    list(project.init(folder))
    names = {"display": lambda *_: None}

    def run(notebook, **parameters):
        for cell in nbformat.read(f"notebooks/{notebook}.ipynb", 4).cells:
            if cell.cell_type == "code":
                exec(cell.source, names)
                names.update(parameters if "parameters" in cell.metadata.get("tags", []) else {})
        return SimpleNamespace(**names, printed=capsys.readouterr().out)

    return run


@pytest.mark.parametrize("multi_label", [False, True])
def test_label_evaluate_reword_count_and_audit(
    run_all, answer, comments, definitions, tiny_encoder, monkeypatch, multi_label
):
    sheet = pd.DataFrame({"Comment": comments["text"][:90], "Category": ["Sport", "News"] * 45})
    sheet.to_excel("mine.xlsx", sheet_name="May", index=False)
    Path("rules.yaml").write_text(yaml.safe_dump(definitions))
    mine = {"file": "mine.xlsx", "definitions": "rules.yaml", "encoder": tiny_encoder}
    mine |= {"multi_label": multi_label, "random_every": 1}
    first = run_all("own_data", **mine)
    assert all(fact in first.printed for fact in ("90 rows", "'May'", "'Comment'"))
    asked = answer(first.labelling, 25)

    Path("rules.yaml").write_text(yaml.safe_dump(definitions | {"wet": "rain snow"}))
    second = run_all("own_data", **mine, budget=9, by="Category")
    assert "of 90 texts changed" in second.printed
    assert set(second.shares["Category"]) == {"Sport", "News"}
    saved = hsd.load_model(second.folder / "model")
    assert saved.thresholds == second.found["threshold"].to_dict() != {}
    scored = pd.read_excel(second.folder / "scored.xlsx", engine="calamine").dropna(subset="answer")
    assert dict(scored[["Comment", "answer"]].to_numpy()) == {
        text: label for text, label in comments.to_numpy() if text in asked
    }

    cases = comments[:40].assign(functionality="slur_h", target="women")
    corpus = SimpleNamespace(frame=lambda: cases, neutral="wet")
    monkeypatch.setattr(audit, "load_corpus", {"hatecheck": corpus}.__getitem__)
    audited = {"model": second.folder / "model", "examples": "mine.xlsx", "rationale_posts": 0}
    run_all("audit", **audited, flagged="fruit")
    run_all("audit", **audited, flagged="animal")
    card = Path("outputs/audit/model-card.md").read_text()
    animals = second.labelling.counts()["animal"]
    (line,) = (line for line in card.splitlines() if line.startswith("| animal | cat dog"))
    assert f"| {animals} |" in line and line.endswith("| yes |") and card.count("| yes |") == 1
    assert "hate with a slur" in card and "Precision and recall on your" in card

    comments[100:130].to_csv("other.csv", index=False)
    method = "examples alone" if multi_label else "svm"
    third = run_all("own_data", **mine | {"file": "other.csv", "method": method})
    assert third.labelling.history().empty
    assert hsd.load_model(second.folder / "model").thresholds == saved.thresholds
    assert not getattr(hsd.load_model(third.folder / "model"), "definitions", None)


def test_a_large_file_is_scored_only_when_labelling_is_finished(run_all, tiny_encoder):
    Path("large.txt").write_text("\n".join(f"cat {number}" for number in range(501)))
    mine = {
        "file": "large.txt",
        "definitions": "examples/definitions.yaml",
        "encoder": tiny_encoder,
    }
    assert not run_all("own_data", **mine).scored.exists()
    assert len(pd.read_csv(run_all("own_data", **mine, finished=True).scored)) == 501


def test_own_data_runs_as_shipped_and_then_with_several_labels(run_all, tiny_encoder):
    one, several = (run_all("own_data", encoder=tiny_encoder, multi_label=m) for m in (False, True))
    assert one.shares["share"].sum() == pytest.approx(1, abs=0.01)
    assert len(several.shares) == len(one.shares) - 1


def test_the_manuals_web_service_answers_a_request(model):
    page = (project.PACKAGE.parent / "docs/own-data.md").read_text(encoding="utf-8")
    service, names = re.findall(r"^```python\n(.*?)^```", page, re.S | re.M)[-1], {}
    assert len(service.splitlines()) <= 10
    model.save("model")
    exec(service, names)
    body = b'["cat dog", "fog"]'
    request = {"wsgi.input": io.BytesIO(body), "CONTENT_LENGTH": str(len(body))}
    reply = json.loads(b"".join(names["app"](request, lambda *_: None)))
    expected = model.predict_proba(["cat dog", "fog"])[:, 2]
    assert [row["wet"] for row in reply] == pytest.approx(expected)
