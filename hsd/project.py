"""Lay down a folder to work in, and fetch the models that it needs."""

from collections.abc import Iterator
from pathlib import Path

import nbformat

from hsd.atomic import atomic

PACKAGE = Path(__file__).parent
COURSE_ENCODERS = ("sentence-transformers/all-MiniLM-L6-v2", "intfloat/e5-base-v2")


def shipped(folder: str) -> Path:
    """`notebooks`, `params` or `examples`: inside an installed package, or beside a checkout's."""
    return PACKAGE / folder if (PACKAGE / folder).is_dir() else PACKAGE.parent / folder


def init(target: Path, solutions: bool = False) -> Iterator[tuple[Path, bool]]:
    """Yield each file, and whether it was written. One that exists is someone's work, and stays."""
    for path, content in _files(solutions):
        if is_new := not (target / path).exists():
            with atomic(target / path) as scratch:
                scratch.write_bytes(content)
        yield target / path, is_new


def lesson(source: Path, solved: bool) -> nbformat.NotebookNode:
    """A lesson's source has each exercise twice, tagged `exercise` and `solution`. This has one."""
    from nbconvert.preprocessors import TagRemovePreprocessor

    remover = TagRemovePreprocessor(remove_cell_tags={"exercise" if solved else "solution"})
    return remover.preprocess(nbformat.read(source, 4), {})[0]


def _files(solutions: bool) -> Iterator[tuple[Path, bytes]]:
    for pattern in ("notebooks/*.ipynb", "params/*.yaml", "examples/*.yaml"):
        folder, _, names = pattern.partition("/")
        for file in sorted(shipped(folder).glob(names)):
            yield Path(folder, file.name), file.read_bytes()
    copies = {"course": False} | ({"course/solutions": True} if solutions else {})
    for source in sorted(shipped("notebooks").glob("course/*.ipynb")):
        for folder, solved in copies.items():
            yield (
                Path("notebooks", folder, source.name),
                nbformat.writes(lesson(source, solved)).encode(),
            )
