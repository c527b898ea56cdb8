"""Each solved lesson runs, on the demo corpus and then on one that it has to download."""

import ast
import sys
import threading
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pandas as pd
import pytest
import torch

import hsd
from hsd import project
from hsd.course import NotYet, peek, shots, train_and_test
from hsd.course.corpora import HIDDEN
from hsd.data import CATALOGUE
from hsd.data.catalogue import Download
from hsd.errors import HsdError

LESSONS = sorted(project.shipped("notebooks").glob("course/*.ipynb"))
SLUR = "grobble"  # invented, and in no demo post


def cells(number, solved=True):
    notebook = project.lesson(LESSONS[number - 1], solved)
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def tags(cell):
    return cell.metadata.get("tags", [])


def run(chosen, names, **parameters):
    """Run cells as a kernel does, and return the tables and pictures that they show."""
    shown = []
    for cell in chosen:
        *statements, last = ast.parse(cell.source).body
        exec(compile(ast.Module(statements, []), "cell", "exec"), names)
        value = (eval if isinstance(last, ast.Expr) else exec)(ast.unparse(last), names)
        shown += [value.data] if hasattr(value, "data") else []
        if "parameters" in tags(cell):
            names |= parameters
    return shown


def tables(shown):
    return "".join(item for item in shown if isinstance(item, str))


@pytest.fixture
def quick(tiny_encoder):
    return {"encoder": tiny_encoder, "epochs": 1, "episodes": 2, "draws": 2}


@pytest.fixture(autouse=True)
def davidson(tmp_path, monkeypatch):
    """A made-up file in Davidson's format, only to be had from a loopback server."""
    votes = pd.DataFrame(
        [[2, 1, 0], [0, 3, 0], [0, 1, 2]] * 12,
        columns=["hate_speech", "offensive_language", "neither"],
    )
    texts = hsd.load_corpus("demo_hostility").frame()["text"][:36]
    words = pd.Series([SLUR, "fool", "hello"] * 12)
    rows = votes.assign(**{"count": 3, "class": [0, 1, 2] * 12, "tweet": words + " " + texts})
    rows.to_csv(tmp_path / "labeled_data.csv")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        source = Download(f"http://127.0.0.1:{server.server_port}/labeled_data.csv")
        entry = CATALOGUE["davidson"]
        editions = [replace(entry.editions[0], downloads=[source])]
        monkeypatch.setitem(CATALOGUE, "davidson", replace(entry, editions=editions))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("HSD_DATA", raising=False)
        yield
        server.shutdown()


@pytest.mark.parametrize("number", range(1, 9))
def test_a_second_run_on_another_corpus_shows_what_a_new_kernel_would(number, quick):
    names = {}
    first = run(cells(number), names, **quick)
    assert hsd.data.status("davidson").state == "downloadable"
    second = run(cells(number), names, corpus="davidson", **quick)
    assert hsd.data.status("davidson").state == "present"
    assert second != first
    assert second == run(cells(number), {}, corpus="davidson", **quick)
    assert SLUR not in tables(second)
    # Whatever the later cells left behind, the right answers still pass.
    run([cell for cell in cells(number) if "check" in tags(cell)], names)


@pytest.mark.parametrize("number", range(1, 9))
def test_each_check_refuses_the_students_stub(number, quick):
    names, stubs = {}, cells(number, solved=False)
    assert not any(cell.outputs for cell in [*stubs, *cells(number)])
    run(stubs[:2], names, **quick)
    exercises = [cell for cell in stubs if "exercise" in tags(cell)]
    checks = [cell for cell in stubs if "check" in tags(cell)]
    solutions = [cell for cell in cells(number) if "solution" in tags(cell)]
    assert len(checks) >= 3
    for exercise, check, solution in zip(exercises, checks, solutions, strict=True):
        with pytest.raises(NotYet, match="Replace the"):
            run([exercise, check], names)
        run([solution, check], names)


@pytest.mark.parametrize("number", [1, 2])
def test_real_text_stays_hidden_whichever_cells_are_run_after_switching_back(number):
    names = {}
    assert SLUR in tables(run(cells(number), names, corpus="davidson", show_text=True))
    parameters, loading, *rest = cells(number)
    peeking = [cell for cell in rest if "peek(" in cell.source]
    stale = tables(run([parameters, *peeking], names))
    assert HIDDEN in stale and SLUR not in stale
    reloaded = tables(run([loading, *peeking], names))
    assert HIDDEN not in reloaded and SLUR not in reloaded


def test_one_real_text_hides_them_all_unless_show_text_is_true_itself():
    demo = hsd.load_corpus("demo_tone").frame()[:3]
    assert peek(demo, demo["text"], False).equals(demo)
    assert set(peek(demo, [*demo["text"], SLUR], "false")["text"]) == {HIDDEN}


def test_the_six_posts_have_every_label():
    names = {}
    run(cells(1)[:3], names)
    assert names["six"]["label"].value_counts().to_dict() == dict.fromkeys(
        ["hate speech", "offensive", "normal"], 2
    )


def test_lesson_4_goes_on_without_gensim(quick, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "gensim", None)
    names = {}
    run(cells(4), names, corpus="davidson", **quick)
    assert len(names["guesses"]) == 3
    assert "Skip-gram is left out" in capsys.readouterr().out


def test_lesson_7s_equations_give_the_models_own_probabilities(quick, monkeypatch):
    # The equations hold for an adapted encoder. This one reads every part as one that counts.
    extras = {"roles.weight": torch.zeros(4, 2 * 24), "roles.bias": torch.eye(4)[0]}
    extras |= {"ordinary": torch.eye(24), "slack": torch.zeros(1)}
    monkeypatch.setattr(
        "hsd.models.definitions.features.Reader.extra", lambda _, name: extras[name]
    )
    names = {}
    parameters, loading, policy, *rest = cells(7)
    run([parameters, loading], names, **quick)
    rule = {"definition": "It threatens harm.", "exceptions": ["the next round", "thanks"]}
    policy.source = policy.source.replace(
        "comments = [", f"policy['threat'] = {rule}\ncomments = ["
    )
    last = next(place for place, cell in enumerate(rest) if "your probability" in cell.source)
    run([policy, *rest[: last + 1]], names)
    steps = pd.DataFrame(names["steps"])
    assert (2 * (steps["c"] - steps["e"]) < steps["c"]).any()
    assert list(steps["your probability"]) == pytest.approx(list(steps["the model's"]), abs=0.005)


def test_lesson_8_refuses_a_corpus_with_no_harmless_label(quick, monkeypatch):
    monkeypatch.setitem(CATALOGUE, "demo_tone", replace(CATALOGUE["demo_tone"], neutral=None))
    with pytest.raises(HsdError, match="demo_tone has no label for harmless texts"):
        run(cells(8), {}, **quick)


def test_a_small_corpus_gets_fewer_examples_and_one_with_no_test_rows_is_refused():
    rows = pd.DataFrame({"text": list("abcdefgh"), "label": list("xxxyyyyy"), "split": "train"})
    assert shots(rows, [0, 2, 4, 8]) == [0, 2, 3]
    with pytest.raises(HsdError, match="needs training and test rows"):
        train_and_test(hsd.Corpus.from_frame("mine", rows, {"x": "One.", "y": "Two."}), 100)
