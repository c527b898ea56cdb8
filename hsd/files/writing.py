"""Writing a stream of tables as CSV, Excel or Parquet, so that a user's text stays text."""

import csv
import re
from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from hsd.atomic import check_writable, traceless
from hsd.errors import HsdError
from hsd.files.cells import cells_as_text, cells_of
from hsd.files.sheets import Sheet

KINDS = (".csv", ".tsv", ".xlsx", ".parquet")
FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
NUMBER = re.compile(r"[+-]?(?:\d+(?:[.,]\d+)?|[.,]\d+)(?:[eE][+-]?\d+)?")


def check_output(out: Path, source: Path) -> None:
    if out.exists() and source.exists() and out.samefile(source):
        raise HsdError(f"{out} is the input. Write the scores to another file.")
    check_writable(out)
    if out.suffix.lower() not in KINDS:
        raise HsdError(f"{out} must end in one of {', '.join(KINDS)}.")


def check_fits(out: Path, sheet: Sheet) -> None:
    """Refuse, before any scoring, a table that `out`'s format cannot hold."""
    if out.suffix.lower() == ".xlsx":
        from hsd.files.excel import check_size

        check_size(sheet)


def write_table(out: Path, chunks: Iterable[pd.DataFrame], source: Path, sheet: Sheet) -> None:
    """Write rows of `source`'s `sheet`, with any columns added. `out` appears whole or not at all.

    There must be a first chunk, even if it has no rows.
    """
    kind = out.suffix.lower()
    with traceless(out) as scratch:
        if kind == ".xlsx":
            from hsd.files.excel import looks, write_excel

            write_excel(scratch, chunks, sheet, looks(source, sheet))
        elif kind == ".parquet":
            from hsd.files.parquet import write_parquet

            write_parquet(scratch, chunks)
        else:
            _write_delimited(scratch, chunks, "\t" if kind == ".tsv" else ",")


def as_spreadsheet_text(cell: str) -> str:
    """CSV cannot mark a cell as text, so one that would run as a formula gets an apostrophe."""
    return f"'{cell}" if FORMULA.match(cell) and not NUMBER.fullmatch(cell) else cell


def _write_delimited(path: Path, chunks: Iterable[pd.DataFrame], separator: str) -> None:
    # Without the byte-order mark, Excel garbles everything but ASCII.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter=separator)
        for number, chunk in enumerate(chunks):
            if not number:
                writer.writerow(map(as_spreadsheet_text, chunk.columns))
            writer.writerows(zip(*(_csv_cells(cells) for _, cells in chunk.items()), strict=True))


def _csv_cells(column: pd.Series) -> Iterable[object]:
    if column.dtype == float:  # the probabilities, which are many, and are no formulas
        return cells_of(column)
    return map(as_spreadsheet_text, cells_as_text(column))
