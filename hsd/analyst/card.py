"""A model card, in Markdown, from an audit's tables."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from hsd.atomic import atomic
from hsd.files.definitions import read_definitions
from hsd.models import checkpoints

LIMITS = """\
- It gives each text one label, and reads no context, image or author.
- It learned from English social media, and from annotators who often disagreed.
- Harmless texts that name a group, quote abuse or reclaim a slur are flagged more than others.
- These checks show how it fails on these cases, not that it is safe to act on alone.
"""


def write_card(model: Any, sections: Mapping[str, pd.DataFrame], path: str | Path) -> None:
    """What the model is, what it learned from, and a table under each of the `sections`' titles."""
    given = getattr(model, "definitions", None)
    meanings = read_definitions(given) if given else {}
    labels = pd.DataFrame(
        {"definition": [meanings.get(label, "") for label in model.classes_.tolist()]},
        pd.Index(model.classes_, name="label"),
    )
    parts = [f"# Model card: {type(model).__name__}", _table(labels)]
    if encoder := getattr(model, "encoder", None):
        parts.append(f"Encoder: {_plain(Path(encoder).name)}.")
    if file := getattr(model, "checkpoint_file", None):
        sections = {"What its adapter learned from": checkpoints.sources(file), **sections}
    for title, table in sections.items():
        parts += [f"## {_plain(title)}", _table(table)]
    with atomic(Path(path)) as scratch:
        scratch.write_text("\n\n".join([*parts, "## Limits", LIMITS]), encoding="utf-8")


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
