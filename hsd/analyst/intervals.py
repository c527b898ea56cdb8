"""Rates and macro F1 with their 95% intervals. Labels are marks, as in flagging.py."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.stats import norm

TAILS = (0.025, 0.975)
RESAMPLES = 2000


def wilson(hits: ArrayLike, trials: ArrayLike) -> tuple[Any, Any]:
    """Wilson's interval for hits / trials. With no trial it is 0 to 1."""
    hits, trials, z = np.asarray(hits), np.asarray(trials), norm.ppf(TAILS[1])
    centre = hits + z**2 / 2
    margin = z * np.sqrt(hits * (trials - hits) / np.maximum(trials, 1) + z**2 / 4)
    low, high = ((centre + side * margin) / (trials + z**2) for side in (-1, 1))
    return np.where(hits == 0, 0.0, low), np.where(hits == trials, 1.0, high)


def macro_f1(gold: np.ndarray, said: np.ndarray) -> dict[str, float]:
    """The mean F1 of the labels that occur, and the `low` and `high` of that."""
    score = _f1(gold, said, np.ones((1, len(gold))))[0]
    low, high = np.quantile(_resampled(gold, said)[0], TAILS)
    return {"f1_macro": float(score), "low": float(low), "high": float(high)}


def gain(gold: np.ndarray, said: np.ndarray, other: np.ndarray) -> tuple[float, float]:
    """The interval for the macro F1 of `said` less that of `other`, on the same resamples."""
    first, second = _resampled(gold, said, other)
    low, high = np.quantile(first - second, TAILS)
    return float(low), float(high)


def _resampled(gold: np.ndarray, *predictions: np.ndarray) -> list[np.ndarray]:
    # Resampling only changes how many rows there are of each kind, so draw those counts directly.
    kinds, counts = np.unique(np.hstack([gold, *predictions]), axis=0, return_counts=True)
    weights = np.random.default_rng(0).multinomial(len(gold), counts / len(gold), RESAMPLES)
    truth, *guesses = np.hsplit(kinds, 1 + len(predictions))
    return [_f1(truth, said, weights.astype(float)) for said in guesses]


def _f1(gold: np.ndarray, said: np.ndarray, weights: np.ndarray) -> np.ndarray:
    right, true, predicted = (weights @ marks for marks in (gold & said, gold, said))
    each = 2 * right / np.maximum(true + predicted, 1)
    return each.sum(axis=1) / np.maximum((true > 0).sum(axis=1), 1)
