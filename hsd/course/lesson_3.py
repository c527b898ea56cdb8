"""The answers to lesson 3: macro F1, leaks and the standard error."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.random import Generator
from sklearn.metrics import accuracy_score, f1_score, precision_score, recall_score

from hsd.course.checking import Exercise
from hsd.course.inputs import between, classes, width
from hsd.data.cleaning import duplicate_key

POSTS = [
    f"{start} {end}" for start in ("Go", "Stay", "Look", "Run") for end in ("away", "out", "up")
]


def draw_labels(random: Generator, size: int) -> dict[str, Any]:
    """Labels are words. On some inputs, one of them is never predicted."""
    names = np.array(["hate", "rude", "fine", "spam", "joke"])[: width(random, size)]
    gold = names[classes(random, 2 * size, len(names))]
    predicted = np.where(random.random(len(gold)) < 0.5, gold, random.permutation(gold))
    if size % 3 == 0:
        predicted[predicted == names[0]] = names[1]
    return {"gold": gold, "predicted": predicted}


def draw_texts(random: Generator, size: int) -> dict[str, Any]:
    """An exact copy, a retweet on each side, and texts that are on one side only."""
    same, first, second, *rest = random.permutation(POSTS)[: size + 1].tolist()
    train = [same, first, f"RT @bo: {second}!", *rest[::2]]
    test = [same, f"RT @ann: {first.upper()}", second, *rest[1::2]]
    return {
        "train_texts": random.permutation(train).tolist(),
        "test_texts": random.permutation(test).tolist(),
    }


def draw_scores(random: Generator, size: int) -> dict[str, Any]:
    return {"scores": [between(random, 0.1, 0.9) for _ in range(size)]}


def macro(score: Callable[..., float], gold: np.ndarray, predicted: np.ndarray) -> float:
    return score(gold, predicted, average="macro", zero_division=0)


def leaked(train_texts: list[str], test_texts: list[str]) -> list[str]:
    seen = set(map(duplicate_key, train_texts))
    return [text for text in test_texts if duplicate_key(text) in seen]


MACRO_F1 = Exercise(
    "macro_f1",
    draw_labels,
    solution=partial(macro, f1_score),
    mistakes={
        "That is accuracy.": accuracy_score,
        "That weighs each class by its size. Take the plain mean.": partial(
            f1_score, average="weighted"
        ),
        "That is each class's F1. Now take their mean.": partial(f1_score, average=None),
        "Take the mean over the classes, not the sum.": lambda gold, predicted: f1_score(
            gold, predicted, average=None
        ).sum(),
        "That is recall: the false positives are missing.": partial(macro, recall_score),
        "That is precision: the false negatives are missing.": partial(macro, precision_score),
        "Above the line, the true positives count twice.": lambda gold, predicted: (
            macro(f1_score, gold, predicted) / 2
        ),
        "A class that is never predicted counts too, with an F1 of 0.": lambda gold, predicted: (
            f1_score(gold, predicted, labels=np.unique(predicted), average="macro")
        ),
    },
)

LEAKED = Exercise(
    "leaked",
    draw_texts,
    solution=leaked,
    mistakes={
        "That finds exact copies only. A retweet is a copy too.": lambda train, test: [
            text for text in test if text in train
        ],
        "Take the keys of the training texts too.": lambda train, test: [
            text for text in test if duplicate_key(text) in train
        ],
        "Return the texts, not their keys.": lambda train, test: [
            duplicate_key(text) for text in leaked(train, test)
        ],
        "Those are the training texts. Return the test texts.": lambda train, test: leaked(
            test, train
        ),
        "Those are the texts that did not leak.": lambda train, test: [
            text for text in test if text not in leaked(train, test)
        ],
        "Return the texts, not how many there are.": lambda train, test: len(leaked(train, test)),
    },
    any_order=True,
)

STANDARD_ERROR = Exercise(
    "standard_error",
    draw_scores,
    solution=lambda scores: np.std(scores, ddof=1) / np.sqrt(len(scores)),
    mistakes={
        "A sample's deviation divides by n - 1: use ddof=1.": lambda s: np.std(s) / len(s) ** 0.5,
        "That is s. Now divide by the root of n.": lambda s: np.std(s, ddof=1),
        "Use ddof=1, and then divide by the root of n.": np.std,
        "Divide by the root of n, not by n.": lambda s: np.std(s, ddof=1) / len(s),
        "That uses the variance. Its root is s.": lambda s: np.var(s, ddof=1) / len(s) ** 0.5,
    },
)
