"""Each lesson runs when solved, and each check fails on the student's stub."""

import pandas as pd
import pytest
from typer.testing import CliRunner

from hsd import project
from hsd.cli import app
from hsd.course import NotYet, check, peek

LESSONS = sorted(project.shipped("notebooks").glob("course/*.ipynb"))


def cells(source, solved):
    return [cell for cell in project.lesson(source, solved).cells if cell.cell_type == "code"]


@pytest.mark.parametrize("source", LESSONS, ids=lambda path: path.stem)
def test_a_lesson(source, tiny_encoder, monkeypatch):
    monkeypatch.delenv("HSD_DATA", raising=False)
    names, checks = {}, 0
    for solved, stub in zip(cells(source, True), cells(source, False), strict=True):
        assert not solved.outputs
        tags = solved.metadata.get("tags", [])
        if "solution" in tags:
            unsolved = dict(names)
            exec(stub.source, unsolved)
        if "check" in tags:
            checks += 1
            with pytest.raises(NotYet, match="Replace the"):
                exec(stub.source, unsolved)
        exec(solved.source, names)
        if "parameters" in tags:
            names["encoder"] = tiny_encoder
    assert checks == 3


def test_a_wrong_answer_is_told_why():
    for answer, reason in [
        ([4, 4], "Not the sum"),
        ([9, 9], "Average"),
        ("two", "Average"),
        (2, "Average"),
    ]:
        with pytest.raises(NotYet, match=reason):
            check(answer, [2, 2], "Average them.", {"Not the sum.": [4, 4]})


def test_real_text_is_hidden_until_asked_for():
    rows = pd.DataFrame({"text": ["abuse"]})
    shown = [
        peek(rows, *asked)["text"][0] == "abuse"
        for asked in [
            ("davidson", False),
            ("davidson", "false"),
            ("davidson", True),
            ("demo_tone", False),
        ]
    ]
    assert shown == [False, False, True, True]


def test_init_gives_solutions_only_when_asked_and_keeps_a_students_work(tmp_path):
    CliRunner().invoke(app, ["init", str(tmp_path)], catch_exceptions=False)
    lessons = sorted((tmp_path / "notebooks" / "course").rglob("*"))
    assert len(lessons) == 8
    assert not any('"solution"' in lesson.read_text(encoding="utf-8") for lesson in lessons)
    assert (tmp_path / "params" / "demo.yaml").exists()
    lessons[0].write_text("mine")
    CliRunner().invoke(app, ["init", str(tmp_path), "--solutions"], catch_exceptions=False)
    assert lessons[0].read_text() == "mine"
    assert len(list(tmp_path.glob("notebooks/course/solutions/*.ipynb"))) == 8
