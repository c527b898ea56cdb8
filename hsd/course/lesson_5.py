"""The answers to lesson 5: the loss, the step and the schedule."""

from math import cos, pi
from typing import Any

import torch
import torch.nn.functional as F
from numpy.random import Generator
from torch import Tensor

from hsd.course.checking import Exercise
from hsd.course.inputs import between, classes, tensor, width


def draw_logits(random: Generator, texts: int) -> dict[str, Any]:
    count = width(random, texts)
    gold = torch.tensor(classes(random, texts, count))
    return {"logits": tensor(random, texts, count), "gold": gold}


def draw_step(random: Generator, texts: int) -> dict[str, Any]:
    count = 2 + texts % 2
    return {
        "weights": tensor(random, 5 - count, count).requires_grad_(),
        "vectors": tensor(random, texts, 5 - count),
        "gold": torch.tensor(classes(random, texts, count)),
        "rate": between(random, 0.2, 0.8),
    }


def draw_schedule(random: Generator, size: int) -> dict[str, Any]:
    """Progress keeps away from 0, 0.5 and 1, where a straight line meets the cosine."""
    progress = between(random, 0.1, 0.4) if size % 2 else between(random, 0.6, 0.9)
    return {"first": between(random, 3, 9), "last": between(random, 0.3, 2), "progress": progress}


def of_gold(table: Tensor, gold: Tensor) -> Tensor:
    return table[range(len(gold)), gold]


def gradient(weights: Tensor, vectors: Tensor, gold: Tensor) -> Tensor:
    return torch.autograd.grad(F.cross_entropy(vectors @ weights, gold), weights)[0]


def fall(angle: float) -> float:
    return (1 + cos(angle)) / 2


CROSS_ENTROPY = Exercise(
    "cross_entropy",
    draw_logits,
    solution=F.cross_entropy,
    mistakes={
        "Take the mean, not the sum.": lambda x, gold: F.cross_entropy(x, gold, reduction="sum"),
        "That is each text's loss. Now take the mean.": lambda x, gold: F.cross_entropy(
            x, gold, reduction="none"
        ),
        "The loss is minus the log.": lambda x, gold: -F.cross_entropy(x, gold),
        "That softmax runs down the columns. Take it along each row.": lambda x, gold: (
            -of_gold(x.log_softmax(0), gold).mean()
        ),
        "Take the log of each probability.": lambda x, gold: -of_gold(x.softmax(1), gold).mean(),
        "Take the logs first, and their mean after.": lambda x, gold: (
            -of_gold(x.softmax(1), gold).mean().log()
        ),
        "Logits become probabilities through a softmax.": lambda x, gold: -of_gold(x, gold).mean(),
        "That takes the softmax twice.": lambda x, gold: F.cross_entropy(x.softmax(1), gold),
        "[:, gold] picks whole columns. Pick one entry from each row.": lambda x, gold: (
            -x.log_softmax(1)[:, gold].mean()
        ),
        "That averages over all classes. Keep the gold one.": lambda x, gold: (
            -x.log_softmax(1).mean()
        ),
    },
)

STEP = Exercise(
    "step",
    draw_step,
    solution=lambda w, x, gold, rate: w - rate * gradient(w, x, gold),
    mistakes={
        "That goes uphill. Move against the gradient.": lambda w, x, gold, rate: (
            w + rate * gradient(w, x, gold)
        ),
        "That is only the change. Add it to the old weights.": lambda w, x, gold, rate: (
            -rate * gradient(w, x, gold)
        ),
        "Subtract that from the old weights.": lambda w, x, gold, rate: rate * gradient(w, x, gold),
        "Scale the gradient by the rate.": lambda w, x, gold, rate: w - gradient(w, x, gold),
        "The rate scales the gradient alone, not the weights.": lambda w, x, gold, rate: (
            rate * (w - gradient(w, x, gold))
        ),
        "Step by the gradient, not by the loss.": lambda w, x, gold, rate: (
            w - rate * F.cross_entropy(x @ w, gold)
        ),
        "The weights have not moved.": lambda w, x, gold, rate: w,
    },
)

COSINE = Exercise(
    "cosine",
    draw_schedule,
    solution=lambda first, last, p: last + (first - last) * fall(pi * p),
    mistakes={
        "That is a straight line.": lambda first, last, p: first + (last - first) * p,
        "That rises from `last` to `first`.": lambda first, last, p: (
            first + (last - first) * fall(pi * p)
        ),
        "Multiply the progress by pi.": lambda first, last, p: last + (first - last) * fall(p),
        "Divide 1 + cos by 2.": lambda first, last, p: last + (first - last) * 2 * fall(pi * p),
        "Halve all of 1 + cos, not the cosine alone.": lambda first, last, p: (
            last + (first - last) * (1 + cos(pi * p) / 2)
        ),
        "That ends at 0. It must end at `last`.": lambda first, last, p: first * fall(pi * p),
        "That starts above `first`. It falls by first - last.": lambda first, last, p: (
            last + first * fall(pi * p)
        ),
        "Now add `last`.": lambda first, last, p: (first - last) * fall(pi * p),
    },
)
