"""`hsd init` lays down a folder to work in."""

from typer.testing import CliRunner

from hsd.cli import app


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
