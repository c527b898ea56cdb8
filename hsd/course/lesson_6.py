"""The answers to lesson 6: prototypes, their loss and their linear head."""

from typing import Any

import torch
import torch.nn.functional as F
from numpy.random import Generator
from torch import Tensor, cdist

from hsd.course.checking import Exercise
from hsd.course.inputs import classes, tensor, width


def draw_support(random: Generator, texts: int) -> dict[str, Any]:
    labels = torch.tensor(classes(random, texts + 1, 2 + texts % 2))
    return {"vectors": tensor(random, texts + 1, 3 - texts % 2), "labels": labels}


def draw_queries(random: Generator, texts: int) -> dict[str, Any]:
    count = width(random, texts)
    hidden = 3 if count == 2 else 2
    return {
        "queries": tensor(random, texts, hidden),
        "gold": torch.tensor(classes(random, texts, count)),
        "centres": tensor(random, count, hidden),
    }


def draw_head(random: Generator, texts: int) -> dict[str, Any]:
    drawn = draw_queries(random, texts)
    return {"queries": drawn["queries"], "centres": drawn["centres"]}


def by_class(vectors: Tensor, labels: Tensor) -> list[Tensor]:
    return [vectors[labels == label] for label in labels.unique()]


def logits(queries: Tensor, centres: Tensor) -> Tensor:
    return -(cdist(queries, centres) ** 2)


def squared_lengths(centres: Tensor) -> Tensor:
    return (centres**2).sum(dim=1)


PROTOTYPES = Exercise(
    "prototypes",
    draw_support,
    solution=lambda x, labels: [rows.mean(0) for rows in by_class(x, labels)],
    mistakes={
        "Take the mean, not the sum.": lambda x, y: [rows.sum(0) for rows in by_class(x, y)],
        "Classes differ in size. Divide each sum by its own count.": lambda x, y: [
            rows.sum(0) / (len(y) / len(y.unique())) for rows in by_class(x, y)
        ],
        "Divide by the size of the class, not of the whole support.": lambda x, y: [
            rows.sum(0) / len(y) for rows in by_class(x, y)
        ],
        "That averages all of a class's numbers. Give a dim.": lambda x, y: [
            rows.mean() for rows in by_class(x, y)
        ],
        "That is only each class's first example.": lambda x, y: [r[0] for r in by_class(x, y)],
        "That averages all classes together.": lambda x, y: x.mean(0),
        "Put class 0 first, whichever class comes first in `labels`.": lambda x, y: [
            x[y == label].mean(0) for label in dict.fromkeys(y.tolist())
        ],
    },
)

PROTOTYPE_LOSS = Exercise(
    "prototype_loss",
    draw_queries,
    solution=lambda q, gold, c: F.cross_entropy(logits(q, c), gold),
    mistakes={
        "Square the distances.": lambda q, gold, c: F.cross_entropy(-cdist(q, c), gold),
        "Nearer must mean likelier: negate after you square.": lambda q, gold, c: F.cross_entropy(
            -logits(q, c), gold
        ),
        "Square the distances, and negate them.": lambda q, gold, c: F.cross_entropy(
            cdist(q, c), gold
        ),
        "Take the mean, not the sum.": lambda q, gold, c: F.cross_entropy(
            logits(q, c), gold, reduction="sum"
        ),
        "That is each query's loss. Now take the mean.": lambda q, gold, c: F.cross_entropy(
            logits(q, c), gold, reduction="none"
        ),
        "F.cross_entropy takes the softmax itself.": lambda q, gold, c: F.cross_entropy(
            logits(q, c).softmax(1), gold
        ),
        "That is the distance to the gold prototype. The others count too.": lambda q, gold, c: (
            squared_lengths(q - c[gold]).mean()
        ),
    },
)

HEAD_LOGITS = Exercise(
    "head_logits",
    draw_head,
    solution=lambda q, c: 2 * q @ c.T - squared_lengths(c),
    mistakes={
        "Add the bias.": lambda q, c: 2 * q @ c.T,
        "The weights are twice the prototypes.": lambda q, c: q @ c.T - squared_lengths(c),
        "The bias is negative.": lambda q, c: 2 * q @ c.T + squared_lengths(c),
        "Square the length in the bias.": lambda q, c: 2 * q @ c.T - c.norm(dim=1),
        "Each class has its own bias. Sum the squares along each row.": lambda q, c: (
            2 * q @ c.T - (c**2).sum()
        ),
        "That gives the same probabilities, but the head drops the query's own length.": logits,
        "That has a row per class. Give a row per query.": lambda q, c: (
            (2 * q @ c.T - squared_lengths(c)).T
        ),
    },
)
