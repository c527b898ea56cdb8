"""How common each label is, from a model's predictions and a random sample of true labels.

This is prediction-powered inference (Angelopoulos et al. 2023):

    share = mean prediction over all texts + mean (label - prediction) over the sample

The second term removes the model's bias, so a poor model makes an interval wider, not wrong.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import betaincinv, expit, logit

from hsd.analyst import cross_fitting
from hsd.analyst.flagging import in_random_sample, is_multi_label, marks, table_for, with_text
from hsd.analyst.intervals import TAILS
from hsd.errors import HsdError, unknown

# A small sample can miss the model's rare gross errors, so the interval allows for this many.
UNSEEN_ERRORS = 2
RIDGE = np.diag([0.01, 0.25])  # on the intercept and the slope, for a sample with few of a label
NEWTON_STEPS = 12


def estimate_shares(
    model: Any,
    table: Any,
    by: str | Sequence[str] | None = None,
    *,
    learned: bool | None = None,
) -> pd.DataFrame:
    """The `share` of the table's texts that have each label, with a 95% interval: `low`, `high`.

    `table` has `text`, and `label` on a random sample of its rows. If it has a column `random`, as
    `Labelling.table()` does, the sample is the rows marked there. `by` names the column or columns
    to group by. `texts` and `labelled` count each group's rows, and those of the sample.

    Labels that the model learned from are cross-fitted. `learned` says whether it did, for a model
    that cannot say so itself. Such a model is otherwise taken to have.
    """
    columns = [by] if isinstance(by, str) else list(by or ())
    rows = with_text(table_for(model, table))
    for name in columns:
        if name not in rows.columns.drop("label"):
            raise unknown("column", name, map(str, rows.columns.drop("label")))
    sample = in_random_sample(rows)
    if not sample.any():
        raise HsdError(
            "Shares need labels on a random sample of the texts, and this table has none."
            " Label some with `hsd.Labelling(..., random_every=1)`."
        )
    if learned is None and not hasattr(model, "seen"):
        learned = hasattr(model, "fit")
    seen, every_row = cross_fitting.learned_rows(model, rows, learned), np.ones(len(rows), bool)
    chances = cross_fitting.held_out(model, rows, seen, every_row, alike=True).chances
    classes = np.asarray(model.classes_).tolist()
    gold = marks(rows["label"], classes)
    predicted = recalibrated(chances, gold, sample, one_label=not is_multi_label(model))

    keys = rows[columns].reset_index(drop=True)
    groups = keys.groupby(columns, dropna=False, observed=True) if columns else [((), keys)]
    found = []
    for names, group in groups:
        own = group.index.to_numpy()
        figures = share_and_interval(predicted[own], gold[own], sample[own])
        sizes = (len(own), sample[own].sum())
        found += [(*names, *row, *sizes) for row in zip(classes, *figures, strict=True)]
    names = [*columns, "label", "share", "low", "high", "texts", "labelled"]
    shares = pd.DataFrame(found, columns=names)
    return shares.sort_values(columns, key=_by_value, kind="stable", ignore_index=True)


def recalibrated(
    chances: np.ndarray, gold: np.ndarray, sample: np.ndarray, one_label: bool
) -> np.ndarray:
    """Each label's probabilities, made to fit the sample by a logistic regression on log-odds."""
    log_odds = logit(chances.clip(1e-6, 1 - 1e-6))
    scores = (log_odds - log_odds.mean(axis=0)) / (log_odds.std(axis=0) + 1e-6)
    fitted = np.empty_like(scores)
    for place, own in enumerate(scores.T):
        inputs, weights = np.column_stack([np.ones(sample.sum()), own[sample]]), np.zeros(2)
        for _ in range(NEWTON_STEPS):
            chance = expit(inputs @ weights)
            slope = inputs.T @ (gold[sample, place] - chance) - RIDGE @ weights
            weights += np.linalg.solve((inputs.T * chance * (1 - chance)) @ inputs + RIDGE, slope)
        fitted[:, place] = expit(weights[0] + weights[1] * own)
    return fitted / fitted.sum(axis=1, keepdims=True) if one_label else fitted


def share_and_interval(predicted: np.ndarray, gold: np.ndarray, sample: np.ndarray) -> np.ndarray:
    """The share, low and high of each label in one group of texts: (3, labels).

    A normal interval is too short for a rare label or a small group. This one is Clopper and
    Pearson's, at the size of the plain sample that would be as precise (Korn and Graubard 1998).
    """
    texts, labelled, known = len(sample), sample.sum(), gold[sample]
    least = known.sum(axis=0) / texts
    most = least + 1 - labelled / texts
    if labelled in (0, texts):
        return np.array([predicted.mean(axis=0).clip(least, most), least, most])
    errors = known - predicted[sample]
    share = (predicted.mean(axis=0) + errors.mean(axis=0)).clip(least, most)
    alone, helped = (labelled * values.var(axis=0) + UNSEEN_ERRORS for values in (known, errors))
    size = labelled * (alone / helped) / (1 - labelled / texts)
    hits, misses = size * share, size * (1 - share)
    # Unless the sample has a text with the label, there may be none, whatever the model says.
    low = np.where(known.any(axis=0) & (hits > 0), betaincinv(hits, misses + 1, TAILS[0]), 0)
    high = np.where(~known.all(axis=0) & (misses > 0), betaincinv(hits + 1, misses, TAILS[1]), 1)
    return np.array([share, low.clip(least, most), high.clip(least, most)])


def _by_value(column: pd.Series) -> pd.Series:
    """A file's cells are text, in which month 10 would come before month 2."""
    numbers = pd.to_numeric(column.astype(str), errors="coerce")
    return numbers if numbers.count() == column.count() else pd.Series(0, column.index)
