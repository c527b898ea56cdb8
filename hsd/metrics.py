"""Scores, confidence intervals and paired tests, over arrays and results tables."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy import stats

from hsd.errors import HsdError, unknown

Floats = NDArray[np.float64]
Labels = ArrayLike | Sequence[Any]

SCORES = (
    "accuracy",
    "f1_macro",
    "f1_weighted",
    "precision_macro",
    "precision_weighted",
    "recall_macro",
    "recall_weighted",
)


class Comparison(NamedTuple):
    """The mean of a − b, its 95% interval, and the two-sided p-value for no difference."""

    difference: float
    low: float
    high: float
    p_value: float
    pairs: int


def scores(gold: Labels, predicted: Labels) -> dict[str, float]:
    """Every score in `SCORES`. A macro score is the mean of its values over the gold classes.

    >>> scores(["a", "a", "a", "b"], ["a", "a", "b", "b"])["precision_macro"]
    0.75
    """
    confusion = _confusion(gold, predicted)
    support = confusion.sum(axis=1)
    found = {"accuracy": np.trace(confusion) / support.sum()}
    for name, values in _per_class(confusion).items():
        found[f"{name}_macro"] = values[support > 0].mean()
        found[f"{name}_weighted"] = np.average(values, weights=support)
    return {name: float(found[name]) for name in SCORES}


def interval(values: ArrayLike, level: float = 0.95) -> tuple[float, float]:
    """Student's t interval for the mean. Fewer than two values give NaNs."""
    sample = np.asarray(values, dtype=float)
    _require_share("level", level)
    if len(sample) < 2:
        return np.nan, np.nan
    return _t_interval(sample.mean(), stats.sem(sample), len(sample), level)


def bootstrap_interval(
    gold: Labels, predicted: Labels, seed: int, level: float = 0.95, resamples: int = 10_000
) -> tuple[float, float]:
    """Percentile interval for macro F1 over resampled test rows."""
    return confusion_interval(_confusion(gold, predicted), seed, level, resamples)


def confusion_interval(
    confusion: NDArray[np.integer], seed: int, level: float = 0.95, resamples: int = 2000
) -> tuple[float, float]:
    """`bootstrap_interval` from the counts of gold labels, in rows, against predicted ones."""
    _require_share("level", level)
    # Resampling rows only changes how many fall in each cell, so draw those counts directly.
    cells = np.random.default_rng(seed).multinomial(
        confusion.sum(), confusion.ravel() / confusion.sum(), size=resamples
    )
    f1_macro = _macro_f1(cells.reshape(resamples, *confusion.shape))
    low, high = np.quantile(f1_macro, [(1 - level) / 2, (1 + level) / 2])
    return float(low), float(high)


def intervals(gold: Labels, predictions: Mapping[str, Labels], seed: int = 0) -> pd.DataFrame:
    """A row for each method's predictions: its macro F1, and the `low` and `high` of that."""
    rows = [
        (scores(gold, own)["f1_macro"], *bootstrap_interval(gold, own, seed))
        for own in predictions.values()
    ]
    return pd.DataFrame(rows, pd.Index(predictions, name="method"), ["f1_macro", "low", "high"])


def bootstrap_gain(
    gold: Labels, predicted: Labels, other: Labels, seed: int, resamples: int = 2000
) -> tuple[float, float]:
    """95% interval for the macro F1 of `predicted` less that of `other`, on the same resamples."""
    codes, names = pd.factorize(
        np.concatenate([np.asarray(x, object) for x in (gold, predicted, other)])
    )
    kinds, counts = np.unique(codes.reshape(3, -1), axis=1, return_counts=True)
    drawn = np.random.default_rng(seed).multinomial(counts.sum(), counts / counts.sum(), resamples)
    sides = []
    for guesses in kinds[1:]:
        confusions = np.zeros((resamples, len(names), len(names)), np.intp)
        np.add.at(confusions, (np.arange(resamples)[:, None], kinds[0], guesses), drawn)
        sides.append(_macro_f1(confusions))
    low, high = np.quantile(sides[0] - sides[1], [0.025, 0.975])
    return float(low), float(high)


def summarize(results: pd.DataFrame, by: list[str], score: str = "f1_macro") -> pd.DataFrame:
    """A row per group: the `by` columns, then mean, std, low, high (95% t interval) and runs."""
    _require_columns(results, *by, score)
    groups = results.groupby(by, dropna=False, observed=True)[score]
    return groups.agg(
        mean="mean",
        std="std",
        low=lambda values: interval(values.dropna())[0],
        high=lambda values: interval(values.dropna())[1],
        runs="count",
    ).reset_index()


def fold_means(results: pd.DataFrame, by: list[str]) -> pd.DataFrame:
    """Macro F1 indexed by `by`: its mean, low and high (95% t interval), and `folds` and `seeds`.

    Another seed cuts the same rows anew, so it does not narrow the interval. A lone fold has the
    interval over its own test rows.
    """
    table = results.groupby(by).agg(
        mean=("f1_macro", "mean"),
        std=("f1_macro", "std"),
        low=("f1_low", "mean"),
        high=("f1_high", "mean"),
        folds=("fold", "nunique"),
        seeds=("seed", "nunique"),
    )
    for name, row in table[table["folds"] > 1].iterrows():
        error = row["std"] / np.sqrt(row["folds"])
        table.loc[name, ["low", "high"]] = _t_interval(row["mean"], error, row["folds"], 0.95)
    return table


def fold_share(results: pd.DataFrame) -> float | None:
    """The share of a corpus's rows that one fold tests, or None if the runs are not folds."""
    if "fold" not in results or (folds := results.dropna(subset="fold")).empty:
        return None
    if {"test_rows", "labels_used"} <= set(folds):
        return float((folds["test_rows"] / (folds["test_rows"] + folds["labels_used"])).mean())
    return 1 / max(2, folds["fold"].nunique())


def paired_test(a: ArrayLike, b: ArrayLike, test_share: float | None = None) -> Comparison:
    """Paired t test of two methods' scores on the same draws or folds.

    Folds share training rows, which makes the plain test too sure. For them give `test_share`
    (0.1 for ten folds) to apply the correction of Nadeau and Bengio (2003). One pair gives a
    difference and NaNs. Differences that never vary give a p-value of 0, or 1 if they are all zero.
    """
    first, second = np.asarray(a, dtype=float), np.asarray(b, dtype=float)
    if first.ndim != 1 or first.shape != second.shape or not first.size:
        raise HsdError(f"Cannot pair {first.size} scores with {second.size}.")
    differences = first - second
    if not np.isfinite(differences).all():
        raise HsdError("Cannot compare scores that are missing or infinite.")
    overlap = 0.0
    if test_share is not None:
        _require_share("test_share", test_share)
        overlap = test_share / (1 - test_share)

    pairs, mean = len(differences), float(differences.mean())
    if pairs == 1:
        return Comparison(mean, np.nan, np.nan, np.nan, pairs)
    error = float(np.sqrt(differences.var(ddof=1) * (1 / pairs + overlap)))
    if error < 1e-12:  # rounding noise is not variance
        return Comparison(mean, mean, mean, float(abs(mean) < 1e-12), pairs)
    p_value = float(2 * stats.t.sf(abs(mean) / error, pairs - 1))
    return Comparison(mean, *_t_interval(mean, error, pairs, 0.95), p_value, pairs)


def compare(
    results: pd.DataFrame,
    a: str,
    b: str,
    column: str = "method",
    on: Sequence[str] = ("corpus", "k", "seed", "fold"),
    score: str = "f1_macro",
    test_share: float | None = None,
) -> Comparison:
    """`paired_test` of the rows whose `column` is `a` against those where it is `b`.

    Rows pair up when they agree on every column of `on`, where blanks agree with blanks. Rows
    with no partner or no score are left out. Rows with a `fold` get the correction for folds,
    with the `test_share` that the table shows unless one is given.
    """
    keys = [on] if isinstance(on, str) else list(on)
    _require_columns(results, column, *keys, score)
    sides = []
    for name in (a, b):
        rows = results[results[column] == name]
        if rows.empty:
            raise unknown(column, name, map(str, results[column].dropna().unique()))
        rows = rows.dropna(subset=score)
        if rows.duplicated(keys).any():
            raise HsdError(
                f"{name!r} has several rows with the same {', '.join(keys)}. "
                "Filter the table, or add the column that tells them apart to `on`."
            )
        sides.append(rows)
    paired = pd.merge(sides[0], sides[1][[*keys, score]], on=keys, suffixes=("_a", "_b"))
    if paired.empty:
        raise HsdError(f"{a!r} and {b!r} have no scores with the same {', '.join(keys)}.")
    share = fold_share(sides[0]) if test_share is None else test_share
    if paired.get("fold", pd.Series()).isna().all():
        share = test_share  # only its few-shot rows found partners
    return paired_test(paired[f"{score}_a"], paired[f"{score}_b"], share)


def equivalent(test: Comparison, margin: float) -> bool:
    """Is the difference shown to be under `margin` either way, by two one-sided tests at 5%?"""
    error = (test.high - test.difference) / stats.t.ppf(0.975, test.pairs - 1)
    low, high = _t_interval(test.difference, error, test.pairs, 0.90)
    return -margin < low and high < margin


def holm(p_values: ArrayLike) -> Floats:
    """P-values adjusted for many comparisons (Holm, 1979), in the order given. NaNs stay NaN.

    >>> holm([0.01, 0.04, 0.03]).tolist()
    [0.03, 0.06, 0.06]
    """
    adjusted = np.array(p_values, dtype=float)
    if adjusted.ndim != 1 or ((adjusted < 0) | (adjusted > 1)).any():
        raise HsdError("P-values must be a flat sequence of numbers from 0 to 1.")
    tests = np.count_nonzero(~np.isnan(adjusted))
    order = np.argsort(adjusted)[:tests]  # NaNs sort last
    adjusted[order] = np.maximum.accumulate(adjusted[order] * np.arange(tests, 0, -1)).clip(max=1)
    return adjusted


def _confusion(gold: Labels, predicted: Labels) -> NDArray[np.intp]:
    """Counts with a row per gold label and a column per predicted label, in sorted order."""
    first, second = np.asarray(gold, dtype=object), np.asarray(predicted, dtype=object)
    if first.ndim != 1 or first.shape != second.shape or not first.size:
        raise HsdError(f"Cannot score {second.size} predictions against {first.size} gold labels.")
    codes, labels = pd.factorize(np.concatenate([first, second]), sort=True)
    if (codes < 0).any():
        raise HsdError("Cannot score missing labels.")
    if len({isinstance(label, str) for label in labels}) > 1:
        raise HsdError("Cannot score labels that mix text and numbers.")
    cells = codes[: len(first)] * len(labels) + codes[len(first) :]
    return np.bincount(cells, minlength=len(labels) ** 2).reshape(len(labels), -1)


def _per_class(confusion: NDArray[np.integer]) -> dict[str, Floats]:
    """Scores per class, for one confusion matrix or a stack. An undefined score is 0."""
    right = np.diagonal(confusion, axis1=-2, axis2=-1)
    gold, predicted = confusion.sum(axis=-1), confusion.sum(axis=-2)
    return {
        "precision": right / np.maximum(predicted, 1),
        "recall": right / np.maximum(gold, 1),
        "f1": 2 * right / np.maximum(gold + predicted, 1),
    }


def _macro_f1(confusions: NDArray[np.integer]) -> Floats:
    return _per_class(confusions)["f1"].mean(axis=1, where=confusions.sum(axis=2) > 0)


def _t_interval(mean: float, error: float, count: int, level: float) -> tuple[float, float]:
    margin = stats.t.ppf((1 + level) / 2, count - 1) * error
    return float(mean - margin), float(mean + margin)


def _require_share(name: str, value: float) -> None:
    if not 0 < value < 1:
        raise HsdError(f"{name} must lie between 0 and 1, not {value}.")


def _require_columns(results: pd.DataFrame, *names: str) -> None:
    for name in names:
        if name not in results.columns:
            raise unknown("column", name, map(str, results.columns))
