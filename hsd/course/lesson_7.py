"""The answers to lesson 7: definitions, exceptions, examples and attention."""

from typing import Any

import torch
import torch.nn.functional as F
from numpy.random import Generator
from torch import Tensor
from torch.linalg import solve

from hsd.course.checking import Exercise
from hsd.course.inputs import between, tensor, width


def draw_vectors(random: Generator, texts: int) -> dict[str, Any]:
    hidden = 2 + texts % 2
    return {
        "texts": tensor(random, texts, hidden),
        "parts": tensor(random, 5 - hidden, hidden),
        "bars": 3 + tensor(random, 5 - hidden),
    }


def draw_fits(random: Generator, texts: int) -> dict[str, Any]:
    """The exceptions decide some texts' scores, and leave others' alone."""
    counting, exceptions = tensor(random, texts, 3), tensor(random, texts, 2)
    exceptions[::2] -= 2
    return {"counting": 3 * counting, "exceptions": 3 * exceptions}


def draw_examples(random: Generator, size: int) -> dict[str, Any]:
    """Cosines between random vectors. The new text is none of the examples."""
    vectors = F.normalize(tensor(random, width(random, size) + 1, 8))
    cosines = (vectors @ vectors.T).round(decimals=2)
    return {
        "similarities": cosines[0, 1:],
        "gram": cosines[1:, 1:],
        "residuals": tensor(random, len(cosines) - 1),
        "ridge": between(random, 0.2, 0.8),
    }


def draw_attention(random: Generator, positions: int) -> dict[str, Any]:
    hidden = 2 + positions % 2
    return {
        "query": tensor(random, hidden),
        "keys": tensor(random, positions, hidden),
        "values": tensor(random, positions, 5 - hidden),
    }


def scaled(query: Tensor, keys: Tensor) -> Tensor:
    return keys @ query / len(query) ** 0.5


def cosines(texts: Tensor, others: Tensor) -> Tensor:
    return F.normalize(texts) @ F.normalize(others).T


def score(c: Tensor, e: Tensor) -> Tensor:
    return torch.minimum(c, 2 * (c - e))


def ridged(gram: Tensor, ridge: float) -> Tensor:
    return gram + ridge * torch.eye(len(gram))


FITS = Exercise(
    "fits",
    draw_vectors,
    solution=lambda texts, parts, bars: 10 * cosines(texts, parts) - bars,
    mistakes={
        "That is a dot product. Scale both vectors to length 1.": lambda t, p, b: 10 * t @ p.T - b,
        "Scale the parts to length 1 too.": lambda t, p, b: 10 * F.normalize(t) @ p.T - b,
        "Scale the texts to length 1 too.": lambda t, p, b: 10 * t @ F.normalize(p).T - b,
        "Those are the cosines. Multiply by 10, and subtract the bars.": lambda t, p, b: cosines(
            t, p
        ),
        "Now subtract the bars.": lambda t, p, b: 10 * cosines(t, p),
        "Multiply by 10 first, and subtract after.": lambda t, p, b: 10 * (cosines(t, p) - b),
        "That ignores the parts.": lambda t, p, b: 10 * F.normalize(t) - 3,
        "Each part has a bar of its own.": lambda t, p, b: 10 * cosines(t, p) - b.mean(),
        "That has a row per part. Give a row per text.": lambda t, p, b: (10 * cosines(t, p) - b).T,
        "Give each row its own length, not the whole table's.": lambda t, p, b: (
            10 * t @ p.T / t.norm() / p.norm() - b
        ),
    },
)

RULE_SCORE = Exercise(
    "rule_score",
    draw_fits,
    solution=lambda counting, exceptions: score(counting.amax(1), exceptions.amax(1)),
    mistakes={
        "That ignores the exceptions.": lambda c, e: c.amax(1),
        "A text that fits nothing could be flagged. Take the minimum with c.": lambda c, e: (
            2 * (c.amax(1) - e.amax(1))
        ),
        "Take the smaller of the two, not the larger.": lambda c, e: torch.maximum(
            c.amax(1), 2 * (c.amax(1) - e.amax(1))
        ),
        "Double the difference.": lambda c, e: torch.minimum(c.amax(1), c.amax(1) - e.amax(1)),
        "Double all of c - e, not c alone.": lambda c, e: score(c.amax(1), e.amax(1) / 2),
        "One part is enough: take the best fit, not the mean.": lambda c, e: score(
            c.mean(1), e.mean(1)
        ),
        "That is the best fit of all texts. Take each row's.": lambda c, e: score(c.max(), e.max()),
        "That is the probability. Return s itself.": lambda c, e: score(
            c.amax(1), e.amax(1)
        ).sigmoid(),
    },
)

CORRECTION = Exercise(
    "correction",
    draw_examples,
    solution=lambda k, gram, r, ridge: k @ solve(ridged(gram, ridge), r),
    mistakes={
        "The ridge is missing.": lambda k, gram, r, ridge: k @ solve(gram, r),
        "Add the ridge to the diagonal only.": lambda k, gram, r, ridge: k @ solve(gram + ridge, r),
        "Scale the identity by the ridge.": lambda k, gram, r, ridge: k @ solve(ridged(gram, 1), r),
        "Multiply by the matrix's inverse.": lambda k, gram, r, ridge: k @ ridged(gram, ridge) @ r,
        "That inverts each entry. Invert the matrix, or use torch.linalg.solve.": (
            lambda k, gram, r, ridge: k @ (1 / ridged(gram, ridge)) @ r
        ),
        "Those are the examples' weights. Now use `similarities`.": lambda k, gram, r, ridge: solve(
            ridged(gram, ridge), r
        ),
        "Now add those terms up.": lambda k, gram, r, ridge: k * solve(ridged(gram, ridge), r),
    },
)

ATTEND = Exercise(
    "attend",
    draw_attention,
    solution=lambda query, keys, values: scaled(query, keys).softmax(0) @ values,
    mistakes={
        "Divide the scores by the root of d.": lambda q, k, v: (k @ q).softmax(0) @ v,
        "Divide by the root of d, not by d.": lambda q, k, v: (k @ q / len(q)).softmax(0) @ v,
        "d counts the numbers in `query`, not the positions.": lambda q, k, v: (
            (k @ q / len(k) ** 0.5).softmax(0) @ v
        ),
        "Divide before the softmax, not after.": lambda q, k, v: (
            (k @ q).softmax(0) / len(q) ** 0.5 @ v
        ),
        "The weights need a softmax.": lambda q, k, v: scaled(q, k) @ v,
        "Those are the weights. Now weigh the values.": lambda q, k, v: scaled(q, k).softmax(0),
        "Weigh the values, not the keys.": lambda q, k, v: scaled(q, k).softmax(0) @ k,
        "Add the weighted rows up. The weights already sum to 1.": lambda q, k, v: (
            scaled(q, k).softmax(0) @ v / len(v)
        ),
    },
)
