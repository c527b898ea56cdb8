"""Predictions for labelled texts, each by a model that has not learned from that text."""

import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from sklearn.base import clone

from hsd.analyst.flagging import decided, is_multi_label
from hsd.data.cleaning import duplicate_key
from hsd.errors import HsdError

FOLDS = 5
MOST_UNLABELLED = 2000  # handed to a refit, for a model that reads them


class Predictions(NamedTuple):
    chances: np.ndarray  # (texts, classes)
    said: np.ndarray  # marks, of the same shape


def predictions(model: Any, texts: Sequence[str], classes: np.ndarray) -> Predictions:
    """With a column for each of `classes`, though the model may know only some of them."""
    places = np.asarray(model.classes_)[:, None] == classes
    if not hasattr(model, "predict_proba"):
        said = np.asarray(model.predict(texts))[:, None] == classes
        return Predictions(said.astype(float), said)
    chances = model.predict_proba(texts) if len(texts) else np.empty((0, len(places)))
    return Predictions(chances @ places, decided(model, chances) @ places)


def folds(table: pd.DataFrame) -> np.ndarray:
    """Each row's fold. Copies of a text share one, and each label is dealt out evenly."""
    keys = np.array([zlib.crc32(duplicate_key(text).encode()) for text in table["text"]], int)
    known = table["label"].notna().to_numpy()
    label_of = dict(zip(keys[known].tolist(), map(str, table["label"][known]), strict=True))
    dealt = {key: turn for turn, key in enumerate(sorted(label_of, key=lambda k: (label_of[k], k)))}
    return np.array([dealt.get(key, key) for key in keys.tolist()], int) % FOLDS


def learned_rows(model: Any, table: pd.DataFrame, learned: bool | None) -> np.ndarray:
    """The labelled rows that the model learned from. Unless `learned` says, it is asked."""
    rows = table["label"].notna().to_numpy(copy=True)
    if learned is None and hasattr(model, "seen"):
        rows[rows] = model.seen(table["text"][rows].tolist())
        return rows
    return rows & bool(learned)


def refitted(model: Any, table: pd.DataFrame, rows: np.ndarray) -> Any:
    """The same method, fitted on the labelled `rows`. None if they are too few for it."""
    if not can_refit(model):
        raise HsdError(
            "This distilled model learned from these labels, and cannot be fitted again without"
            " them. Use the full model, or other labelled texts."
        )
    taught = table[rows]
    kinds = taught["label"].explode().nunique()
    if not getattr(model, "definitions", None) and kinds < (1 if is_multi_label(model) else 2):
        return None
    if getattr(model, "class_shares", None):
        taught = pd.concat([taught, table[table["label"].isna()][:MOST_UNLABELLED]])
    return clone(model).fit(taught["text"].tolist(), taught["label"].tolist())


def can_refit(model: Any) -> bool:
    """A saved FastClassifier keeps neither its teacher nor the texts that it was taught."""
    return not hasattr(model, "teacher")


def held_out(
    model: Any, table: pd.DataFrame, learned: np.ndarray, wanted: np.ndarray, alike: bool = False
) -> Predictions:
    """Predictions for the `wanted` rows. A `learned` row's come from a refit without its fold.

    With `alike`, that refit predicts the rest of the fold too, so that a text's prediction is no
    better or worse for having been labelled.
    """
    texts, classes = table["text"].to_numpy(object), np.asarray(model.classes_)
    shape = (len(table), len(classes))
    chances, said, plain = np.zeros(shape), np.zeros(shape, bool), wanted.copy()
    fold_of_row = folds(table) if (learned & wanted).any() else np.zeros(len(table), int)
    for fold in np.unique(fold_of_row[learned & wanted]):
        rows = wanted & (fold_of_row == fold) & (learned | alike)
        plain &= ~rows
        if (other := refitted(model, table, learned & (fold_of_row != fold))) is not None:
            chances[rows], said[rows] = predictions(other, texts[rows].tolist(), classes)
    chances[plain], said[plain] = predictions(model, texts[plain].tolist(), classes)
    return Predictions(chances[wanted], said[wanted])
