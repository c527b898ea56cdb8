"""Labels on disk: a JSON Lines file that only grows, so that a crash loses nothing."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import pandas as pd

from hsd.errors import HsdError

FORMAT = 1


def append(path: Path, text: str, action: str, label: Any = None) -> None:
    """`action` is "label", "skip" or "undo"."""
    line = json.dumps({"format": FORMAT, "action": action, "text": text, "label": label})
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        file.seek(max(0, file.tell() - 1))
        torn = file.read(1) not in (b"", b"\n")
        file.write(b"\n" * torn + line.encode() + b"\n")
        file.flush()
        os.fsync(file.fileno())


def read(path: Path) -> dict[str, Any]:
    """Each asked text's label, or None if it was skipped, in the order of asking."""
    answers: dict[str, Any] = {}
    for number, line in enumerate(path.read_bytes().splitlines() if path.exists() else [], 1):
        if not (line.startswith(b'{"format": ') or b'{"format": '.startswith(line)):
            raise HsdError(f"Line {number} of {path} is not a saved label. Name another file.")
        with suppress(json.JSONDecodeError):  # a line that a crash cut short
            event = json.loads(line)
            if event["format"] > FORMAT:
                raise HsdError(f"{path} was written by a newer hsd. Upgrade to read it.")
            answers.pop(event["text"], None)
            if event["action"] != "undo":
                answers[event["text"]] = event["label"]
    return answers


def merged(table: pd.DataFrame, path: Path) -> pd.DataFrame:
    """`table` with the saved labels in its `label` column, and any labelled texts that it lacks."""
    saved = {text: label for text, label in read(path).items() if label is not None}
    own = table["label"] if "label" in table else [None] * len(table)
    labels = [saved.get(text, label) for text, label in zip(table["text"], own, strict=True)]
    present = set(table["text"])
    others = [
        {"text": text, "label": label} for text, label in saved.items() if text not in present
    ]
    labelled = table.assign(label=pd.Series(labels, table.index, object))
    return pd.concat([labelled, pd.DataFrame(others)], ignore_index=True) if others else labelled


def mostly_chosen(labels: int, given: int) -> bool:
    """Whether the widget picked most of the `labels`, of which `given` came with the texts."""
    return labels > 2 * given
