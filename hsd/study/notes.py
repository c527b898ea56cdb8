"""The note under a figure or table, which describes the runs in it and no others."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from typing import Any

import pandas as pd

from hsd.models import FAMILIES
from hsd.study.parameters import Parameters, subjects

ILLUSTRATIVE = (
    "Illustrative only: the demo corpora are a few hundred model-written, model-labelled posts"
    " about invented groups. Scores on them say nothing about real data."
)
PARTIAL = "Only the runs stored so far are shown."


def describe(shown: Any, runs: pd.DataFrame, parameters: Parameters, remark: str | None) -> str:
    """What the runs have in common, the study's notes on them, and then `remark` or its `note`.

    If what is `shown` names methods or corpora, only those of the `runs` count. A table whose
    rows name some corpora and rest on the others too says so in `attrs["narrowed by"]`.
    """
    words = shown.to_csv() if isinstance(shown, pd.DataFrame) else " ".join(map(str, shown))
    remark = parameters.note if remark is None else remark
    if not len(runs):
        return remark
    for column in getattr(shown, "attrs", {}).get("narrowed by", ("method", "corpus")):
        named = [name for name in runs[column].unique() if _mentions(words, name)]
        runs = runs[runs[column].isin(named)] if named else runs
    present = {*runs["method"], *runs["corpus"]}
    present |= {family for family, methods in FAMILIES.items() if present & methods.keys()}
    notes = [note for about, note in parameters.notes.items() if present & subjects(about)]
    notes += [PARTIAL] if parameters.stored_only else []
    sentences = [*_facts(runs), *notes, remark, _changes(parameters.overridden, present)]
    return " ".join(filter(None, sentences))


def repeats(seeds: Iterable[int], folds: Iterable[int]) -> str:
    """How often methods ran, given each one's counts.

    >>> repeats([3], [3]), repeats([1, 1], [1, 10]), repeats([5], [0])
    ('3 seeds of 3 folds', '1 to 10 folds', '5 seeds')
    """
    parts = [_counted(seeds, "seed"), _counted(folds, "fold")]
    if parts[1] == "0 folds":
        return parts[0]
    return " of ".join(parts).removeprefix("1 seed of ")


def is_demo(edition: str) -> bool:
    return edition.startswith("model-written")


def listed(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def _counted(counts: Iterable[int], noun: str) -> str:
    least, most = min(counts := list(counts)), max(counts)
    return (
        f"{least} to {most} {noun}s" if least < most else f"{most} {noun}{'' if most == 1 else 's'}"
    )


def _facts(runs: pd.DataFrame) -> Iterator[str]:
    editions = dict(zip(runs["corpus"], runs["edition"], strict=True))
    if demo := [name for name, edition in editions.items() if is_demo(edition)]:
        yield ILLUSTRATIVE
    counts = runs.groupby(["method", "corpus"])[["seed", "fold"]].nunique()
    yield f"Each method ran {repeats(counts['seed'], counts['fold'])}."
    encoded = runs[runs["encoder"] != ""]
    encoded = encoded.assign(encoder=[name.rpartition("/")[2] for name in encoded["encoder"]])
    partly = encoded.dropna(subset="trainable_layers")
    for layers, own in partly.groupby("trainable_layers"):
        part = "layer" if layers == 1 else f"{layers:.0f} layers"
        yield f"Fine-tuning trains only the top {part} of {listed(own['encoder'].unique())}."
    whole = []
    for name, own in encoded[~encoded["encoder"].isin(partly["encoder"])].groupby("encoder"):
        users = own.loc[own["variant"] == "", "method"].unique()
        whole.append(f"{name} (in {users[0]})" if len(users) == 1 else name)
    if whole:
        yield f"Pretrained encoder{'s' * (len(whole) > 1)}: {listed(whole)}."
    unusual = {
        name: editions[name] for name in editions if editions[name] not in ("official", "own")
    }
    if copies := [f"{name} ({edition})" for name, edition in unusual.items() if name not in demo]:
        yield f"Editions of the corpora: {listed(copies)}."


def _changes(overridden: dict[str, Any], present: set[str]) -> str:
    given = {name: value for name, value in overridden.items() if name != "settings"}
    for method, own in overridden.get("settings", {}).items():
        given |= {f"{method}'s {name}": value for name, value in own.items() if method in present}
    parts = [f"{name} = {textwrap.shorten(str(value), 100)}" for name, value in given.items()]
    return f"These settings override the above: {', '.join(parts)}." if parts else ""


def _mentions(words: str, name: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", words))
