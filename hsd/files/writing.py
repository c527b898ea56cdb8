"""Writing a stream of tables as CSV, Excel or Parquet, so that a user's text stays text."""

import csv
import math
import re
from collections.abc import Callable, Iterable
from datetime import date, time
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from hsd.atomic import atomic
from hsd.errors import HsdError
from hsd.files.user_data import cells_as_text

EXCEL_ROWS, EXCEL_CELL, EXCEL_DIGITS = 1_048_575, 32_767, 15
FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
NUMBER = re.compile(r"[+-]?\d*[.,]?\d+(?:[eE][+-]?\d+)?")


def write_table(path: Path, chunks: Iterable[pd.DataFrame], size: int) -> None:
    """`path` appears whole or not at all. There must be a first chunk, even if it has no rows."""
    kind = path.suffix.lower()
    if kind not in WRITERS:
        raise HsdError(f"{path} must end in one of {', '.join(WRITERS)}.")
    if kind == ".xlsx" and size > EXCEL_ROWS:
        raise HsdError(f"A workbook holds {EXCEL_ROWS:,} rows, not {size:,}. Write CSV or Parquet.")
    with atomic(path) as scratch:
        WRITERS[kind](scratch, chunks)


def as_spreadsheet_text(cell: str) -> str:
    """CSV cannot mark a cell as text, so one that would run as a formula gets an apostrophe."""
    return f"'{cell}" if FORMULA.match(cell) and not NUMBER.fullmatch(cell) else cell


def _delimited(path: Path, chunks: Iterable[pd.DataFrame], separator: str) -> None:
    # Without the byte-order mark, Excel garbles everything but ASCII.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter=separator)
        for number, chunk in enumerate(chunks):
            if not number:
                writer.writerow(map(as_spreadsheet_text, chunk.columns))
            columns = [map(as_spreadsheet_text, cells_as_text(cells)) for _, cells in chunk.items()]
            writer.writerows(zip(*columns, strict=True))


def _excel(path: Path, chunks: Iterable[pd.DataFrame]) -> None:
    options = {"constant_memory": True, "remove_timezone": True, "use_zip64": True}
    book = xlsxwriter.Workbook(path, options | {"default_date_format": "yyyy-mm-dd hh:mm:ss"})
    page, row = book.add_worksheet(), 0

    def write(row: int, cells: Iterable[Any]) -> None:
        for column, cell in enumerate(cells):
            if cell is None or cell == "":
                continue
            exact = isinstance(cell, int) and abs(cell) < 10**EXCEL_DIGITS
            if (
                exact
                or isinstance(cell, date | time)
                or (isinstance(cell, float) and math.isfinite(cell))
            ):
                page.write(row, column, cell)
            elif page.write_string(row, column, str(cell)):
                raise HsdError(
                    f"Row {row + 1} does not fit in a workbook, whose cells hold {EXCEL_CELL:,}"
                    " characters. Write CSV or Parquet."
                )

    try:
        with book:
            for chunk in chunks:
                write(0, [] if row else chunk.columns)
                for cells in chunk.astype(object).where(chunk.notna(), None).to_numpy().tolist():
                    write(row := row + 1, cells)
    except FileCreateError as error:
        raise error.args[0] from None  # the OSError inside


def _parquet(path: Path, chunks: Iterable[pd.DataFrame]) -> None:
    """Typed columns keep their type. A spreadsheet's, which may mix types, become text."""
    writer = None
    with path.open("wb") as file:
        try:
            for chunk in chunks:
                columns = [
                    pa.array(cells_as_text(cells), pa.string())
                    if cells.dtype == object
                    else pa.array(cells)
                    for _, cells in chunk.items()
                ]
                table = pa.table(columns, names=list(chunk.columns))
                writer = writer or pq.ParquetWriter(file, table.schema)
                writer.write_table(table)
        finally:
            if writer:
                writer.close()


WRITERS: dict[str, Callable[[Path, Iterable[pd.DataFrame]], None]] = {
    ".csv": lambda path, chunks: _delimited(path, chunks, ","),
    ".tsv": lambda path, chunks: _delimited(path, chunks, "\t"),
    ".xlsx": _excel,
    ".parquet": _parquet,
}
