"""The answers to lesson 2: cleaning and TF-IDF."""

import re
from typing import Any

import numpy as np
from numpy.random import Generator

from hsd.course.checking import Exercise
from hsd.course.inputs import width


def draw_text(random: Generator, size: int) -> dict[str, Any]:
    """Names with digits and underscores, and with punctuation straight after them."""
    names = random.permutation(["@Ann", "@bo_2", "@Cy99", "@dee_Dee"])
    words = random.choice(["STOP", "that", "Now", "please", "OK", "thanks"], size)
    marks = random.choice([",", ":", "!", "?"], 2)
    start = f"{words[0]} {names[0]}{marks[0]} {names[1]} and {names[2]}{marks[1]}"
    return {"text": " ".join([start, *words[2:]])}


def draw_counts(random: Generator, texts: int) -> dict[str, Any]:
    """Every text has a word, and the words are in different numbers of texts."""
    words = width(random, texts)
    present = random.random((texts, words)) < np.linspace(0.25, 0.7, words)
    present[0], present[:, -1] = True, True
    return {"counts": random.integers(1, 5, (texts, words)) * present}


def texts_with(counts: np.ndarray) -> np.ndarray:
    return (counts > 0).sum(axis=0)


def idf(counts: np.ndarray) -> np.ndarray:
    return 1 + np.log((1 + len(counts)) / (1 + texts_with(counts)))


def weights(counts: np.ndarray) -> np.ndarray:
    return counts * idf(counts)


def unit(table: np.ndarray, axis: int | None = 1, order: int | None = None) -> np.ndarray:
    return table / np.linalg.norm(table, order, axis, keepdims=True)


HIDE_NAMES = Exercise(
    "hide_names",
    draw_text,
    solution=lambda text: re.sub(r"@\w+", "<user>", text).lower(),
    mistakes={
        "Now put it in lower case.": lambda text: re.sub(r"@\w+", "<user>", text),
        "The names are still there.": lambda text: text.lower(),
        "Replace the whole name, not the @ alone.": lambda text: text.replace(
            "@", "<user>"
        ).lower(),
        "That replaces one letter of each name. Repeat with +.": lambda text: re.sub(
            r"@\w", "<user>", text
        ).lower(),
        "Keep the punctuation that follows a name.": lambda text: re.sub(
            r"@\S+", "<user>", text
        ).lower(),
        "A name can have digits and underscores too.": lambda text: re.sub(
            r"@[a-z]+", "<user>", text.lower()
        ),
        "Replace every name, not only the first.": lambda text: re.sub(
            r"@\w+", "<user>", text, count=1
        ).lower(),
    },
)

IDF = Exercise(
    "idf",
    draw_counts,
    solution=idf,
    mistakes={
        "Count the texts that have a word, not its occurrences.": lambda c: (
            1 + np.log((1 + len(c)) / (1 + c.sum(axis=0)))
        ),
        "Add 1 to the logarithm.": lambda c: idf(c) - 1,
        "Add 1 to both counts inside the logarithm.": lambda c: 1 + np.log(len(c) / texts_with(c)),
        "The fraction is upside down: a rare word must weigh more.": lambda c: 2 - idf(c),
        "Use the natural logarithm, np.log.": lambda c: 1 + (idf(c) - 1) / np.log(10),
        "N is the number of rows, not of columns.": lambda c: (
            1 + np.log((1 + c.shape[1]) / (1 + texts_with(c)))
        ),
        "That counts each text's words. Count down each column.": lambda c: (
            1 + np.log((1 + len(c)) / (1 + texts_with(c.T)))
        ),
    },
)

TFIDF = Exercise(
    "tfidf",
    draw_counts,
    solution=lambda counts: unit(weights(counts)),
    mistakes={
        "Now scale each row to length 1.": weights,
        "Length is the root of the sum of squares, not the sum.": lambda c: unit(weights(c), 1, 1),
        "Take the root of the sum of squares.": lambda c: (
            weights(c) / (weights(c) ** 2).sum(axis=1, keepdims=True)
        ),
        "That scales the columns. Scale the rows.": lambda c: unit(weights(c), axis=0),
        "That is the whole table's length. Give each row its own.": lambda c: unit(
            weights(c), axis=None
        ),
        "That scales the bare counts. Scale `weights`.": unit,
        "Divide by the length of `weights`, not of `counts`.": lambda c: unit(c) * idf(c),
    },
    builds_on=[IDF],
)
