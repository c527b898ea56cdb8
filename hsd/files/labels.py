"""Labels as people write them, one or several to a text, under one spelling each."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from os import PathLike
from typing import Any

import numpy as np
import pandas as pd
import yaml

from hsd.errors import HsdError, nearest
from hsd.files.cells import cells_as_text
from hsd.files.columns import spelling
from hsd.files.definitions import Definitions, read_definitions

# These words have their usual meaning only where no definition has that name.
MISSING = {"", "na", "n/a", "#n/a", "<na>", "nan", "null"}
NO_RULE = {"none", "none of these", "none of the above", "ok", "fine"}
YES = {"1", "yes", "y", "true", "x", "✓", "✔"}
NO = {"0", "no", "n", "false", "-"}
BETWEEN_LABELS = re.compile(r"[,;|#\n]")  # doccano's CSV has #

Names = Definitions | Iterable[Any] | None  # definitions, or only their labels


def label_names(definitions: Names) -> list[Any]:
    if isinstance(definitions, Mapping | str | PathLike):
        return list(read_definitions(definitions))
    return [] if definitions is None else np.array(list(definitions), object).tolist()


def unify_labels(
    labels: pd.Series, definitions: Names = None, multi_label: bool = False
) -> pd.Series:
    """Each text's label, or its list of labels, or None if it is not labelled.

    Labels are spelt as in `definitions`. With none, each takes its commonest spelling.

    >>> unify_labels(pd.Series(["Threat; spam", "threat", "none", ""]), multi_label=True).tolist()
    [['threat', 'spam'], ['threat'], [], None]
    """
    defined = {spelling(name): name for name in label_names(definitions)}
    cells = cells_as_text(labels)
    counts = Counter(cells)
    written = {cell: written_labels(cell, defined, multi_label) for cell in counts}
    names = defined or _usual_spellings(written, counts)
    unified = {}
    for cell, found in written.items():
        if fault := _fault(found or [], names, multi_label):
            raise HsdError(f"{fault[0]} in row {labels.index[cells.index(cell)]} {fault[1]}")
        unified[cell] = found and list(dict.fromkeys(names[spelling(name)] for name in found))
    rows = [unified[cell] for cell in cells]
    if multi_label:
        return pd.Series([row and row.copy() for row in rows], labels.index, object)
    return pd.Series([row[0] if row else None for row in rows], labels.index, object)


def written_labels(cell: str, defined: Mapping[str, Any], multi_label: bool) -> list[str] | None:
    """The labels in one cell, or None if it is not labelled. `defined` is by `spelling`."""
    cell = cell.strip()
    if spelling(cell) not in defined:
        cell = re.sub("^'(?=[=+@-])", "", cell)  # how CSV keeps a label from being a formula
    if spelling(cell) in defined:
        return [cell]
    if spelling(cell) in MISSING:
        return None
    if multi_label and len(defined) == 1 and spelling(cell) in YES | NO:
        return list(defined) if spelling(cell) in YES else []
    found = _json_list(cell)
    if found is None:
        found = BETWEEN_LABELS.split(cell) if multi_label else [cell]
    no_label = (MISSING | NO_RULE if multi_label else MISSING) - defined.keys()
    return [" ".join(name.split()) for name in found if spelling(name) not in no_label]


def ticked_labels(columns: pd.DataFrame) -> pd.Series:
    """Each row's list of the columns that it ticks, or None if it is blank in all of them."""
    rows: list[Any] = [None] * len(columns)
    for name, column in columns.items():
        cells = cells_as_text(column)
        marks = {cell: spelling(cell) for cell in set(cells)}
        for place, cell in enumerate(cells):
            if marks[cell] in YES or marks[cell] in NO:
                rows[place] = (rows[place] or []) + [name] * (marks[cell] in YES)
            elif marks[cell] not in MISSING:
                raise HsdError(
                    f"Row {columns.index[place]} has {cell[:30]!r} under {name!r}. Write 1, yes or"
                    " x where a rule is broken, and 0 or no where it is not."
                )
    return pd.Series(rows, columns.index, object)


def label_cell(labels: Iterable[Any], classes: Iterable[Any] = ()) -> str:
    """Several labels as one cell, which `unify_labels` reads back.

    >>> label_cell(["threat", "spam"]), label_cell([]), label_cell(["sex, drugs", "spam"])
    ('threat; spam', 'none', '["sex, drugs", "spam"]')
    """
    names = list(map(str, labels))
    if not names:
        return "[]" if "none" in map(spelling, classes) else "none"
    is_plain = not any(map(BETWEEN_LABELS.search, names))
    return "; ".join(names) if is_plain else json.dumps(names, ensure_ascii=False)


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


def _json_list(cell: str) -> list[str] | None:
    """["a", "b"], or the ['a', 'b'] of pandas' CSV, or the {"choices": [...]} of Label Studio's."""
    with suppress(yaml.YAMLError):
        found = yaml.load(cell, yaml.BaseLoader) if cell.startswith(("[", "{")) else None
        found = found.get("choices") if isinstance(found, dict) else found
        if isinstance(found, list) and all(isinstance(name, str) for name in found):
            return found
    return None


def _fault(found: list[str], names: Mapping[str, Any], multi_label: bool) -> tuple[str, str] | None:
    """What is wrong with a cell's labels, to go before and after the number of its row."""
    several = "has several labels. Keep one, or pass `multi_label=True` (--multi-label)."
    if len(found) > 1 and not multi_label:
        return "The text", several
    for name in found:
        if name.startswith(("[{", "[[", '{"')):
            return "The label", f"is nested: {name[:60]}. Give each text a list of names."
        if spelling(name) in names:
            continue
        if all(spelling(part) in names for part in BETWEEN_LABELS.split(name)):
            return "The text", several
        return f"The label {name!r}", f"has no definition.{nearest(name, map(str, names.values()))}"
    return None


def _usual_spellings(
    written: Mapping[str, list[str] | None], cells: Counter[str]
) -> dict[str, str]:
    """One of each label's spellings: lower case if anyone wrote it so, or else the commonest."""
    counts: Counter[str] = Counter()
    for cell, names in written.items():
        counts.update(dict.fromkeys(names or [], cells[cell]))
    ranked = sorted(counts, key=lambda name: (name == spelling(name), counts[name]))
    return {spelling(name): name for name in ranked}
