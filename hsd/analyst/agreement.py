"""How far annotators agree, and where they do not."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from hsd.analyst.answers import Answers
from hsd.analyst.flagging import marks
from hsd.analyst.intervals import RESAMPLES, TAILS

# Jeffreys' prior for two annotators, as (yes votes, votes) and a weight for each. Without it,
# five texts with no disagreement would give an interval from 1 to 1.
PRIOR_VOTES, PRIOR_WEIGHTS = [(0, 2), (1, 2), (2, 2)], [0.5, 1, 0.5]


def agreement(answers: Answers, labels: Sequence[Any]) -> pd.DataFrame:
    """For each label, Krippendorff's alpha for "has it or not", with a 95% interval.

    `texts` were answered by several annotators. Some gave the label to `marked` of them, and all
    gave it to `unanimous`. Settling a disagreement does not change these figures.
    """
    shared = []
    for text in answers.by_text:
        votes = [v.label for v in answers.votes(text).values() if not v.predates(len(labels))]
        if len(votes) > 1:
            shared.append(marks(votes, labels))
    rows = []
    for place in range(len(labels)):
        votes_of_texts = [(own[:, place].sum(), len(own)) for own in shared]
        kinds, counts = np.unique(np.reshape(votes_of_texts, (-1, 2)), axis=0, return_counts=True)
        marked, unanimous = counts[kinds[:, 0] > 0].sum(), counts[kinds[:, 0] == kinds[:, 1]].sum()
        varies = marked > 0 and unanimous < len(shared)
        figures = _with_interval(kinds, counts) if varies else [np.nan] * 3
        rows.append([*figures, len(shared), marked, unanimous])
    columns = ["alpha", "low", "high", "texts", "marked", "unanimous"]
    return pd.DataFrame(rows, pd.Index(labels, name="label"), columns)


def disputed(answers: Answers, labels: int) -> list[str]:
    """The texts on which annotators differ, and that nobody has settled."""
    return [
        text
        for text in answers.by_text
        if text not in answers.settled
        and len({v.label for v in answers.votes(text).values() if not v.predates(labels)}) > 1
    ]


def _with_interval(kinds: np.ndarray, counts: np.ndarray) -> list[float]:
    """Alpha, and its interval by the Bayesian bootstrap over texts."""
    alpha = float(_alpha(kinds, counts))
    weights = np.random.default_rng(0).dirichlet([*counts, *PRIOR_WEIGHTS], RESAMPLES)
    drawn = _alpha(np.vstack([kinds, PRIOR_VOTES]), weights * counts.sum())
    low, high = np.quantile(drawn, TAILS)
    return [alpha, min(max(low, -1), alpha), max(high, alpha)]


def _alpha(kinds: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """1 - observed / expected disagreement, for `counts` of texts with these (yes votes, votes)."""
    yes, votes = kinds.T
    observed = counts @ (yes * (votes - yes) / (votes - 1))
    all_yes, all_votes = counts @ yes, counts @ votes
    return 1 - observed / (all_yes * (all_votes - all_yes) / (all_votes - 1))
