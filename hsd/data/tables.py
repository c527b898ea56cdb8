"""Reading one delimited or Parquet file as strings, exactly as it was written."""

import csv
import io
import re
from typing import Any

import pandas as pd

from hsd.errors import HsdError
from hsd.files.delimited import NO_SEPARATOR, find_separator, marked_encoding
from hsd.files.sheets import Options


def decode(data: bytes) -> str:
    """UTF-8, or the encodings that spreadsheets on Windows save in."""
    try:
        return data.decode(marked_encoding(data))
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def read_table(
    data: bytes,
    separator: str = ",",
    header: list[str] | None = None,
    quoted: bool = True,
    **options: Any,
) -> pd.DataFrame:
    """Every cell is a string, so ids keep their digits and `NULL` or `n/a` stay words."""
    if data.startswith(b"PAR1"):
        return pd.read_parquet(io.BytesIO(data)).astype("string").fillna("")
    return pd.read_csv(
        io.StringIO(decode(data), newline=""),
        sep=separator,
        names=header,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        dtype=str,
        keep_default_na=False,
        **options,
    ).fillna("")


def read_texts_by_id(data: bytes) -> dict[str, str]:
    """The user's `id,text` file, for a corpus that is published as tweet ids."""
    content = decode(data)
    separator = find_separator(lambda: io.StringIO(content, newline=""), Options(header=1))
    table = read_table(data, separator.replace(NO_SEPARATOR, ","))
    table.columns = table.columns.str.strip().str.lower()
    if not {"id", "text"} <= set(table.columns):
        raise HsdError("the first line of texts.csv must name the columns id and text")
    if not isinstance(table.index, pd.RangeIndex):
        raise HsdError("texts.csv has more cells than columns. Put quotes around each text")
    # A leading apostrophe or ="..." is how people keep a spreadsheet from rounding an id.
    ids = [value.strip(" '\"=") for value in table["id"]]
    rounded = [value for value in ids if re.fullmatch(r"\d+([.,]\d+)?[eE]\+?\d+", value)]
    # Spreadsheets keep 15 digits, and may write the rest as zeros.
    if all(re.fullmatch(r"\d{15}0{2,}", value) for value in ids):
        rounded = ids
    if rounded:
        raise HsdError(
            f"a spreadsheet has rounded the ids in texts.csv ({rounded[0]}). Their digits are"
            " lost: export the file again with the id column formatted as text"
        )
    return {key: text for key, text in zip(ids, table["text"], strict=True) if text.strip()}
