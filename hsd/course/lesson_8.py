"""The answers to lesson 8: false positives, word effects and base rates."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
from numpy.random import Generator

from hsd.course.checking import Exercise
from hsd.course.inputs import between, classes

Score = Callable[[list[str]], np.ndarray]


def draw_cases(random: Generator, size: int) -> dict[str, Any]:
    """One group has no flagged text, and one alarm lies on the threshold."""
    threshold = between(random, 0.15, 0.4) if size % 2 else between(random, 0.6, 0.8)
    groups = np.array(["c", "a", "b"])[classes(random, 2 * size, 3)]
    alarms = np.where(groups == "c", threshold, random.uniform(0, 1, len(groups)).round(2))
    return {"cases": pd.DataFrame({"group": groups, "alarm": alarms}), "threshold": threshold}


def draw_words(random: Generator, size: int) -> dict[str, Any]:
    words = random.choice(["we", "all", "sing", "songs", "nightly"], size).tolist()
    return {"words": words, "score": root_of_length}


def draw_rates(random: Generator, size: int) -> dict[str, Any]:
    return {
        "share": between(random, 0.03, 0.3),
        "recall": between(random, 0.5, 0.85),
        "false_rate": between(random, 0.03, 0.14),
    }


def root_of_length(texts: list[str]) -> np.ndarray:
    """gives the square root of each text's number of characters"""
    if isinstance(texts, str) or not all(isinstance(text, str) for text in texts):
        raise TypeError("`score` takes a list of texts, such as [' '.join(words)].")
    return np.sqrt([len(text) for text in texts])


def by_group(values: pd.Series, cases: pd.DataFrame) -> Any:
    return values.groupby(cases["group"])


def whole(words: list[str], score: Score) -> float:
    return score([" ".join(words)])[0]


def without_each(words: list[str], score: Score) -> np.ndarray:
    return score([" ".join(words[:i] + words[i + 1 :]) for i in range(len(words))])


def fraction(true_alarms: float, false_alarms: float) -> float:
    return true_alarms / (true_alarms + false_alarms)


FALSE_POSITIVE_RATES = Exercise(
    "false_positive_rates",
    draw_cases,
    solution=lambda cases, threshold: by_group(cases.alarm > threshold, cases).mean(),
    mistakes={
        "That is the mean alarm. Apply the threshold first.": lambda c, t: by_group(
            c.alarm, c
        ).mean(),
        "Give shares, not counts.": lambda c, t: by_group(c.alarm > t, c).sum(),
        "Divide by the group's own texts, not by all texts.": lambda c, t: (
            by_group(c.alarm > t, c).sum() / len(c)
        ),
        "That is the share that passed. Give the share flagged.": lambda c, t: by_group(
            c.alarm <= t, c
        ).mean(),
        "An alarm equal to the threshold is not above it.": lambda c, t: by_group(
            c.alarm >= t, c
        ).mean(),
        "Use `threshold`, not 0.5.": lambda c, t: by_group(c.alarm > 0.5, c).mean(),
        "That is the rate of all groups together.": lambda c, t: (c.alarm > t).mean(),
        "Apply the threshold to each text, and average after.": lambda c, t: (
            by_group(c.alarm, c).mean() > t
        ),
    },
)

EFFECTS = Exercise(
    "effects",
    draw_words,
    solution=lambda words, score: whole(words, score) - without_each(words, score),
    mistakes={
        "Subtract the other way round.": lambda w, s: without_each(w, s) - whole(w, s),
        "Now subtract those from the whole text's score.": without_each,
        "That scores each word alone. Score the text without it.": lambda w, s: s(w),
        "Join the words, to score the whole text.": lambda w, s: s(w) - without_each(w, s),
        "Join the whole text with spaces.": lambda w, s: s(["".join(w)]) - without_each(w, s),
        "Take the difference, not the ratio.": lambda w, s: whole(w, s) / without_each(w, s),
    },
)

PRECISION = Exercise(
    "precision",
    draw_rates,
    solution=lambda share, recall, false_rate: fraction(share * recall, (1 - share) * false_rate),
    mistakes={
        "That holds only if half of all posts are hateful.": lambda s, r, f: fraction(r, f),
        "False alarms come from the harmless posts, 1 - share.": lambda s, r, f: fraction(s * r, f),
        "Only the hate that is caught raises an alarm. Use `recall`.": lambda s, r, f: fraction(
            s, (1 - s) * f
        ),
        "That is the share of alarms that are false.": lambda s, r, f: fraction((1 - s) * f, s * r),
        "Divide by all alarms, the true ones too.": lambda s, r, f: s * r / ((1 - s) * f),
        "That is accuracy.": lambda s, r, f: s * r + (1 - s) * (1 - f),
    },
)
