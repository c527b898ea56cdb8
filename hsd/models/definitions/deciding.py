"""From probabilities to labels, for DefinitionClassifier and its fast student alike."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from hsd.errors import HsdError
from hsd.files.columns import spelling
from hsd.files.labels import label_numbers
from hsd.models.estimator import TextClassifier, as_labels, class_array


class Deciding(TextClassifier):
    """A label is picked by its probability divided by its discount, or else by its threshold."""

    multi_label: bool
    thresholds: Mapping[Any, float] | None
    discount_: np.ndarray  # smaller for a rarer label. With several labels, the odds to reach

    def decide(self, chances: np.ndarray) -> np.ndarray:
        """The label for each row of probabilities, or with several labels a 0 or 1 for each."""
        margins = self.margins(chances)
        return (margins > 0).astype(int) if self.multi_label else self.classes_[margins.argmax(1)]

    def margins(self, chances: np.ndarray) -> np.ndarray:
        """(texts, labels): above zero where `decide` picks the label. Larger is surer."""
        discount, thresholds = self.discount_, by_label(self.thresholds, self.classes_)
        is_set = ~np.isnan(thresholds)
        beyond = chances - np.nextafter(thresholds, -1)  # to reach a threshold is enough
        if self.multi_label:
            return np.where(is_set, beyond, chances - discount / (1 + discount))
        standing = chances / discount
        standing /= standing.sum(axis=1, keepdims=True)
        if is_set.any():
            # The best label that has no threshold stands at zero, where the others cross theirs.
            best_unset = np.where(is_set, 0, standing).max(axis=1, keepdims=True)
            standing = np.where(is_set, beyond, standing - best_unset)
        second, best = np.sort(standing, axis=1)[:, -2:].T[..., None]
        return standing - np.where(standing == best, second, best)

    def score(self, texts: Any, labels: Any, sample_weight: Any = None) -> float:
        """Accuracy. With several labels, a text is right only if all of them are."""
        if self.multi_label:
            labels = as_targets(labels, len(labels), self.classes_, multi_label=True)
        return super().score(texts, labels, sample_weight)


def by_label(values: Mapping[Any, float] | None, classes: np.ndarray) -> np.ndarray:
    """A value for each of the classes, and NaN for those that `values` leaves out."""
    found = np.full(len(classes), np.nan)
    if values:
        names = pd.Series(list(values), dtype=object)
        found[label_numbers(names, classes.tolist())] = list(values.values())
    return found


def classes_of(labels: Any, rows: int, multi_label: bool) -> np.ndarray:
    """The labels that the examples have."""
    if not multi_label:
        return class_array(as_labels(labels, rows).dropna())
    if _is_indicators(labels):
        return np.array(
            sorted(labels) if isinstance(labels, pd.DataFrame) else range(len(labels[0]))
        )
    names = {name for own in _label_lists(labels, rows) for name in own or ()}
    if not names:
        raise HsdError("No example breaks a rule, and there are no definitions.")
    return class_array(names) if len(names) > 1 else np.array(list(names))


def as_targets(
    labels: Any, rows: int, classes: np.ndarray, multi_label: bool, exact: bool = False
) -> np.ndarray:
    """Each text's class number, or its row of 0 or 1 for each rule. -1 marks a missing label."""
    names = classes.tolist()
    if not multi_label:
        given = as_labels(labels, rows)
        if any(isinstance(label, list | tuple | set | np.ndarray) for label in given):
            raise HsdError("A text has a list of labels. For that, set multi_label=True.")
        return label_numbers(given, names, exact)
    if _is_indicators(labels):
        return _indicators(labels, rows, names)
    lists = pd.Series(_label_lists(labels, rows), dtype=object)
    broken = lists.explode().dropna()
    numbers = label_numbers(broken, names, exact)
    targets = np.zeros((rows, len(names)), int)
    targets[broken.index[numbers >= 0], numbers[numbers >= 0]] = 1
    targets[lists.isna()] = -1
    return targets


def is_labelled(targets: np.ndarray) -> np.ndarray:
    return (targets if targets.ndim == 1 else targets[:, 0]) >= 0


def _is_indicators(labels: Any) -> bool:
    """A table of zeros and ones, as `predict` returns and scikit-learn's metrics take."""
    return getattr(labels, "ndim", 1) == 2 and bool(np.isin(labels, (0, 1)).all())


def _indicators(labels: Any, rows: int, names: list[Any]) -> np.ndarray:
    if labels.shape != (rows, len(names)):
        raise HsdError(
            f"The labels need a row for each of {rows} texts, and a column for each of {names}."
        )
    if isinstance(labels, pd.DataFrame) and not isinstance(labels.columns, pd.RangeIndex):
        places = label_numbers(pd.Series(labels.columns, dtype=object), names)
        labels = labels.iloc[:, np.argsort(places)]
    return np.asarray(labels, int)


def _label_lists(labels: Iterable[Any], rows: int) -> list[Sequence[Any] | None]:
    """A bare name stands for a list of one."""
    lists = [
        list(own)
        if isinstance(own, list | tuple | set | frozenset | np.ndarray)
        else (None if pd.isna(own) or not spelling(own) else [own])
        for own in labels
    ]
    if len(lists) != rows:
        raise HsdError(f"There are {rows} texts but {len(lists)} labels.")
    return lists  # type: ignore[return-value]
