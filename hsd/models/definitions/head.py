"""From a text's features to probabilities: the definitions, then the examples, then the shares.

    p(c | x)  is proportional to  balanced(c | x) prior_c

With one label for each text, that is one choice among all the labels. With several, each rule is a
choice of its own between "no", which scores zero, and "yes".
"""

from dataclasses import dataclass

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from hsd.models.definitions.examples import Examples, Lesson
from hsd.models.definitions.kernel import Kernel, Reading
from hsd.models.definitions.meanings import Meanings

PRIOR_EXAMPLES = 5  # a handful of labels is weak evidence of the class shares
MATCHING_STEPS = 100


@dataclass
class Choice:
    prior: Tensor
    shares: Tensor  # how common each class is taken to be. It equals `prior` unless the user says
    examples: Examples | None = None

    @classmethod
    def fit(cls, lesson: Lesson | None, targets: np.ndarray, scores: Tensor) -> Choice:
        counts = torch.from_numpy(np.bincount(targets, minlength=scores.shape[1])).double()
        counts[counts == 0] = counts.max()  # a class that nobody labelled is not thereby rare
        shares = F.normalize(counts + PRIOR_EXAMPLES, p=1, dim=0)
        return cls(shares, shares, Examples.fit(lesson, targets, scores) if lesson else None)

    def match(self, balanced: Tensor) -> None:
        """Set the prior under which these texts' mean probabilities are the `shares`."""
        for _ in range(MATCHING_STEPS):
            found = F.normalize(balanced * self.prior, p=1).mean(0).clamp(min=1e-9)
            self.prior = F.normalize(self.prior * self.shares / found, p=1, dim=0)


@dataclass
class Head:
    choices: list[Choice]
    meanings: Meanings | None = None
    kernel: Kernel | None = None

    @classmethod
    def fit(
        cls,
        meanings: Meanings | None,
        texts: Reading,
        targets: np.ndarray,
        count: int,
        centre: np.ndarray,
        seed: int,
    ) -> Head:
        """`targets` has a class number for each text, or a 0 or 1 for each text and rule."""
        per_rule = targets.ndim == 2
        # Sampling by one rule's labels would let that rule change another's score.
        strata = np.zeros(len(texts), int) if per_rule else targets
        lesson = Lesson(texts, strata, centre, seed) if len(texts) else None
        scores = _scores(meanings, texts, count, per_rule)
        columns = targets.T if per_rule else [targets]
        choices = [Choice.fit(lesson, *own) for own in zip(columns, scores, strict=True)]
        return cls(choices, meanings, lesson.kernel if lesson else None)

    def assume(self, shares: Tensor, pool: Reading, per_rule: bool, keep_priors: bool) -> None:
        """Give each choice its row of `shares`: exactly over a pool, or else by Bayes' rule."""
        in_pool = self.balanced(pool, per_rule)
        for choice, own, balanced in zip(self.choices, shares, in_pool, strict=True):
            if own.isnan().any():  # a rule whose share is not known
                continue
            choice.shares = own
            if len(pool):
                choice.match(balanced)
            elif not (keep_priors and choice.examples):
                choice.prior = own

    def probabilities(self, texts: Reading, per_rule: bool) -> np.ndarray:
        """(texts, labels)"""
        balanced = zip(self.choices, self.balanced(texts, per_rule), strict=True)
        chances = [F.normalize(own * choice.prior, p=1) for choice, own in balanced]
        return (torch.stack(chances, 1)[:, :, 1] if per_rule else chances[0]).numpy()

    def balanced(self, texts: Reading, per_rule: bool) -> list[Tensor]:
        """For each choice, the probabilities if its classes were equally common."""
        count = len(self.choices) if per_rule else len(self.choices[0].prior)
        scores = _scores(self.meanings, texts, count, per_rule)
        chances = [own.softmax(1) for own in scores]
        if self.kernel:
            near, ngrams = self.kernel(texts), self.kernel.tf_idf(texts)
            chances = [
                choice.examples.correct(alone, own, near, ngrams) if choice.examples else alone
                for choice, alone, own in zip(self.choices, chances, scores, strict=True)
            ]
        return [own.double() for own in chances]


def _scores(meanings: Meanings | None, texts: Reading, count: int, per_rule: bool) -> list[Tensor]:
    """For each choice, the (texts, classes) scores of the definitions."""
    scores = meanings.scores(texts) if meanings else torch.zeros(len(texts), count)
    return [F.pad(rule[:, None], (1, 0)) for rule in scores.T] if per_rule else [scores]
