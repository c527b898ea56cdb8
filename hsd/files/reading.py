"""Opening a user's file, whatever its format."""

import gzip
import lzma
import zlib
from functools import partial
from pathlib import Path

from hsd.errors import HsdError
from hsd.files.delimited import COMPRESSED, open_text, read_delimited, read_lines
from hsd.files.records import read_json
from hsd.files.sheets import Options, Sheet

WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
# How ZIP archives, old Excel files, Parquet, gzip, Zstandard and PDF begin.
NOT_TEXT = (b"PK\3\4", b"\xd0\xcf\x11\xe0", b"PAR1", b"\x1f\x8b", b"(\xb5/\xfd", b"%PDF-")


def open_sheet(path: Path, options: Options) -> Sheet:
    """Check the whole file, so that a fault in its last row is found before any work starts."""
    if not path.is_file():
        raise HsdError(f"There is no file {path}.")
    if options.sheet is not None and path.suffix.lower() not in WORKBOOKS:
        raise HsdError(f"{path} is not a workbook, so it has no sheet {options.sheet!r}.")
    try:
        sheet = _open(path, options)
        _ = sheet.size
    except HsdError as error:
        raise HsdError(f"{path}: {error}") from None
    except UnicodeError:
        raise HsdError(
            f"{path}: it is not {options.encoding or 'UTF-8'} text. Name its `encoding`"
            " (--encoding): Excel on Windows saves cp1252 in Western Europe and America. Or save"
            " it as CSV UTF-8."
        ) from None
    except (EOFError, gzip.BadGzipFile, lzma.LZMAError, zlib.error) as error:
        raise HsdError(f"{path} is damaged: {error}") from None
    return sheet


def summary(path: Path, sheet: Sheet, *notes: str) -> str:
    """A sentence that lets a user see a misread."""
    where = f"sheet {sheet.name!r} of {path}" if sheet.name else path
    header = f", under the header in row {sheet.header_row}" if sheet.header_row > 1 else ""
    return f"Read {counted(sheet.size, 'row')} of {where}{header}: {', '.join(notes)}."


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _open(path: Path, options: Options) -> Sheet:
    # Each format's library is imported only for it, so that `hsd predict` starts quickly.
    kind = path.suffix.lower()
    if kind == ".parquet":
        from hsd.files.parquet import ParquetSheet

        return ParquetSheet(path)
    if kind in WORKBOOKS:
        from hsd.files.workbooks import read_workbook

        return read_workbook(path, options)
    with COMPRESSED.get(kind, open)(path, "rb") as file:
        if file.read(8).startswith(NOT_TEXT):
            raise HsdError(
                "it is not a text file. If it is an archive, unpack it. If it is a workbook or"
                " Parquet, end its name in .xlsx, .xls or .parquet."
            )
    opener = partial(open_text, path, options.encoding)
    kind = Path(path.stem).suffix.lower() if kind in COMPRESSED else kind
    if kind in (".json", ".jsonl", ".ndjson"):
        return read_json(opener, options, by_line=kind != ".json")
    if kind == ".txt":
        return read_lines(opener, options)
    return read_delimited(opener, options, tabbed=kind in (".tsv", ".tab"))
