"""The answers to lesson 1: votes and agreement."""

from typing import Any

import numpy as np
from numpy.random import Generator

from hsd.course.checking import Exercise
from hsd.course.inputs import width


def draw_votes(random: Generator, posts: int) -> dict[str, Any]:
    """The posts have different numbers of annotators, and no tie for the most votes."""
    votes = random.integers(0, 4, (posts, width(random, posts)))
    winners = random.integers(0, votes.shape[1], posts)
    votes[range(posts), winners] = votes.max(axis=1) + random.integers(2, 4, posts)
    return {"votes": votes}


def agreeing_pairs(votes: np.ndarray) -> np.ndarray:
    return (votes * (votes - 1)).sum(axis=1)


def all_pairs(votes: np.ndarray) -> np.ndarray:
    return votes.sum(axis=1) * (votes.sum(axis=1) - 1)


def agreement(votes: np.ndarray) -> np.ndarray:
    return agreeing_pairs(votes) / all_pairs(votes)


def shares(votes: np.ndarray) -> np.ndarray:
    return votes.sum(axis=0) / votes.sum()


def chance(votes: np.ndarray) -> float:
    return (shares(votes) ** 2).sum()


def beyond(observed: Any, by_chance: Any) -> Any:
    return (observed - by_chance) / (1 - by_chance)


MAJORITY = Exercise(
    "majority",
    draw_votes,
    solution=lambda votes: votes.argmax(axis=1),
    mistakes={
        "That finds a post for each label. Look along each row.": lambda v: v.argmax(axis=0),
        "That searches the whole table at once. Give an axis.": lambda v: v.argmax(),
        "That is how many votes won. Return which column has them.": lambda v: v.max(axis=1),
        "That is the column with the fewest votes.": lambda v: v.argmin(axis=1),
        "Number the columns from 0.": lambda v: v.argmax(axis=1) + 1,
    },
)

AGREEMENT = Exercise(
    "agreement",
    draw_votes,
    solution=agreement,
    mistakes={
        "Nobody is paired with themselves: subtract 1 above the line and below it.": lambda v: (
            (v**2).sum(axis=1) / v.sum(axis=1) ** 2
        ),
        "Above the line, each count is multiplied by itself less 1.": lambda v: (
            (v**2).sum(axis=1) / all_pairs(v)
        ),
        "Below the line, n is multiplied by n - 1.": lambda v: (
            agreeing_pairs(v) / v.sum(axis=1) ** 2
        ),
        "Put brackets around n * (n - 1), or Python divides by n alone.": lambda v: (
            agreeing_pairs(v) / v.sum(axis=1) * (v.sum(axis=1) - 1)
        ),
        "The sum above the line covers all posts. Sum each row.": lambda v: (
            agreeing_pairs(v).sum() / all_pairs(v)
        ),
        "That is the majority's share of the votes. Count pairs of annotators.": lambda v: (
            v.max(axis=1) / v.sum(axis=1)
        ),
        "That is the mean over the posts. Return each post's.": lambda v: agreement(v).mean(),
    },
)

KAPPA = Exercise(
    "kappa",
    draw_votes,
    solution=lambda votes: beyond(agreement(votes).mean(), chance(votes)),
    mistakes={
        "That is the mean agreement, with chance still in it.": lambda v: agreement(v).mean(),
        "Now divide by 1 minus chance.": lambda v: agreement(v).mean() - chance(v),
        "Average the posts' agreement, to get one number.": lambda v: beyond(
            agreement(v), chance(v)
        ),
        "Take the mean of the posts' agreement, not the sum.": lambda v: beyond(
            agreement(v).sum(), chance(v)
        ),
        "Chance is the sum of the squared shares, not their mean.": lambda v: beyond(
            agreement(v).mean(), (shares(v) ** 2).mean()
        ),
        "Add up the squared shares, to get one chance.": lambda v: beyond(
            agreement(v).mean(), shares(v) ** 2
        ),
        "That chance holds only if all labels are equally common. Use `shares`.": lambda v: beyond(
            agreement(v).mean(), 1 / v.shape[1]
        ),
    },
    builds_on=[AGREEMENT],
)
