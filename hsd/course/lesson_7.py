"""The answers to lesson 7: attention, definitions and examples."""

from typing import Any

import torch
import torch.nn.functional as F
from numpy.random import Generator
from torch import Tensor
from torch.linalg import solve

from hsd.course.checking import Exercise
from hsd.course.inputs import between, tensor, width


def draw_attention(random: Generator, positions: int) -> dict[str, Any]:
    hidden = 2 + positions % 2
    return {
        "query": tensor(random, hidden),
        "keys": tensor(random, positions, hidden),
        "values": tensor(random, positions, 5 - hidden),
    }


def draw_vectors(random: Generator, texts: int) -> dict[str, Any]:
    hidden = 2 + texts % 2
    return {
        "texts": tensor(random, texts, hidden),
        "definitions": tensor(random, 5 - hidden, hidden),
    }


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


def scaled(query: Tensor, keys: Tensor) -> Tensor:
    return keys @ query / len(query) ** 0.5


def cosines(texts: Tensor, others: Tensor) -> Tensor:
    return F.normalize(texts) @ F.normalize(others).T


def ridged(gram: Tensor, ridge: float) -> Tensor:
    return gram + ridge * torch.eye(len(gram))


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

DEFINITION_SCORES = Exercise(
    "definition_scores",
    draw_vectors,
    solution=lambda texts, definitions: 10 * cosines(texts, definitions),
    mistakes={
        "That is a dot product. Scale both vectors to length 1.": lambda t, d: 10 * t @ d.T,
        "Scale the definitions to length 1 too.": lambda t, d: 10 * F.normalize(t) @ d.T,
        "Scale the texts to length 1 too.": lambda t, d: 10 * t @ F.normalize(d).T,
        "Multiply by 10.": cosines,
        "That ignores the definitions.": lambda t, d: 10 * F.normalize(t),
        "That has a row per definition. Give a row per text.": lambda t, d: 10 * cosines(d, t),
        "Give each row its own length, not the whole table's.": lambda t, d: (
            10 * t @ d.T / t.norm() / d.norm()
        ),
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
