"""A user's file as a header and a stream of rows, whatever its format."""

import csv
import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from python_calamine import CalamineError, CalamineWorkbook

from hsd.errors import HsdError, unknown
from hsd.files.columns import find_header, spelling

Rows = Iterator[tuple[int, Sequence[Any]]]  # each with its number in the file

WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
SEPARATORS = (",", ";", "\t", "|")
NO_SEPARATOR = "\x1f"  # in a file of one column, a comma is part of the text
HIDDEN_RETURN = "\udc0d"  # no decoded text has this character
HEADER_ROWS = 50  # how far down the header may be
CHUNK_ROWS = 16_384
QUOTED = re.compile(r'"(?:[^"]|"")*+"')
LONGEST_CELL = 10_000_000


@dataclass
class Sheet:
    """`chunks()` gives tables with the header's columns, indexed by row number in the file."""

    header: list[str]
    size: int
    chunks: Callable[[], Iterator[pd.DataFrame]]


def open_sheet(
    path: Path, text: str | None = None, sheet: str | None = None, encoding: str | None = None
) -> Sheet:
    """Check the whole file, so that a fault in its last row is found before any work starts."""
    kind = path.suffix.lower()
    if not path.is_file():
        raise HsdError(f"There is no file {path}.")
    if sheet is not None and kind not in WORKBOOKS:
        raise HsdError(f"{path} is not a workbook, so it has no sheet {sheet!r}.")
    try:
        if kind == ".parquet":
            return _parquet(path)
        if kind in WORKBOOKS:
            return _workbook(path, text, sheet)
        if kind in (".jsonl", ".ndjson", ".json"):
            return _json(path, encoding)
        return _delimited(path, text, encoding)
    except HsdError as error:
        raise HsdError(f"{path}: {error}") from None
    except (pa.ArrowException, CalamineError) as error:
        raise HsdError(f"{path} is damaged, or is not a {kind} file: {error}") from None


def _parquet(path: Path) -> Sheet:
    file = pq.ParquetFile(path)

    def chunks() -> Iterator[pd.DataFrame]:
        start = 1
        for batch in file.iter_batches(CHUNK_ROWS):
            table = batch.to_pandas(types_mapper=pd.ArrowDtype, ignore_metadata=True)
            yield table.set_axis(range(start, start + len(table)))
            start += len(table)

    return Sheet(file.schema_arrow.names, file.metadata.num_rows, chunks)


def _workbook(path: Path, text: str | None, sheet: str | None) -> Sheet:
    with CalamineWorkbook.from_path(path) as book:
        names = [
            name for name in book.sheet_names if sheet is None or spelling(name) == spelling(sheet)
        ]
        if not names:
            raise unknown("sheet", sheet, book.sheet_names)
        grids = {
            name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(False)
            for name in names
        }
    grids = {name: grid for name, grid in grids.items() if grid}
    tables = [name for name, grid in grids.items() if find_header(grid[:HEADER_ROWS], text)]
    if len(tables or grids) > 1:
        raise HsdError(
            f"it has the sheets {tables or list(grids)}. Choose one with `sheet` (--sheet)."
        )
    grid = grids[(tables or list(grids))[0]] if grids else []
    # A workbook keeps every number as a float, so the id 7 would read as 7.0.
    rows = [[int(c) if isinstance(c, float) and c.is_integer() else c for c in row] for row in grid]
    return _under_header(lambda: enumerate(rows, 1), text)


def _json(path: Path, encoding: str | None) -> Sheet:
    def records() -> Iterator[tuple[int, dict[str, Any]]]:
        with _opened(path, encoding) as file:
            is_array = file.read(100).lstrip().startswith("[")
            file.seek(0)
            number = 0
            try:
                items: Any = json.load(file) if is_array else file
                for number, item in enumerate(items, 1):
                    if is_array or item.strip():
                        yield number, {**(item if is_array else json.loads(item))}
            except (json.JSONDecodeError, TypeError):
                where = f"row {number}" if number else "the file"
                raise HsdError(f"{where} is not JSON with one object for each text.") from None

    header = list(dict.fromkeys(name for _, record in records() for name in record))
    return _sheet(
        header, lambda: ((n, [_whole(record.get(k)) for k in header]) for n, record in records())
    )


def _whole(cell: Any) -> Any:
    """A post cut inside an emoji leaves half of it in JSON, which no encoding can write."""
    return cell.encode(errors="replace").decode() if isinstance(cell, str) else cell


def _delimited(path: Path, text: str | None, encoding: str | None) -> Sheet:
    csv.field_size_limit(LONGEST_CELL)

    def rows(separator: str, **dialect: Any) -> Rows:
        with _opened(path, encoding) as file:
            reader, line = csv.reader(_lines(file), delimiter=separator, **dialect), 1
            try:
                for row in reader:
                    yield line, [cell.replace(HIDDEN_RETURN, "\r") for cell in row]
                    line = reader.line_num + 1
            except csv.Error as error:
                raise HsdError(
                    f"row {line} has a stray quotation mark or a huge cell ({error})."
                ) from None

    @cache
    def head(separator: str) -> list[Sequence[Any]]:
        return [row for _, row in islice(rows(separator), HEADER_ROWS)]

    def fit(separator: str) -> tuple[int, int]:
        found = find_header(head(separator), text)
        return (
            (1, len(found.cells)) if found else (0, max(map(len, head(separator)[:5]), default=0))
        )

    separator = max((NO_SEPARATOR, *SEPARATORS), key=fit)
    if path.suffix.lower() == ".txt" and not fit(separator)[0] and text is None:
        return _sheet(["text"], lambda: rows(NO_SEPARATOR, quoting=csv.QUOTE_NONE))
    if separator == "\t" and _is_unquoted(path, encoding):
        return _under_header(lambda: rows(separator, quoting=csv.QUOTE_NONE), text)
    # Spaces belong to the separator only if the header has them too.
    found = find_header(head(separator), text)
    spaced = found is not None and head(separator)[found.row][-1].startswith(" ")
    return _under_header(lambda: rows(separator, strict=True, skipinitialspace=spaced), text)


def _lines(file: TextIO) -> Iterator[str]:
    """A lone carriage return ends a row only if one ends the first. pandas leaves them unquoted."""
    yield (first := file.readline())
    started: list[str] = []
    for line in file:
        if line.endswith("\r") and not first.endswith("\r"):
            started.append(line[:-1])
        else:
            yield HIDDEN_RETURN.join([*started, line])
            started = []
    if started:
        yield HIDDEN_RETURN.join(started)


def _is_unquoted(path: Path, encoding: str | None) -> bool:
    """Many programs write TSV with no quoting. A text may then start with a quotation mark."""
    with _opened(path, encoding) as file:
        widths, stray = set(), False
        for cells in (line.rstrip("\r\n").split("\t") for line in file if line.strip()):
            widths.add(len(cells))
            stray |= any(cell.startswith('"') and not QUOTED.fullmatch(cell) for cell in cells)
    return stray and len(widths) == 1


@contextmanager
def _opened(path: Path, encoding: str | None) -> Iterator[TextIO]:
    with path.open("rb") as file:
        marked = json.detect_encoding(file.read(4))  # by the byte-order mark, or else UTF-8
    try:
        with path.open(
            encoding=encoding if encoding and marked == "utf-8" else marked, newline=""
        ) as file:
            yield file
    except LookupError:
        raise HsdError(f"there is no encoding {encoding!r}.") from None
    except UnicodeError:
        raise HsdError(
            f"it is not {encoding or 'UTF-8'} text. Name its `encoding` (--encoding): Excel on"
            " Windows saves cp1252 in Western Europe and America. Or save it as CSV UTF-8."
        ) from None


def _under_header(rows: Callable[[], Rows], text: str | None) -> Sheet:
    """Pass over any title, and over the header where it is repeated further down."""
    head = [row for _, row in islice(rows(), HEADER_ROWS)]
    found = find_header(head, text) or find_header(head, text, guess=True)
    if not found:
        raise HsdError("it is empty.")
    header = found.cells
    return _sheet(
        header, lambda: (r for r in islice(rows(), found.row + 1, None) if r[1] != head[found.row])
    )


def _sheet(header: list[str], rows: Callable[[], Rows]) -> Sheet:
    width = len(header)

    def filled() -> Rows:
        for number, row in rows():
            # In a CSV file of one column, "" is a row with an empty text.
            if not (width == 1 and row == [""]) and not any(map(_has_content, row)):
                continue
            if len(row) != width:
                if row == ["```"]:  # the end of a table that was pasted from a chat
                    continue
                if any(map(_has_content, row[width:])):
                    raise HsdError(
                        f"row {number} has {len(row)} cells under {width} column names. Name"
                        " every column, and put quotes around a text that holds the separator."
                    )
                row = [*row[:width], *[""] * (width - len(row))]
            yield number, row

    def chunks() -> Iterator[pd.DataFrame]:
        remaining = filled()
        while chunk := list(islice(remaining, CHUNK_ROWS)):
            numbers, cells = zip(*chunk, strict=True)
            yield pd.DataFrame(list(cells), list(numbers), header, dtype=object)

    return Sheet(header, sum(1 for _ in filled()), chunks)


def _has_content(cell: Any) -> bool:
    return bool(cell.strip()) if isinstance(cell, str) else cell is not None
