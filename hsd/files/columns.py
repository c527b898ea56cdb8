"""Which row of a user's table is the header, and which columns are the text and the label."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

from hsd.errors import HsdError, unknown

# The first name of each list wins over the others.
TEXT_NAMES = (
    "text",
    "comment",
    "comment text",
    "tweet",
    "post",
    "message",
    "content",
    "body",
    "sentence",
)
LABEL_NAMES = ("label", "category", "class")


class Header(NamedTuple):
    row: int
    cells: list[str]


def spelling(name: Any) -> str:
    """Equal for names that differ only in case, spacing or a full stop, and for 1 and 1.0."""
    plain = unicodedata.normalize("NFKC", str(name)).casefold().strip().removesuffix(".")
    return re.sub(r"^(-?\d+)\.0$", r"\1", " ".join(re.sub("[_\u200b\ufeff]", " ", plain).split()))


def find_header(
    rows: Sequence[Sequence[Any]], text: str | None, guess: bool = False
) -> Header | None:
    """The fullest row that names a known column. With `guess`, the fullest of any."""
    names = [spelling(text)] if text else [*TEXT_NAMES, "label"]
    ranked = []
    for number, row in enumerate(rows):
        cells = [spelling(cell) for cell in row]
        known = [
            names.index(_singular(cell, names)) for cell in cells if _singular(cell, names) in names
        ]
        if any(cells) and (known or guess):
            # A title such as "Comments" names a column too, but the real header has more cells.
            titled = len(set(cells) - {""}) == 1
            ranked.append(((titled, min(known, default=0) if titled else 0), number, cells))
    if not ranked:
        return None
    _, number, cells = min(ranked)
    width = max(place for place, cell in enumerate(cells, 1) if cell)
    return Header(number, [str(cell).strip() for cell in rows[number][:width]])


def text_column(header: Sequence[Any], wanted: str | None) -> int:
    found = _column(header, wanted, TEXT_NAMES, "text")
    others = [n for n, name in enumerate(header) if spelling(name) not in ("", "id", *LABEL_NAMES)]
    if found is None and len(others) == 1 and len(header) > 1:
        return others[0]
    if found is None:
        shown = [str(name)[:30] for name in header]
        raise HsdError(
            f"No column is called text. The header reads {shown}. Choose a column with `text`"
            " (--text), or add a first row that names the columns."
        )
    return found


def label_column(header: Sequence[Any], wanted: str | None) -> int | None:
    """An empty `wanted` asks for no labels."""
    return None if wanted == "" else _column(header, wanted, LABEL_NAMES, "label")


def _column(
    header: Sequence[Any], wanted: str | None, usual: Sequence[str], role: str
) -> int | None:
    names = [spelling(wanted)] if wanted else usual
    cells = [_singular(spelling(name), names) for name in header]
    found = (
        [n for n, name in enumerate(header) if name == wanted]
        or [n for n, cell in enumerate(cells) if cell == names[0]]
        or [n for n, cell in enumerate(cells) if cell in names]
    )
    if len(found) > 1:
        choices = [header[n] for n in found]
        raise HsdError(
            f"Any of {choices} could be the {role}. Choose one with `{role}` (--{role})."
        )
    if wanted and not found:
        raise unknown(f"{role} column", wanted, map(str, header))
    return found[0] if found else None


def _singular(cell: str, names: Sequence[str]) -> str:
    return cell if cell in names else cell.removesuffix("s")
