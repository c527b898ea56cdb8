"""A user's own texts and labels."""

from collections import Counter
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from hsd.errors import HsdError
from hsd.files.cells import cells_as_text, texts_in
from hsd.files.columns import LABEL_NAMES, called, chosen_column, only, spelling, text_column
from hsd.files.labels import Names, label_names, ticked_labels, unify_labels, written_labels
from hsd.files.reading import counted, open_sheet, summary
from hsd.files.sheets import Options


def read_texts(
    source: Any,
    *,
    text: str | int | None = None,
    label: str | int | Sequence[str] | None = None,
    definitions: Names = None,
    multi_label: bool = False,
    sheet: str | None = None,
    encoding: str | None = None,
    header: int | None = None,
    row_numbers: bool = False,
) -> pd.DataFrame:
    """A file, list, DataFrame or `datasets.Dataset` as a table with `text` and maybe `label`.

    `text` and `label` choose those columns by name or number, and the others are kept. Labels that
    differ only in case or spaces become one, spelt as in `definitions` if given. With `multi_label`
    each is a list of the rules broken. With `row_numbers` the index has the spreadsheet's row
    numbers. `attrs["source"]` says what was read.

    >>> read_texts(pd.DataFrame({"Comment": ["NA", "Hi"], "Label": ["Fine ", "fine"]}))
      text label
    0   NA  fine
    1   Hi  fine
    """
    names = label_names(definitions)
    path = Path(source).expanduser() if isinstance(source, str | PathLike) else None
    opened = path and open_sheet(path, Options(text, sheet, encoding, header))
    given = pd.concat(opened.chunks()).rename_axis("row") if opened else _in_memory(source)
    place = text_column(given, text)
    columns = _label_columns(given, place, label, names, multi_label)

    table = _as_text(given) if opened else given.copy()
    table.columns = [f"{name} (unused)" if name in ("text", "label") else name for name in given]
    _put(table, place, "text", pd.array(texts_in(given.iloc[:, place]), str))
    if multi_label and (len(columns) > 1 or called(given.columns[columns], *names)):
        ticked = ticked_labels(given.iloc[:, columns])
        table["label"] = unify_labels(ticked, names, multi_label)
    elif columns:
        _put(
            table, columns[0], "label", unify_labels(given.iloc[:, columns[0]], names, multi_label)
        )
    margins = [name == "" and not any(cells_as_text(cells)) for name, cells in table.items()]
    table = table.loc[:, ~np.array(margins)]

    notes = [f"texts from {given.columns[place]!r}", _label_note(table, given.columns[columns])]
    if path and opened:
        table.attrs["source"] = summary(path, opened, *notes)
    table.attrs.setdefault("source", f"Read {counted(len(table), 'row')}: {', '.join(notes)}.")
    was_numbered = not opened and table.index.name == "row"
    return table if row_numbers or was_numbered else table.reset_index(drop=True)


def _in_memory(source: Any) -> pd.DataFrame:
    if isinstance(source, pd.DataFrame):
        return source.dropna(how="all")
    if isinstance(source, list | tuple | pd.Series | pd.Index | np.ndarray):
        return pd.Series(list(source), dtype=object).to_frame("text")
    if not hasattr(source, "features") or not hasattr(source, "to_pandas"):
        raise HsdError(
            "Pass a file, a list of texts, a DataFrame or one split of a dataset, not a"
            f" {type(source).__name__}."
        )
    table = source.to_pandas()
    for name, feature in source.features.items():
        # A ClassLabel keeps numbers, and -1 for no label. A column may hold lists of them.
        if classes := getattr(getattr(feature, "feature", feature), "names", None):
            named = np.array([*classes, None], object)
            table[name] = table[name].map(lambda n, named=named: named[np.int_(n)], "ignore")
    return table


def _as_text(table: pd.DataFrame) -> pd.DataFrame:
    columns = dict(enumerate(cells_as_text(cells) for _, cells in table.items()))
    return pd.DataFrame(columns, table.index, dtype=str)


def _put(table: pd.DataFrame, place: int, name: str, cells: Any) -> None:
    """Replace a column by its place, since several may share a name."""
    table.isetitem(place, cells)
    table.columns = [name if n == place else old for n, old in enumerate(table.columns)]


def _label_columns(
    table: pd.DataFrame, text: int, wanted: Any, names: list[Any], multi_label: bool
) -> list[int]:
    """The place of the label column, or of a column for each rule. An empty `wanted` means none."""
    header = [None if place == text else name for place, name in enumerate(table.columns)]
    if wanted is not None:
        chosen = [wanted] if isinstance(wanted, str | int) else list(wanted)
        if len(chosen) > 1 and not multi_label:
            raise HsdError("A column for each label needs `multi_label=True` (--multi-label).")
        places = [
            chosen_column(list(table.columns), name, "label") for name in chosen if name != ""
        ]
        if text in places:
            raise HsdError(f"The column {table.columns[text]!r} cannot be both text and label.")
        return places
    found = called(header, "label") or [
        place
        for place in called(header, *LABEL_NAMES)
        if not names or _mostly_defined(table.iloc[:, place], names, multi_label)
    ]
    if found:
        return [only(found, header, "label")]
    rules = set(map(spelling, names)) if multi_label else set()
    spelt = ["" if name is None else spelling(name) for name in header]
    if rules.isdisjoint(spelt):
        return []
    return [place for place, name in enumerate(spelt) if name in {*rules, "none", "none of these"}]


def _mostly_defined(column: pd.Series, names: list[Any], multi_label: bool) -> bool:
    """A Category column may hold labels, or topics such as Sport."""
    defined = {spelling(name): name for name in names}
    votes: Counter[bool] = Counter()
    for cell, count in Counter(cells_as_text(column)).items():
        if (found := written_labels(cell, defined, multi_label)) is not None:
            votes[all(spelling(name) in defined for name in found)] += count
    return votes[True] >= max(votes[False], 1)


def _label_note(table: pd.DataFrame, columns: pd.Index) -> str:
    if columns.empty:
        return "and no labels"
    labelled = table["label"].notna().sum()
    return f"and labels for {labelled:,} from {', '.join(map(repr, columns))}"
