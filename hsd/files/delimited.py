"""Files of text: CSV and TSV, and plain text with a text on each line."""

import bz2
import csv
import gzip
import json
import lzma
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import mode
from typing import Any, TextIO

from hsd.errors import HsdError
from hsd.files.columns import HEAD_ROWS
from hsd.files.sheets import Options, Row, Sheet, named_header, names_text, under_header, width

Opener = Callable[[], TextIO]

COMPRESSED: dict[str, Any] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
# No decoded text has these two characters. In a file of one column, a comma is part of the text.
NO_SEPARATOR, HIDDEN_RETURN = "\udc1f", "\udc0d"
SEPARATORS = (NO_SEPARATOR, "\t", ",", ";", "|")
QUOTED = re.compile(r'"(?:[^"]|"")*+"')
LONGEST_CELL = 10_000_000


def marked_encoding(data: bytes) -> str:
    """The encoding that a byte-order mark names, or else UTF-8."""
    return json.detect_encoding(data)


def open_text(path: Path, encoding: str | None) -> TextIO:
    opener = COMPRESSED.get(path.suffix.lower(), open)
    with opener(path, "rb") as file:
        marked = marked_encoding(file.read(4))
    try:
        used = encoding if encoding and marked == "utf-8" else marked
        return opener(path, "rt", encoding=used, newline="")
    except LookupError:
        raise HsdError(f"there is no encoding {encoding!r}.") from None


def read_delimited(opener: Opener, options: Options, tabbed: bool = False) -> Sheet:
    """`tabbed` says that the file is named as TSV, even if it has one column and so no tab."""
    separator = find_separator(opener, options)
    tabbed = separator == "\t" or (tabbed and separator == NO_SEPARATOR)
    if tabbed and _is_unquoted(opener):
        return under_header(partial(_rows, opener, separator, quoting=csv.QUOTE_NONE), options)
    # Spaces belong to the separator only if the header has them too.
    named = named_header(_head(opener, separator), options.text)
    spaced = named is not None and named[1][-1].startswith(" ")
    rows = partial(_rows, opener, separator, strict=True, skipinitialspace=spaced)
    return under_header(rows, options)


def read_lines(opener: Opener, options: Options) -> Sheet:
    """A text on each line, unless it is Excel's "Unicode Text", or the user says it is a table."""
    head = [cells for _, cells in _head(opener, "\t", quoting=csv.QUOTE_NONE)]
    first = [cell.strip('"') for cell in head[0]] if head else []
    if (len(first) > 1 and names_text(first, options.text)) or options.header:
        return read_delimited(opener, options, tabbed=True)
    if head and all(sum(bool(cell.strip()) for cell in cells) > 1 for cells in head):
        if options.header == 0:
            return read_delimited(opener, options, tabbed=True)
        raise HsdError(
            "it is a tab-separated table with no header that names a text column. Pass `header=0`"
            " and the columns' numbers (--header 0 --text 1, and to fit, --label 2)."
        )
    return Sheet(["text"], partial(_rows, opener, NO_SEPARATOR, quoting=csv.QUOTE_NONE))


def find_separator(opener: Opener, options: Options) -> str:
    """The one that gives the earliest header, and then the one that gives it the most columns."""

    def rank(separator: str) -> tuple[float, int]:
        head = _head(opener, separator) or [(1, [])]
        if options.header == 0:
            return 0, -mode(len(cells) for _, cells in head)
        if options.header:
            return 0, -width(dict(head).get(options.header, []))
        named = named_header(head, options.text)
        return (named[0], -width(named[1])) if named else (float("inf"), -len(head[0][1]))

    return min(SEPARATORS, key=rank)


def _head(opener: Opener, separator: str, **dialect: Any) -> list[Row]:
    try:
        return list(islice(_rows(opener, separator, **dialect), HEAD_ROWS))
    except HsdError:  # under the wrong separator, a quotation mark can swallow the file
        return []


def _rows(opener: Opener, separator: str, **dialect: Any) -> Iterator[Row]:
    csv.field_size_limit(LONGEST_CELL)
    number = 0
    with opener() as file:
        try:
            for number, row in enumerate(
                csv.reader(_lines(file), delimiter=separator, **dialect), 1
            ):
                joined = "".join(row)
                if HIDDEN_RETURN in joined:
                    row = [cell.replace(HIDDEN_RETURN, "\r") for cell in row]
                # In a file of one column, "" is a row with an empty text.
                if joined.strip() or (row == [""] and separator == NO_SEPARATOR):
                    yield number, row
        except csv.Error as error:
            raise HsdError(
                f"row {number + 1} has a stray quotation mark or a huge cell ({error}). Put quotes"
                ' around the whole text, and double those inside it: """Nice"" photo".'
            ) from None


def _lines(file: TextIO) -> Iterator[str]:
    """A lone carriage return ends a row only if one ends the first. pandas leaves them unquoted."""
    yield (first := file.readline())
    started: list[str] = []
    for line in file:
        if line[-1] == "\r" and first[-1] != "\r":
            started.append(line[:-1])
        elif started:
            yield HIDDEN_RETURN.join([*started, line])
            started = []
        else:
            yield line
    if started:
        yield HIDDEN_RETURN.join(started)


def _is_unquoted(opener: Opener) -> bool:
    """Many programs write TSV with no quoting. A text may then start with a quotation mark."""
    with opener() as file:
        widths, stray = set(), False
        for cells in (line.rstrip("\r\n").split("\t") for line in file if line.strip()):
            widths.add(len(cells))
            stray = stray or any(cell[:1] == '"' and not QUOTED.fullmatch(cell) for cell in cells)
    return stray and len(widths) == 1
