"""The answers to lesson 4: token embeddings, recurrence and mixing."""

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from numpy.random import Generator
from torch import Tensor

from hsd.course.checking import Exercise
from hsd.course.inputs import classes, tensor, width


def draw_states(random: Generator, positions: int) -> dict[str, Any]:
    """The token occurs more than once, and its id is a valid position too."""
    ids = torch.tensor(classes(random, positions, 3)) + positions % 2
    states = tensor(random, positions, width(random, positions))
    return {"token": int(ids.mode().values), "ids": ids, "states": states}


def draw_sequence(random: Generator, size: int) -> dict[str, Any]:
    """Small weights, so that tanh does not flatten the differences between answers."""
    hidden = 2 + size % 2
    return {
        "words": tensor(random, size - 1, 5 - hidden),
        "w": tensor(random, hidden, 5 - hidden) / 2,
        "u": tensor(random, hidden, hidden) / 2,
    }


def draw_mix(random: Generator, size: int) -> dict[str, Any]:
    primary, auxiliary = tensor(random, 2, size - 1)
    return {"primary": primary, "auxiliary": auxiliary, "alpha": tensor(random, 2)}


def read(words: Tensor, w: Tensor, u: Tensor, squash: Callable[..., Tensor] = torch.tanh) -> Tensor:
    state = torch.zeros(len(u))
    for word in words:
        state = squash(w @ word + u @ state)
    return state


def weighted(primary: Tensor, auxiliary: Tensor, weights: Tensor) -> Tensor:
    return weights[0] * primary + weights[1] * auxiliary


EMBEDDING = Exercise(
    "embedding",
    draw_states,
    solution=lambda token, ids, states: states[ids == token].mean(dim=0),
    mistakes={
        "Take the mean, not the sum.": lambda t, ids, states: states[ids == t].sum(dim=0),
        "Those are the right rows. Now average them.": lambda t, ids, states: states[ids == t],
        "That averages within each row. Average the rows with each other.": lambda t, ids, states: (
            states[ids == t].mean(dim=1)
        ),
        "That averages all their numbers. Give a dim.": lambda t, ids, states: states[
            ids == t
        ].mean(),
        "That averages every position. Keep the token's.": lambda t, ids, states: states.mean(0),
        "`token` is an id to find in `ids`, not a position.": lambda t, ids, states: states[t],
        "That is only its first occurrence.": lambda t, ids, states: states[ids == t][0],
        "Divide by how often the token occurs, not by all positions.": lambda t, ids, states: (
            states[ids == t].sum(dim=0) / len(ids)
        ),
    },
)

READ = Exercise(
    "read",
    draw_sequence,
    solution=read,
    mistakes={
        "The state must carry over from word to word.": lambda x, w, u: read(x[-1:], w, u),
        "That stops after one word. Is `return` inside the loop?": lambda x, w, u: read(
            x[:1], w, u
        ),
        "That stops before the last word.": lambda x, w, u: read(x[:-1], w, u),
        "Read the first word first.": lambda x, w, u: read(x.flip(0), w, u),
        "Pass each new state through tanh.": partial(read, squash=lambda state: state),
        "Squash with tanh, not the sigmoid.": partial(read, squash=torch.sigmoid),
        "The order of a matrix product matters: u @ state.": lambda x, w, u: read(x, w, u.T),
        "Multiply the old state by u.": lambda x, w, u: read(x, w, torch.eye(len(u))),
    },
)

MIX = Exercise(
    "mix",
    draw_mix,
    solution=lambda primary, auxiliary, alpha: weighted(primary, auxiliary, alpha.softmax(0)),
    mistakes={
        "Pass alpha through a softmax first.": weighted,
        "The primary encoder's weight comes first.": lambda p, a, alpha: weighted(
            a, p, alpha.softmax(0)
        ),
        "Use a softmax. Sigmoids do not sum to 1.": lambda p, a, alpha: weighted(
            p, a, alpha.sigmoid()
        ),
        "Divide the exponentials by their sum.": lambda p, a, alpha: weighted(p, a, alpha.exp()),
        "That is an even mix, whatever alpha is.": lambda p, a, alpha: (p + a) / 2,
        "0.9 and 0.1 weigh the losses. The mix uses alpha.": lambda p, a, alpha: 0.9 * p + 0.1 * a,
    },
)
