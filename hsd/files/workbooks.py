"""Reading a workbook: which sheet holds the texts, its cells, and how they look."""

import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from hsd.errors import HsdError, unknown
from hsd.files.cells import has_content, whole_number
from hsd.files.columns import spelling, text_column
from hsd.files.sheets import Options, Row, Sheet, under_header

EXTENT = re.compile(rb'dimension ref="\w+:([A-Z]+)(\d+)"')
SMALL_AREA = 1_000_000  # cells


def read_workbook(path: Path, options: Options) -> Sheet:
    """The sheet that the user named, or else the longest, if it alone has a text column."""
    try:
        with CalamineWorkbook.from_path(path) as book:
            is_sparse = _is_sparse(path)
            grids = {
                name: _filled(_sparse_rows(path, name) if is_sparse else _dense_rows(book, name))
                for name in _sheet_names(book, options.sheet)
            }
    except (CalamineError, zipfile.BadZipFile) as error:
        raise HsdError(f"it is damaged, or is not a workbook: {error}") from None
    names = sorted((name for name in grids if grids[name]), key=lambda name: -len(grids[name]))
    if not names:
        raise HsdError("it is empty.")
    if len(names) > 1 and [n for n in names if _has_texts(grids[n], options)] != names[:1]:
        shown = [name for name in grids if name in names]
        raise HsdError(f"it has the sheets {shown}. Choose one with `sheet` (--sheet).")
    return replace(under_header(partial(iter, grids[names[0]]), options), name=names[0])


def styled_rows(path: Path, name: str) -> Iterator[tuple[Any, ...]]:
    """openpyxl's cells, a row at a time. It is far slower than calamine, but knows formats."""
    import openpyxl

    # It warns of each feature that it would lose on saving, and it saves nothing here.
    warnings.filterwarnings("ignore", module="openpyxl")
    with path.open("rb") as file:
        try:
            page = openpyxl.load_workbook(file, read_only=True, data_only=True)[name]
            page.reset_dimensions()  # or else every row is as long as the longest
            yield from page.iter_rows()
        except (LookupError, TypeError, ValueError, SyntaxError) as error:  # it has no own class
            raise HsdError(f"its formats cannot be read ({error}). Save it again.") from None


def _sheet_names(book: CalamineWorkbook, wanted: str | None) -> list[str]:
    if wanted is None:
        shown = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        return [sheet.name for sheet in book.sheets_metadata if (sheet.typ, sheet.visible) == shown]
    if names := [name for name in book.sheet_names if spelling(name) == spelling(wanted)]:
        return names
    raise unknown("sheet", wanted, book.sheet_names)


def _has_texts(grid: list[Row], options: Options) -> bool:
    with suppress(HsdError):
        text_column(under_header(partial(iter, grid), options).head(), options.text)
        return True
    return False


def _is_sparse(path: Path) -> bool:
    """Whether a stray cell lies far from the rest. calamine would hold every cell up to it."""
    if not zipfile.is_zipfile(path):
        return False
    with zipfile.ZipFile(path) as archive:
        for part in archive.infolist():
            with archive.open(part) as file:
                extent = "worksheets/" in part.filename and EXTENT.search(file.read(4096))
            if extent:
                columns = sum((c - 64) * 26**place for place, c in enumerate(extent[1][::-1]))
                if columns * int(extent[2]) > max(SMALL_AREA, part.file_size):
                    return True
    return False


def _dense_rows(book: CalamineWorkbook, name: str) -> Iterator[list[Any]]:
    page = book.get_sheet_by_name(name, load_merged_cells=False)
    for row in page.to_python(skip_empty_area=False, preserve_errors=True):
        yield [cell.value if isinstance(cell, CellError) else cell for cell in row]


def _sparse_rows(path: Path, name: str) -> Iterator[list[Any]]:
    from openpyxl.utils.escape import unescape

    for row in styled_rows(path, name):
        values = ["" if cell.value is None else cell.value for cell in row]
        yield [unescape(value) if isinstance(value, str) else value for value in values]


def _filled(rows: Iterable[list[Any]]) -> list[Row]:
    return [
        (number, list(map(whole_number, row)))
        for number, row in enumerate(rows, 1)
        if row and any(map(has_content, row))
    ]
