"""A table as a header and a stream of rows, and the rule for which row is the header."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from sys import getsizeof
from typing import Any, NamedTuple

import pandas as pd

from hsd.errors import HsdError
from hsd.files.cells import as_text, has_content
from hsd.files.columns import HEAD_ROWS, TEXT_NAMES, called

Row = tuple[int, Sequence[Any]]  # its number in a spreadsheet, and its cells
Rows = Callable[[], Iterator[Row]]

TITLE_ROWS = 10
CHUNK_ROWS, CHUNK_BYTES = 16_384, 4_000_000
FENCE = "```"  # around a table that was pasted from a chat


class Options(NamedTuple):
    """What a user may pass to settle how a file is read."""

    text: Any = None
    sheet: str | None = None
    encoding: str | None = None
    header: int | None = None


@dataclass
class Sheet:
    """Its tables have the header's columns, and the rows' numbers as their index."""

    header: list[str]
    rows: Rows
    header_row: int = 0
    name: str | None = None  # in a workbook

    @cached_property
    def size(self) -> int:
        return sum(1 for _ in self._checked())

    def head(self) -> pd.DataFrame:
        return self._table(list(islice(self._checked(), HEAD_ROWS)))

    def chunks(self) -> Iterator[pd.DataFrame]:
        """At least one table, and none large, however long the texts are."""
        chunk: list[Row] = []
        weight = 0
        for row in self._checked():
            if len(chunk) == CHUNK_ROWS or weight > CHUNK_BYTES:
                yield self._table(chunk)
                chunk, weight = [], 0
            chunk.append(row)
            weight += sum(map(getsizeof, row[1]))
        yield self._table(chunk)

    def _table(self, rows: list[Row]) -> pd.DataFrame:
        numbers = [number for number, _ in rows]
        return pd.DataFrame([cells for _, cells in rows], numbers, self.header, dtype=object)

    def _checked(self) -> Iterator[Row]:
        columns = len(self.header)
        for number, cells in self.rows():
            if len(cells) != columns:
                if width(cells) > columns:
                    raise HsdError(
                        f"row {number} has {width(cells)} cells under {columns} column names. Name"
                        " every column, and put quotes around a text that holds the separator. If"
                        f" row {self.header_row} is not the header, give its `header` (--header)."
                    )
                cells = [*cells[:columns], *[""] * (columns - len(cells))]
            yield number, cells


def under_header(rows: Rows, options: Options) -> Sheet:
    """The table in a grid of cells, whose empty rows are already left out."""
    head = list(islice(rows(), HEAD_ROWS))
    if not head:
        raise HsdError("it is empty.")
    if options.header == 0:
        columns = max(1, *(width(cells) for _, cells in rows()))
        return Sheet([str(place + 1) for place in range(columns)], rows)
    start, names = _header(rows, head, options)
    header = [as_text(name).strip() for name in names[: width(names)]]
    # Joined files repeat their header. In a file of one column, such a row could be a text.
    repeats = [names] if len(header) > 1 else []
    if str(head[0][1][0]).startswith(FENCE) and head[0][0] < start:
        repeats.append([FENCE])
    return Sheet(
        header, lambda: (row for row in rows() if row[0] > start and row[1] not in repeats), start
    )


def named_header(head: Sequence[Row], text: Any) -> Row | None:
    """A row that names several columns, with nothing above it but a title: some shorter rows."""
    longest = 0
    for place, (number, cells) in enumerate(head[:TITLE_ROWS]):
        names = names_text(cells, text), bool(called(cells, "id", "label"))
        if width(cells) > max(longest, 1) and any(names):
            # "Like, comment, subscribe" names a column too, but no table stands under it.
            heads_a_table = {len(below) for _, below in head[place + 1 :]} == {len(cells)}
            if not place or all(names) or heads_a_table:
                return number, cells
        longest = max(longest, width(cells))
    return None


def names_text(cells: Sequence[Any], text: Any) -> bool:
    return bool(called(cells, *TEXT_NAMES, text or "text"))


def width(cells: Sequence[Any]) -> int:
    """Up to the last cell that holds something."""
    return max((place for place, cell in enumerate(cells, 1) if has_content(cell)), default=0)


def _header(rows: Rows, head: list[Row], options: Options) -> Row:
    if options.header:
        if found := next((row for row in rows() if row[0] == options.header), None):
            return found
        raise HsdError(f"row {options.header} is empty, so it is not the header.")
    first, named = head[0], named_header(head, options.text)
    by_number = str(options.text).isdigit() and not names_text(first[1], options.text)
    if by_number and not named:
        raise HsdError(
            f"row {first[0]} could be the header or a text. Say which with `header` (--header"
            f" {first[0]}, or --header 0 if there is none)."
        )
    if not named or named == first:
        return first
    is_set_apart = named[0] - 1 not in dict(head) or called(named[1], "id", "label")
    if names_text(first[1], options.text) and not is_set_apart:
        raise HsdError(
            f"row {first[0]} or row {named[0]} could be the header. Choose one with `header`"
            f" (--header {first[0]})."
        )
    return named
