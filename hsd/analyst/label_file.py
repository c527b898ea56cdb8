"""Labels on disk: a JSON Lines file of events that only grows, so that a crash loses nothing."""

import codecs
import json
import os
import re
import shlex
import warnings
from collections import Counter
from collections.abc import Collection, Container, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Literal

import pandas as pd
from pydantic import BaseModel

from hsd.analyst import drawing
from hsd.analyst.answers import UNNAMED, Answer, Answers, names_in
from hsd.analyst.flagging import marked_random
from hsd.errors import HsdError
from hsd.files.columns import spelling
from hsd.files.labels import unify_labels

FORMAT = 2
START = b'{"format": '
Label = str | int | float | bool


class Event(BaseModel, extra="forbid"):
    """One line. Format 1 has only `format`, `action`, `text` and `label`."""

    format: int
    action: Literal["label", "skip", "undo", "settle", "rename"]
    by: str = UNNAMED
    random: bool = False
    among: list[Label] = []
    old: Label | None = None  # the name that a rename replaces with `label`
    text: str
    label: Label | list[Label] | None


def append(path: Path, text: str, action: str, label: Any = None, **facts: Any) -> None:
    """`facts` are an Event's other fields."""
    event = {"format": FORMAT, "action": action, **facts, "text": text, "label": label}
    line = json.dumps(event, ensure_ascii=False).encode()
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        file.seek(max(0, file.tell() - 1))
        torn = file.read(1) not in (b"", b"\n")
        file.write(b"\n" * torn + line + b"\n")
        file.flush()
        os.fsync(file.fileno())


def is_label_file(path: Path) -> bool:
    with path.open("rb") as file:
        return bool(
            re.match(
                re.escape(START) + rb'\d+, "action": ', file.read(100).removeprefix(codecs.BOM_UTF8)
            )
        )


def events(path: Path) -> Iterator[tuple[int, Event]]:
    """Each event, with the number of its line."""
    content = path.read_bytes().removeprefix(codecs.BOM_UTF8) if path.exists() else b""
    for number, line in enumerate(map(bytes.strip, content.splitlines()), 1):
        if event := _event(line, f"Line {number} of {path}"):
            yield number, event


def load(path: Path, texts: Container[str] | None = None) -> Answers:
    """What the events add up to: all of them, or those about `texts`."""
    answers = Answers()
    for line, event in events(path):
        if event.action == "rename":
            answers = answers.changed(partial(_renamed, old=event.old, new=event.label))
        elif texts is None or event.text in texts:
            _apply(event, line, answers)
    return answers


def read(path: str | Path) -> dict[str, Any]:
    """Each asked text's label, or list of labels, or None if it was skipped."""
    answers = load(Path(path))
    return dict.fromkeys(answers.by_text) | answers.labels()


def rename(path: str | Path, old: Any, new: Any) -> int:
    """Move the answers `old` to the label `new`, and count them. None drops the label."""
    path = Path(path).expanduser()
    if not path.is_file():
        raise HsdError(f"There is no file {path}.")
    used = _used(load(path))
    if not (moved := sum(n for name, n in used.items() if spelling(name) == spelling(old))):
        raise HsdError(f"No answer in {path} is {old!r}. Its labels are {list(used)}.")
    append(path, "", "rename", None if new == "" else new, old=old)
    return moved


def conformed(
    answers: Answers, path: Path, labels: Collection[Any] | None, multi_label: bool
) -> Answers:
    """The answers spelt as `labels` are, each a tuple if `multi_label` and else one label."""
    used = _used(answers)
    defined = {spelling(label): label for label in (used if labels is None else labels)}
    for name, count in used.items():
        if spelling(name) not in defined:
            known = {*used, *(label for answer in answers.current() for label in answer.among)}
            unused = [defined[key] for key in defined if key not in map(spelling, known)]
            new = shlex.quote(str(unused[0])) if len(unused) == 1 else "NEW"
            raise HsdError(
                f"{name!r} has no definition, but is the label of {count} of the saved answers."
                f" If you renamed it, move them: hsd rename {shlex.join([str(path), str(name)])}"
                f' {new}. To drop the label, give "" as its new name.'
            )

    def conform(answer: Answer) -> Answer | None:
        if answer.label is None:
            return answer
        names = sorted({defined[spelling(name)] for name in names_in(answer.label)}, key=str)
        if multi_label:
            return answer._replace(label=tuple(names))
        if len(names) > 1:
            raise HsdError(
                f"Line {answer.line} of {path} gives a text several labels."
                " Set `multi_label` (--multi-label)."
            )
        return answer._replace(label=names[0]) if names else None

    return answers.changed(conform)


def merged(
    table: pd.DataFrame,
    path: str | Path,
    labels: Collection[Any] | None = None,
    multi_label: bool = False,
) -> pd.DataFrame:
    """`table` with the saved answers in `label`, and `random` for the rows of the random sample."""
    path, texts = Path(path).expanduser(), set(table["text"].tolist())
    if others := sum(text not in texts for text in load(path).labels()):
        warnings.warn(
            f"{others:,} of the answers in {path} are about texts that are not in this table,"
            " and are left out.",
            stacklevel=2,
        )
    answers = conformed(load(path, texts), path, labels, multi_label)
    return with_answers(table, answers, labels, multi_label)


def with_answers(
    table: pd.DataFrame, answers: Answers, labels: Collection[Any] | None, multi_label: bool
) -> pd.DataFrame:
    offered, texts = len(labels or ()), table["text"].tolist()
    saved = answers.labels(offered)
    own = table["label"].tolist() if "label" in table else [None] * len(table)
    column = pd.Series(list(map(saved.get, texts, own, strict=True)), table.index, object)
    column = unify_labels(column, None if labels is None else list(labels), multi_label)
    sample = drawing.sample(texts, column.notna().to_numpy(), answers, offered)
    if (earlier := marked_random(table)) is not None:  # it came with a sample of its own
        return table.assign(label=column, random=sample | earlier)
    return table.rename(columns={"random": "random (unused)"}).assign(label=column, random=sample)


def _event(line: bytes, place: str) -> Event | None:
    """None for a blank line, and for one that a crash cut short."""
    is_ours = line.startswith(START) or START.startswith(line)
    is_cut = is_ours and not line.endswith(b"}")
    if (version := re.match(re.escape(START) + rb"(\d+)", line)) and int(version[1]) > FORMAT:
        raise HsdError(f"{place} was written by a newer hsd. Upgrade to read it.")
    with suppress(ValueError):
        return Event.model_validate(json.loads(line + b"}" * is_cut))
    if is_cut:
        return None
    advice = "Mend it, or delete that line." if is_ours else "Mend it, or name another file."
    raise HsdError(f"{place} is not a saved label. {advice}")


def _apply(event: Event, line: int, answers: Answers) -> None:
    label = tuple(event.label) if isinstance(event.label, list) else event.label
    answer = Answer(label, event.random, tuple(event.among), line)
    if event.format == 1:  # there a text's last line decides alone
        answers.undo(event.text, UNNAMED)
    if event.action == "undo":
        answers.undo(event.text, event.by)
    elif event.action == "settle":
        answers.settled[event.text] = answer
    else:
        answers.add(event.text, event.by, answer)


def _renamed(answer: Answer, old: Any, new: Any) -> Answer:
    def moved(names: tuple[Any, ...]) -> tuple[Any, ...]:
        renamed = (new if spelling(name) == spelling(old) else name for name in names)
        return tuple(dict.fromkeys(name for name in renamed if name is not None))

    label: Any = None if answer.label is None else moved(names_in(answer.label))
    if label and not isinstance(answer.label, tuple):
        label = label[0]
    before = answer.before and _renamed(answer.before, old, new)
    return answer._replace(label=label, among=moved(answer.among), before=before)


def _used(answers: Answers) -> Counter[Any]:
    return Counter(name for answer in answers.current() for name in names_in(answer.label))
