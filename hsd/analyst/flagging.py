"""Labels as a (texts, classes) array of yes and no, whether a text has one label or several."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import pandas as pd

from hsd.analyst.answers import names_in
from hsd.errors import HsdError
from hsd.files.cells import cells_as_text
from hsd.files.columns import spelling
from hsd.files.labels import NO, NO_RULE, YES, label_numbers
from hsd.files.user_data import read_texts

HARMLESS = ["Thanks, that was helpful.", "The meeting starts at ten.", "What a lovely garden."]
ABUSIVE = ["Shut up, you idiot.", "I will hurt you.", "Those people are vermin."]


def is_multi_label(model: Any) -> bool:
    return bool(getattr(model, "multi_label", False))


def table_for(model: Any, source: Any, **options: Any) -> pd.DataFrame:
    """What `read_texts` takes, by row number, with a `label` column in the model's spelling."""
    labels, several = np.asarray(model.classes_).tolist(), is_multi_label(model)
    table = read_texts(source, definitions=labels, multi_label=several, row_numbers=True, **options)
    return table if "label" in table else table.assign(label=None)


def with_text(table: pd.DataFrame) -> pd.DataFrame:
    return table[table["text"].str.strip() != ""]


def marked_random(table: pd.DataFrame) -> np.ndarray | None:
    """The column `random`, if the table has one of true and false, even as a spreadsheet's text."""
    if "random" not in table:
        return None
    cells = pd.Series(cells_as_text(table["random"]), dtype=object)
    words = cells.map({cell: spelling(cell) for cell in set(cells)})
    return words.isin(YES).to_numpy() if words.isin({"", *YES, *NO}).all() else None


def in_random_sample(table: pd.DataFrame) -> np.ndarray:
    """The labelled rows, or those of them that a `random` column marks."""
    labelled, random = table["label"].notna().to_numpy(), marked_random(table)
    return labelled if random is None else labelled & random


def marks(labels: Iterable[Any], classes: Sequence[Any]) -> np.ndarray:
    """Whether each text has each of the classes."""
    rows = [[name in names for name in classes] for names in map(names_in, labels)]
    return np.array(rows, bool).reshape(len(rows), len(classes))


def decided(model: Any, chances: np.ndarray) -> np.ndarray:
    """The marks that the model gives to texts with these probabilities."""
    classes = np.asarray(model.classes_)
    said = model.decide(chances) if hasattr(model, "decide") else classes[chances.argmax(axis=1)]
    return said.astype(bool) if is_multi_label(model) else said[:, None] == classes


def named(marked: np.ndarray, classes: np.ndarray, several: bool) -> list[Any]:
    """Marks as labels again."""
    names = [classes[row].tolist() for row in marked]
    return names if several else [own[0] if own else None for own in names]


def flagged_labels(model: Any, flagged: Any = None) -> list[Any]:
    """The model's own spelling of `flagged`, the labels that call for attention.

    By default they are all of its rules, or all labels but the harmless one.
    """
    classes = model.classes_.tolist()
    if flagged is None:
        harmless = None if is_multi_label(model) else _harmless_label(model)
        return [label for label in classes if label != harmless]
    names = list(flagged) if isinstance(flagged, list | tuple | set) else [flagged]
    if isinstance(flagged, str) and flagged not in classes:
        names = flagged.strip("[]").split(",")  # as papermill's -p gives a list
    places = set(label_numbers(pd.Series(names, dtype=object), classes).tolist()) - {-1}
    if not places or (len(places) == len(classes) and not is_multi_label(model)):
        raise HsdError(f"`flagged` must name some of {classes}, and not the harmless label.")
    return [classes[place] for place in sorted(places)]


def flagged_chance(model: Any, chances: np.ndarray, labels: Sequence[Any]) -> np.ndarray:
    """For each text, the probability that it has any of `labels`."""
    own = chances[:, np.isin(model.classes_, labels)]
    return 1 - (1 - own).prod(axis=1) if is_multi_label(model) else own.sum(axis=1)


def urgency(model: Any, chances: np.ndarray, labels: Sequence[Any]) -> np.ndarray:
    """Where the model gives a text one of `labels`, its probability. Elsewhere, 0 or less."""
    signed = np.where(decided(model, chances), chances, chances - 1)
    return signed[:, np.isin(model.classes_, labels)].max(axis=1)


def _harmless_label(model: Any) -> Any:
    """The label called "none of these" or the like, or else the one that harmless texts raise."""
    classes = model.classes_.tolist()
    if called_so := [label for label in classes if spelling(label) in NO_RULE]:
        return called_so[0]
    harmless, abusive = (model.predict_proba(texts).sum(axis=0) for texts in (HARMLESS, ABUSIVE))
    return classes[(2 * harmless - abusive).argmax()]
