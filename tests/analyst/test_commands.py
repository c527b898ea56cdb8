"""The commands for one's own data, used as from a terminal."""

import subprocess
import sys
import warnings
from functools import partial
from pathlib import Path

import pandas as pd
import pytest
import yaml
from typer.testing import CliRunner

import hsd
from hsd import HsdError
from hsd.analyst import label_file
from hsd.cli import app


def run(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def fit(tiny_encoder, definitions):
    Path("rules.yaml").write_text(yaml.safe_dump(definitions))
    options = ["--definitions=rules.yaml", "--out=model", f"--encoder={tiny_encoder}"]
    return lambda *more: run("fit", "in.csv", *options, *more)


@pytest.mark.parametrize("more", [[], ["--fast"]])
def test_fit_then_predict(fit, comments, more):
    comments.assign(label=comments["label"].str.title().where(comments.index < 30)).to_csv("in.csv")
    said = fit("--share", "fruit=0.05", *more).stdout
    assert "Read 400 rows of in.csv: texts from 'text', and labels for 30 from 'label'." in said
    said = run("predict", "model", "in.csv", "--out", "out.csv").stdout
    assert said == "Read 400 rows of in.csv: texts from 'text'.\nWrote 400 rows to out.csv.\n"
    assert (pd.read_csv("out.csv")["predicted"] == comments["label"]).mean() >= 0.95


@pytest.mark.parametrize("more", [[], ["--fast"]])
def test_several_labels_from_fit_to_predict_and_back(fit, comments, definitions, more):
    Path("rules.yaml").write_text(yaml.safe_dump({k: definitions[k] for k in ("animal", "wet")}))
    both = comments[1::20].assign(text=lambda rows: rows["text"] + " cat dog horse sheep" * 3)
    table = pd.concat([comments.replace("fruit", "none"), both.assign(label="animal; wet")])
    table.to_csv("in.csv", index=False)
    fit("--multi-label", *more)
    run("predict", "model", "in.csv", "--out", "out.xlsx")
    scored = hsd.read_texts("out.xlsx", label="predicted", multi_label=True)
    assert list(scored)[-2:] == ["p_animal", "p_wet"]
    truth = hsd.read_texts("in.csv", multi_label=True)["label"]
    assert (scored["label"] == truth).groupby(table["label"].to_numpy()).mean().min() >= 0.8


def test_fit_from_the_widgets_file_gives_the_widgets_model(
    fit, comments, definitions, tiny_encoder
):
    comments[["text"]].to_csv("in.csv", index=False)
    labelling = hsd.Labelling("in.csv", definitions, encoder=tiny_encoder)
    truth = comments.set_index("text")["label"]
    for _ in range(15):
        labelling.answer(truth[labelling.text])
    fit("--labels=labels.jsonl")
    saved = hsd.load_model("model").predict_proba(truth.index)
    assert abs(saved - labelling.model.predict_proba(truth.index)).max() < 0.02


def test_a_sheet_and_a_label_file_share_their_spellings(comments, tiny_encoder):
    comments[:9].assign(label=["Wet", "animal", *[None] * 7]).to_csv("in.csv")
    label_file.append(Path("mine.jsonl"), comments["text"][2], "label", "wet")
    run("fit", "in.csv", "--labels=mine.jsonl", "--out=model", f"--encoder={tiny_encoder}")
    assert hsd.load_model("model").classes_.tolist() == ["animal", "wet"]


def test_a_renamed_label_is_moved_by_the_command_that_the_error_names(fit, comments):
    comments[["text"]][:9].to_csv("in.csv")
    label_file.append(Path("mine.jsonl"), comments["text"][1], "label", "damp")
    with pytest.raises(HsdError, match=r"hsd rename mine\.jsonl damp"):
        fit("--labels=mine.jsonl")
    assert "Moved 1 answer " in run("rename", "mine.jsonl", "damp", "wet").stdout
    assert "1 labelled" in fit("--labels=mine.jsonl").stdout
    run("predict", "model", "in.csv", "--out=out.csv", "--labels=mine.jsonl")
    assert pd.read_csv("out.csv")["answer"].dropna().to_dict() == {1: "wet"}


def test_thresholds_from_a_budget_reach_the_queue(model, comments):
    model.save("model")
    comments.to_csv("in.csv")
    evaluate = ["evaluate", "model", "in.csv", "--budget=30", "--flagged=wet"]
    queue = ["predict", "model", "in.csv", "--out=out.csv", "--queue", "--flagged=wet"]
    said = run(*evaluate, "--against=model").stdout
    assert "precision" in said and "Add --save" in said
    assert "Wrote 200 flagged rows" in run(*queue).stdout
    run(*evaluate, "--save")
    assert "Wrote 30 flagged rows" in run(*queue).stdout
    for wrong in (["--save"], ["--budget=9", "--precision=0.9"], ["--precision=high"]):
        with pytest.raises(HsdError, match="--precision"):
            run(*evaluate[:3], *wrong)


def test_the_correction_that_rules_shows_works(model, monkeypatch):
    monkeypatch.setattr(hsd, "DefinitionClassifier", partial(type(model), encoder=model.encoder))
    Path("rules.yaml").write_text("spam: 'It sells: #ad'\nthreat: It threatens.")
    said = run("rules", "rules.yaml", "--multi-label").stdout
    assert said.startswith("spam\n  counts  It sells: #ad\nthreat\n  counts  It threatens.\n")
    Path("rules.yaml").write_text(said.partition("this:")[2] + "    exceptions: [A charity.]")
    said = run("rules", "rules.yaml", "--multi-label").stdout
    assert said.startswith("spam\n  counts     It sells: #ad\n  exception  A charity.\n")


def test_a_warning_is_one_line_once(model, monkeypatch):
    def doubtful(texts):
        for _ in range(2):
            warnings.warn("These texts are\nin German.", stacklevel=1)
        return type(model).predict_proba(model, texts)

    monkeypatch.setattr(model, "predict_proba", doubtful)
    monkeypatch.setattr(hsd, "load_model", lambda _: model)
    Path("in.csv").write_text("text\ncat\n")
    warnings.simplefilter("always", UserWarning)
    lines = run("predict", "model", "in.csv", "--out=out.csv").stderr.splitlines()
    assert [line for line in lines if "German" in line] == [
        "hsd: warning: These texts are in German."
    ]


def test_the_program_ends_with_its_output_and_its_status():
    program = [sys.executable, "-c", "from hsd.cli import main; main()"]
    done = subprocess.run([*program, "--version"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, f"{hsd.__version__}\n")
    # The output is refused before the model, which does not exist, is looked for.
    words = ["predict", "model", "in.csv", "--out=out.doc"]
    done = subprocess.run([*program, *words], capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr == "hsd: out.doc must end in one of .csv, .tsv, .xlsx, .parquet.\n"
