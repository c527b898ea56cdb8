"""A folder for each file's labels and model, so that two projects never mix."""

import json
import os
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from hsd.analyst import label_file
from hsd.atomic import atomic
from hsd.data import load_corpus

LABELS, SOURCE = "labels.jsonl", "source.json"


def folder_for(out: Path, file: Path, sheet: str | None, texts: Iterable[str]) -> Path:
    """`out/<the file's name>`, with a number added if another file or sheet has taken that."""
    # Relative, so that the project can move, or be mounted elsewhere by a colleague.
    source = {"file": _relative(file.resolve(), out.resolve()), "sheet": sheet}
    for number in count(1):
        folder = out / (file.stem if number == 1 else f"{file.stem}-{number}")
        is_free = not folder.is_file() and not (folder / SOURCE).exists()
        if is_free and not any(folder.glob("*.safetensors")):
            _start(folder, source, out / LABELS, set(texts))
        if (folder / SOURCE).exists() and json.loads((folder / SOURCE).read_bytes()) == source:
            break
    return folder


def write_demo(out: Path, multi_label: bool) -> tuple[Path, dict[str, str]]:
    """A spreadsheet of the demo corpus with labels on a random third, and its definitions."""
    corpus = load_corpus("demo_tone")
    table, definitions = corpus.frame()[["text", "label"]], dict(corpus.definitions)
    table["random"] = table.index.isin(table.sample(frac=1 / 3, random_state=0).index)
    table["label"] = table["label"].where(table["random"])
    if multi_label:
        del definitions[str(corpus.neutral)]
        table["label"] = table["label"].replace(corpus.neutral, "none")
    file = out / ("demo-rules.csv" if multi_label else "demo.csv")
    with atomic(file) as scratch:
        table.to_csv(scratch, index=False)
    return file, definitions


def _relative(file: Path, start: Path) -> str:
    same_drive = file.drive == start.drive
    return Path(os.path.relpath(file, start) if same_drive else file).as_posix()


def _start(folder: Path, source: dict[str, str | None], shared: Path, texts: set[str]) -> None:
    """Version 0.2.0 kept every file's answers in one `shared` file. This file's are copied."""
    own = [line for line, event in label_file.events(shared) if event.text in texts or event.old]
    with atomic(folder / SOURCE) as scratch:
        scratch.write_text(json.dumps(source))
    if own and not (folder / LABELS).exists():
        lines = shared.read_bytes().splitlines()
        with atomic(folder / LABELS) as scratch:
            scratch.write_bytes(b"".join(lines[line - 1] + b"\n" for line in own))
