"""A model card, in Markdown, from an audit's tables."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from hsd.analyst import flagging
from hsd.analyst.cross_fitting import learned_rows
from hsd.atomic import atomic
from hsd.files.definitions import read_definitions
from hsd.models import SVM, checkpoints

LIMITS = """\
- It gives each text {labels}, and reads no context, image or author.
- It learned from annotators, and annotators often disagree about abuse.
- Harmless texts that name a group, quote abuse or reclaim a slur may be flagged more than others.
- These checks show how it fails on these cases, not that it is safe to act on alone.
"""
LISTS_WORDS = (
    "- Its file lists words of the texts that it learned from, so share it as you would them.\n"
)


def write_card(
    model: Any,
    sections: Mapping[str, pd.DataFrame],
    path: str | Path,
    *,
    flagged: Any = None,
    examples: pd.DataFrame | None = None,
) -> None:
    """What the model is, what it learned from, and a table under each of the `sections`' titles.

    `flagged` are the labels that the checks counted as hate, and `examples` the labelled rows that
    the model learned from.
    """
    parts = [f"# Model card: {type(model).__name__}", _table(_labels(model, flagged, examples))]
    if encoder := model.weights_used().get("encoder"):
        parts.append(f"Encoder: {_plain(Path(encoder).name)}.")
    for title, table in sections.items():
        parts += [f"## {_plain(title)}", _table(table)]
    if file := model.checkpoint_file:
        parts += ["## What its adapter learned from", _table(checkpoints.sources(file))]
    labels = "any number of labels" if flagging.is_multi_label(model) else "one label"
    parts += ["## Limits", LIMITS.format(labels=labels) + LISTS_WORDS * isinstance(model, SVM)]
    with atomic(Path(path)) as scratch:
        scratch.write_text("\n\n".join(parts), encoding="utf-8")


def _labels(model: Any, flagged: Any, examples: pd.DataFrame | None) -> pd.DataFrame:
    names, given = model.classes_.tolist(), getattr(model, "definitions", None)
    table = pd.DataFrame(index=pd.Index(names, name="label"))
    if given:
        table["definition"] = pd.Series(read_definitions(given))
    if examples is not None:
        taught = examples[learned_rows(model, examples, None if hasattr(model, "seen") else True)]
        table["examples"] = flagging.marks(taught.drop_duplicates("text")["label"], names).sum(0)
    if cuts := getattr(model, "thresholds", None):
        table["threshold"] = [cuts.get(name, "") for name in names]
    if flagged is not None:
        hateful = flagging.flagged_labels(model, flagged)
        table["counted as hate below"] = ["yes" if name in hateful else "no" for name in names]
    return table


def _table(table: pd.DataFrame) -> str:
    table = table.reset_index(drop=isinstance(table.index, pd.RangeIndex))
    rows = [table.columns, *table.astype(object).to_numpy()]
    lines = [f"| {' | '.join(map(_plain, row))} |" for row in rows]
    return "\n".join([lines[0], "|" + "---|" * table.shape[1], *lines[1:]])


def _plain(value: Any) -> str:
    """A user's label or definition stays text, with no markup, link or formula."""
    if isinstance(value, float):
        return f"{value:.3f}"
    return re.sub(r"([\\`*\[\]<>|$&~]|(?<!\w)_)", r"\\\1", " ".join(str(value).split()))
