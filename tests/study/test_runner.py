"""The notebooks and the command line, run as a user runs them."""

import os
import re
import signal
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path

import nbformat
import pandas as pd
import pytest

from hsd import HsdError
from hsd.models import METHODS
from hsd.project import PACKAGE
from hsd.study.runner import run_study

NOTEBOOKS = PACKAGE.parent / "notebooks"
HSD = Path(sys.executable).with_name("hsd")


def hsd(*arguments):
    return subprocess.run([HSD, *arguments], capture_output=True, text=True, check=False)


def scores(folder):
    return pd.read_csv(Path(folder, "results.csv")).drop(columns=["fit_seconds", "predict_seconds"])


def twice(name, change):
    """The notebook run twice: with `change` in its first cell, and then without it."""
    notebook = nbformat.read(NOTEBOOKS / f"{name}.ipynb", 4)
    first, *rest = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    first += '\npreset = "mine.yaml"'
    changed = "\n".join(f"{key} = {value!r}" for key, value in change.items())
    check = f"assert study.parameters == Study(preset, {name!r}, **{{}}).parameters"
    sources = [f"{first}\n{changed}", *rest, check.format(change), first, *rest, check.format({})]
    notebook.cells = [nbformat.v4.new_code_cell(source) for source in sources]
    notebook.cells[0].metadata.tags = ["parameters"]
    return notebook


def test_the_whole_study_runs_and_draws_twice_in_one_kernel(write_params, small, project):
    changes = {
        "corpora": {"training_corpora": []},
        "baselines": {"methods": ["HateBERT"]},  # which cannot run, so there are no results
        "meta_learning": {"methods": ["ProtoNet"], "ks": [4]},
        "with_label": {"methods": ["JE_ProtoNet_Untrained"]},
        "definitions": {"seeds": 1},
        "classic_ml": {"methods": ["svm"]},
        "neural": {"methods": ["cnn_glove"]},
        "multitask": {"methods": ["mtl_hard_control"]},
        "transformers": {"methods": ["roberta_features"]},
        "report": {"note": "The first time."},
        "fidelity": {"methods": ["RoBERTa_untrained"]},
        "rates": {"seeds": 1},
    }
    (project / "notebooks").mkdir()
    for name, change in changes.items():
        nbformat.write(twice(name, change), project / "notebooks" / f"{name}.ipynb")
    names = list(changes)[:10]
    folds = {"corpora": ["demo_tone"], "seeds": 1, "slow_folds": 1}
    sweep = {
        "sweep": {"ProtoNet": [{"epochs": 0}]},
        "score_on": "validation",
        "validation_shots": 2,
    }
    sections = dict.fromkeys(changes) | dict.fromkeys(names[5:9], folds)
    sections |= {"rates": sweep | {"out": "rates"}, "fidelity": {"ks": [2], "seeds": 1}}
    own = {name: {"encoder": small["encoder"]} for name in METHODS if name.startswith("bert_")}
    run_study(write_params(extends="demo.yaml", notebooks=sections, settings=own, **small))
    out = project / "outputs" / "mine"
    not_run = set(pd.read_csv(out / "not_run.csv")["method"])
    lacking = "glove|HateBERT" + ("" if find_spec("gensim") else "|skipgram|cbow")
    assert not_run == {name for name in METHODS if re.search(lacking, name)}
    assert set(scores(out)["method"]) == set(METHODS) - not_run
    assert "Not run (needs GloVe" in (out / "tables" / "leaderboard.csv").read_text()
    for name in names:
        cells = nbformat.read(out / f"{name}.ipynb", 4).cells
        shown = [kind for c in cells for o in c.get("outputs", []) for kind in o.get("data", {})]
        assert shown.count("image/png") >= 2
    table = (out / "tables" / "table_2.csv").read_text()
    assert "JE_ProtoNet_CLS" in table
    assert "Illustrative" in table
    assert "The first time" not in table
    assert not list(out.rglob(".*"))


def test_a_dry_run_of_every_notebook_needs_no_stored_run(write_params, small, project, capsys):
    run_study(write_params(extends="demo.yaml", **small | {"seeds": 1}), dry_run=True)
    printed = capsys.readouterr().out
    assert all(words in printed for words in ("support only", "wider grid", "\n0 runs are stored"))
    assert not (project / "outputs").exists()


@pytest.mark.parametrize(
    ("last", "cause"), [("1 / 0", "ZeroDivisionError"), ("print(rnus)", "NameError")]
)
def test_a_dry_run_hides_no_error(write_params, project, last, cause):
    start = "from hsd.study import Study\nstudy = Study.from_notebook('bad', globals())"
    sources = ["preset = 'demo'", start, "runs = study.results.table()", "print(runs)", last]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    notebook.cells[0].metadata.tags = ["parameters"]
    nbformat.write(notebook, project / "bad.ipynb")
    with pytest.raises(HsdError, match=f"bad failed: {cause}: (division|name 'rnus')"):
        run_study(write_params(notebooks=["bad.ipynb"]), dry_run=True)


@pytest.mark.skipif(os.name != "posix", reason="kills a process group")
def test_a_killed_study_resumes_to_the_same_scores(write_params, small, project):
    only = {"meta_learning": {"methods": ["ProtoNet"], "seeds": 12}}
    params = write_params(extends="demo.yaml", notebooks=only, **small)
    process = subprocess.Popen([HSD, "run", params, "--out", "killed"], stderr=subprocess.DEVNULL)
    while len(list(project.glob("killed/runs/scores/*.gz"))) < 3 and process.poll() is None:
        time.sleep(0.01)
    process.kill()
    assert process.wait() == -signal.SIGKILL

    resumed = hsd("run", params, "--out", "killed")
    assert resumed.returncode == 0, resumed.stderr
    from hsd.study import Study

    unbroken = Study(params, "meta_learning", out="unbroken")
    unbroken.few_shot(unbroken.models())
    unbroken.controls(unbroken.models())
    pd.testing.assert_frame_equal(scores("killed"), scores("unbroken"))


def test_plain_papermill_takes_parameters_and_refuses_a_misspelt_one(project):
    def papermill(*parameters):
        command = [sys.executable, "-m", "papermill", NOTEBOOKS / "classic_ml.ipynb", "out.ipynb"]
        flags = [word for pair in parameters for word in ("-p", *pair.split("="))]
        return subprocess.run([*command, *flags], capture_output=True, text=True, check=False)

    assert papermill("corpora=[demo_tone]", "folds=2", "C=1e-1", "out=here").returncode == 0
    svm = scores("here").query("method == 'svm' and variant.isna()")
    assert svm[["corpus", "fold"]].to_numpy().tolist() == [["demo_tone", n] for n in (0, 1)]
    assert svm["chosen"].isna().all()  # the given C replaced the preset's search for one
    refused = papermill("flods=2")
    assert refused.returncode != 0
    assert "Did you mean 'folds'" in refused.stderr


@pytest.mark.parametrize(
    ("code", "cause"), [("1 / 0", "ZeroDivisionError"), ("raise SystemExit(0)", "exited before")]
)
def test_a_failed_notebook_keeps_the_last_good_copy(write_params, project, code, cause):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
    notebook.metadata.kernelspec = {"name": "elsewhere", "display_name": "", "language": "python"}
    nbformat.write(notebook, project / "bad.ipynb")
    (project / "out").mkdir()
    (project / "out" / "bad.ipynb").write_text("good")
    with pytest.raises(HsdError, match=f"bad failed: .*{cause}"):
        run_study(write_params(notebooks=["bad.ipynb"]), out=Path("out"))
    assert (project / "out" / "bad.ipynb").read_text() == "good"


@pytest.mark.parametrize(
    ("last", "message"),
    [
        ({"corpora": ["golbeck"]}, "Missing corpus. golbeck"),
        ({"methods": ["svn"]}, "Did you mean 'svm'"),
        ({"encoder": "nobody/nothing"}, "nobody/nothing"),
    ],
)
def test_a_mistake_in_the_last_notebook_stops_the_first(write_params, project, last, message):
    params = write_params(corpora=["demo_tone"], notebooks={"corpora": None, "classic_ml": last})
    with pytest.raises(HsdError, match=message):
        run_study(params)
    assert not (project / "outputs").exists()


def test_the_command_line_gives_the_cause_in_one_line():
    failed = hsd("run", "demo", "--only", "baseline")
    assert failed.returncode == 1
    assert failed.stderr.splitlines() == [
        "hsd: Unknown notebook of demo.yaml 'baseline'. Did you mean 'baselines'?"
    ]


def test_hsd_data_lists_each_state(project, monkeypatch):
    monkeypatch.setenv("HSD_DATA", str(project))
    states = dict(line.split()[:2] for line in hsd("data").stdout.splitlines())
    assert [states[name] for name in ("demo_tone", "davidson", "golbeck")] == [
        *("present", "downloadable", "missing")
    ]


def test_importing_hsd_loads_nothing_heavy():
    check = "import sys, hsd; assert not {'torch', 'pandas', 'sklearn'} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


@pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.stem)
def test_notebooks_are_stored_without_outputs(path):
    code = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    assert not any(cell.outputs for cell in code)
    assert code[0].metadata.tags == ["parameters"]
