"""A cell of any type as the text that a person would see in it."""

import json
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

import numpy as np
import pandas as pd

from hsd.errors import HsdError

NESTED = (Mapping, list, tuple, set, frozenset, np.ndarray)
EXACT_NUMBERS = 10**15  # a spreadsheet keeps 15 digits


def cells_as_text(column: pd.Series) -> list[str]:
    """A missing cell is the empty text, and a list or a mapping is JSON.

    >>> cells_as_text(pd.Series(["NA", None, 1.0, b"caf\\xc3\\xa9", ["a"]]))
    ['NA', '', '1', 'café', '["a"]']
    """
    return [c if type(c) is str and c.isascii() else as_text(c) for c in cells_of(column)]


def cells_of(column: pd.Series) -> list[Any]:
    """Python's own values, with "" for a missing one."""
    cells = column.tolist()
    for place in np.flatnonzero(column.isna().to_numpy()):
        cells[place] = ""
    return cells


def texts_in(column: pd.Series) -> list[str]:
    """`cells_as_text`, for the column that a model will read."""
    cells = column.tolist()
    if any(issubclass(kind, NESTED) for kind in set(map(type, cells))):
        place = next(place for place, cell in enumerate(cells) if isinstance(cell, NESTED))
        raise HsdError(
            f"Row {column.index[place]} of the column {column.name!r} is not one text. It holds"
            f" the nested values {as_text(cells[place])[:60]}. Give each text a cell of its own."
        )
    return cells_as_text(column)


def as_text(cell: Any) -> str:
    if isinstance(cell, float):
        return str(whole_number(cell))
    if isinstance(cell, bytes):
        return cell.decode(errors="replace")
    if isinstance(cell, timedelta):
        minutes, seconds = divmod(round(abs(cell.total_seconds())), 60)
        return f"{'-' * (cell.days < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    if isinstance(cell, NESTED):
        cell = json.dumps(cell, ensure_ascii=False, default=_for_json)
    # A post cut inside an emoji ends in a lone surrogate, which no encoding can write.
    return str(cell).encode(errors="replace").decode()


def whole_number(cell: Any) -> Any:
    """Workbooks, and columns with gaps, keep every number as a float: the id 7 would read 7.0."""
    is_whole = isinstance(cell, float) and cell.is_integer() and abs(cell) < EXACT_NUMBERS
    return int(cell) if is_whole else cell


def has_content(cell: Any) -> bool:
    return bool(cell.strip()) if isinstance(cell, str) else cell is not None


def _for_json(value: Any) -> Any:
    return list(value) if isinstance(value, NESTED) else as_text(value)
