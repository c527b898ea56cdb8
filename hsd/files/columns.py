"""Which columns of a user's table are the text and the label."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

import pandas as pd

from hsd.errors import HsdError, unknown
from hsd.files.cells import cells_as_text

# The first name of each list wins over the others.
TEXT_NAMES = (
    *("text", "comment", "comment text", "full text", "tweet", "post", "message"),
    *("content", "body", "sentence"),
)
LABEL_NAMES = ("label", "category", "class")
HEAD_ROWS = 50  # enough to see what a column holds
NUMBER_OR_DATE = re.compile(r"[\d\s.,:/%+TZ-]*")


def spelling(name: Any) -> str:
    """Equal for names that differ only in case, spacing or a full stop, and for 1 and 1.0."""
    plain = unicodedata.normalize("NFKC", str(name)).casefold().strip().removesuffix(".")
    return re.sub(r"^(-?\d+)\.0$", r"\1", " ".join(re.sub("[_\u200b\ufeff]", " ", plain).split()))


def called(header: Sequence[Any], *names: Any) -> list[int]:
    """The places of the columns that have one of the names, or its plural."""
    known = {spelling(name) + ending for name in names for ending in ("", "s")}
    return [place for place, name in enumerate(header) if spelling(name) in known]


def text_column(table: pd.DataFrame, wanted: Any = None) -> int:
    header = list(table.columns)
    if wanted not in (None, ""):
        return chosen_column(header, wanted, "text")
    samples = ["".join(cells_as_text(cells)) for _, cells in table.head(HEAD_ROWS).items()]
    worded = [place for place, cells in enumerate(samples) if not NUMBER_OR_DATE.fullmatch(cells)]
    usable = {*worded, *(place for place, cells in enumerate(samples) if not cells)}
    inner_names = [str(name).rpartition(".")[2] for name in header]  # "text" of "comment.text"
    others = called(header, "id", *LABEL_NAMES)
    found = (
        called(header, "text")
        or [place for place in called(header, *TEXT_NAMES) if place in usable]
        or [place for place in called(inner_names, *TEXT_NAMES) if place in usable]
    )
    # An id or a label column shows that the first row is a header, and not a text to lose.
    if not found and others and len(unnamed := set(worded) - set(others)) == 1:
        return unnamed.pop()
    if not found and header != ["1"]:
        raise HsdError(
            f"No column is called text. The header reads {[str(name)[:30] for name in header]}."
            " Choose a column by name or number with `text` (--text). If that is not the header,"
            " give its row with `header` (--header), or 0 if there is none."
        )
    return only(found or [0], header, "text")


def chosen_column(header: Sequence[Any], wanted: Any, role: str) -> int:
    """The column that the user chose by its name, or by its number, counting from 1."""
    found = (
        [place for place, name in enumerate(header) if name == wanted]
        or called(header, wanted)
        or [place for place in range(len(header)) if str(place + 1) == str(wanted)]
    )
    if not found:
        raise unknown(f"{role} column", wanted, map(str, header))
    return only(found, header, role)


def only(places: Sequence[int], header: Sequence[Any], role: str) -> int:
    if len(places) > 1:
        choices = " or ".join(f"{place + 1} ({header[place]!r})" for place in places)
        raise HsdError(
            f"Column {choices} could be the {role}. Choose one by name or number with `{role}`"
            f" (--{role} {places[0] + 1})."
        )
    return places[0]
