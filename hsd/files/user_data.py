"""A user's own texts and labels."""

from collections import Counter
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from hsd.errors import HsdError, nearest
from hsd.files.columns import label_column, spelling, text_column
from hsd.files.definitions import Definitions, read_definitions
from hsd.files.sheets import open_sheet


def read_texts(
    source: Any,
    *,
    text: str | None = None,
    label: str | None = None,
    definitions: Definitions | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> pd.DataFrame:
    """A file, DataFrame or `datasets.Dataset` as a table with `text` and, if it has one, `label`.

    `text` and `label` name those columns where their names are unusual, and the others are kept.
    Labels that differ only in case or spaces become one, spelt as in `definitions` if given.

    >>> read_texts(pd.DataFrame({"Comment": ["NA", "Hi"], "Label": ["Fine ", "fine"]}))
      text label
    0   NA  fine
    1   Hi  fine
    """
    table = _table(source, text, sheet, encoding)
    header = list(table.columns)
    roles = {text_column(header, text): "text"}
    if (place := label_column(header, label)) is not None and place not in roles:
        roles[place] = "label"
    others = [f"{name} (unused)" if name in ("text", "label") else name for name in header]
    table.columns = [roles.get(place, name) for place, name in enumerate(others)]
    table["text"] = pd.array(cells_as_text(table["text"]), str)
    if "label" in table:
        given = pd.Series(cells_as_text(table["label"]), table.index)
        names = _usual_spellings(given) if definitions is None else [*read_definitions(definitions)]
        final = np.array([*names, None], object)[label_numbers(given, names)]
        table["label"] = pd.Series(final, table.index, object)
    margins = [not name and not any(cells_as_text(cells)) for name, cells in table.items()]
    return table.loc[:, ~np.array(margins)].reset_index(drop=True)


def cells_as_text(column: pd.Series) -> list[str]:
    """A missing cell is the empty text."""
    pairs = zip(column.tolist(), column.isna().tolist(), strict=True)
    return ["" if missing else str(cell) for cell, missing in pairs]


def _table(source: Any, text: str | None, sheet: str | None, encoding: str | None) -> pd.DataFrame:
    """The rows, indexed as an error should name them."""
    if isinstance(source, str | PathLike):
        opened = open_sheet(Path(source).expanduser(), text, sheet, encoding)
        table = pd.concat([*opened.chunks()] or [pd.DataFrame(columns=opened.header)])
        columns = dict(enumerate(cells_as_text(cells) for _, cells in table.items()))
        return pd.DataFrame(columns, table.index, dtype=str).set_axis(opened.header, axis=1)
    if isinstance(source, list | tuple | pd.Series) and all(isinstance(t, str) for t in source):
        return pd.DataFrame({"text": list(source)})
    if isinstance(source, pd.DataFrame):
        return source.dropna(how="all").copy()
    if not hasattr(source, "features") or not hasattr(source, "to_pandas"):
        raise HsdError(
            f"Pass a file, a DataFrame or one split of a dataset, not a {type(source).__name__}."
        )
    table = source.to_pandas()
    for name, feature in source.features.items():
        if hasattr(feature, "names"):  # a ClassLabel keeps numbers, and -1 for no label
            table[name] = table[name].map(dict(enumerate(feature.names)))
    return table


def label_numbers(labels: pd.Series, classes: Sequence[Any], exact: bool = False) -> np.ndarray:
    """Each label's place in `classes`, or -1 for none. Unless `exact`, any `spelling` matches."""
    key = (lambda label: label) if exact else spelling
    places = {"": -1} | {key(label): place for place, label in enumerate(classes)}
    codes, distinct = pd.factorize(labels)
    for code, label in enumerate(distinct):
        if key(label) not in places:
            row = labels.index[np.argmax(codes == code)]
            hint = nearest(label, map(str, classes))
            raise HsdError(f"The label {label!r} in row {row} has no definition.{hint}")
    return np.array([*(places[key(label)] for label in distinct), -1])[codes]


def _usual_spellings(labels: Iterable[str]) -> list[str]:
    """One of each label's spellings: lower case if anyone wrote it so, or else the commonest."""
    counts = Counter(" ".join(label.split()) for label in labels)
    ranked = sorted(counts, key=lambda label: (label == spelling(label), counts[label]))
    return list({spelling(label): label for label in ranked if spelling(label)}.values())
