"""Writing a workbook, in which a cell looks as it did in the workbook that it came from."""

import math
import re
import warnings
from collections.abc import Iterable, Sequence
from datetime import date, datetime, time, timedelta
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd
import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from hsd.errors import HsdError
from hsd.files.cells import EXACT_NUMBERS, as_text, cells_as_text, cells_of
from hsd.files.columns import HEAD_ROWS
from hsd.files.sheets import Sheet

MOST_ROWS, LONGEST_CELL = 1_048_575, 32_767
ADVICE = (
    f"A workbook holds {MOST_ROWS:,} rows, and {LONGEST_CELL:,} characters in a cell. Write CSV or"
    " Parquet."
)
NARROWEST, WIDEST = 12, 60  # a date in too narrow a column shows as ####
TIME_FORMATS = {
    datetime: "yyyy-mm-dd hh:mm:ss",
    date: "yyyy-mm-dd",
    time: "hh:mm:ss",
    timedelta: "[h]:mm:ss",
}


class Look(NamedTuple):
    """A cell's format, by xlsxwriter's names."""

    num_format: str | None = None
    bold: bool = False
    italic: bool = False
    text_wrap: bool = False
    font_color: str | None = None
    bg_color: str | None = None


PLAIN = Look()


def looks(source: Path, sheet: Sheet) -> dict[int, Sequence[Look]]:
    """The formats of each row's cells, by the row's number. Only Excel's own files have any."""
    if not sheet.name or source.suffix.lower() not in (".xlsx", ".xlsm"):
        return {}
    try:
        return _looks(source, sheet.name, len(sheet.header))
    except HsdError, LookupError:
        warnings.warn(
            f"The formats in {source} cannot be read, so they are not kept.", stacklevel=2
        )
        return {}


def write_excel(
    path: Path, chunks: Iterable[pd.DataFrame], sheet: Sheet, looks: dict[int, Sequence[Look]]
) -> None:
    options = {"constant_memory": True, "remove_timezone": True, "use_zip64": True}
    # Its temporary files hold the texts, so they go where `path` is cleaned up.
    book = xlsxwriter.Workbook(path, options | {"tmpdir": path.parent})
    page, row = book.add_worksheet(re.sub(r"[][:*?/\\']", " ", sheet.name or "")[:31]), 0
    as_format = cache(lambda look: book.add_format({k: v for k, v in look._asdict().items() if v}))

    def write(row: int, number: int, cells: Iterable[Any]) -> None:
        row_looks = looks.get(number, ())
        for column, cell in enumerate(cells):
            look = row_looks[column] if column < len(row_looks) else PLAIN
            if isinstance(cell, date | time | timedelta) and not look.num_format:
                usual = next(form for kind, form in TIME_FORMATS.items() if isinstance(cell, kind))
                look = look._replace(num_format=usual)
            if _write_cell(page, row, column, cell, None if look == PLAIN else as_format(look)):
                raise HsdError(f"Row {number} does not fit in a workbook. {ADVICE}")

    try:
        with book:
            for place, chunk in enumerate(chunks):
                if not place:
                    _set_widths(page, chunk)
                    write(0, sheet.header_row, chunk.columns)
                columns = [cells_of(cells) for _, cells in chunk.items()]
                for number, *cells in zip(chunk.index, *columns, strict=True):
                    write(row := row + 1, number, cells)
    except FileCreateError as error:
        raise error.args[0] from None  # the OSError inside


def check_size(sheet: Sheet) -> None:
    if sheet.size > MOST_ROWS:
        raise HsdError(f"The file has {sheet.size:,} rows. {ADVICE}")
    for chunk in sheet.chunks():
        for _, cells in chunk.items():
            for number, cell in zip(chunk.index, cells_as_text(cells), strict=True):
                if len(cell) > LONGEST_CELL:
                    raise HsdError(f"Row {number} has a cell of {len(cell):,} characters. {ADVICE}")


def _write_cell(page: Any, row: int, column: int, cell: Any, form: Any) -> int:
    """Not 0 if it does not fit."""
    is_exact = isinstance(cell, int) and abs(cell) < EXACT_NUMBERS
    is_real = isinstance(cell, float) and math.isfinite(cell)
    if is_exact or is_real or isinstance(cell, date | time | timedelta):
        return page.write(row, column, cell, form)
    text = as_text(cell)
    if text.startswith("<r>") and text.endswith("</r>"):  # xlsxwriter would take it for its own XML
        return page.write_rich_string(row, column, "<", "r", text[2:], *filter(None, [form]))
    return page.write_string(row, column, text, form) if text else page.write(row, column, "", form)


def _set_widths(page: Any, chunk: pd.DataFrame) -> None:
    for column, (name, cells) in enumerate(chunk.head(HEAD_ROWS).items()):
        longest = max(map(len, [str(name), *cells_as_text(cells)]))
        page.set_column(column, column, min(max(longest + 2, NARROWEST), WIDEST))


def _looks(source: Path, name: str, columns: int) -> dict[int, Sequence[Look]]:
    from hsd.files.workbooks import styled_rows

    known: dict[Any, Look] = {None: PLAIN}  # by a style's id, which an empty cell lacks
    found: dict[int, Sequence[Look]] = {}
    for number, row in enumerate(styled_rows(source, name), 1):
        styles = [getattr(cell, "_style_id", None) for cell in row[:columns]]
        known |= {s: _look(cell) for s, cell in zip(styles, row, strict=False) if s not in known}
        if any(styles):
            found[number] = [known[style] for style in styles]
    return found


def _look(cell: Any) -> Look:
    return Look(
        None if cell.number_format == "General" else cell.number_format,
        bool(cell.font.b),
        bool(cell.font.i),
        bool(cell.alignment.wrap_text),
        _colour(cell.font.color),
        _colour(cell.fill.fgColor) if getattr(cell.fill, "patternType", None) == "solid" else None,
    )


def _colour(colour: Any) -> str | None:
    return f"#{colour.rgb[-6:]}" if colour is not None and colour.type == "rgb" else None
