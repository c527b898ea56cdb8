"""Which text to ask about next, so that few labels go far."""

from typing import Any

import numpy as np
from sklearn.base import clone

from hsd.models.definitions.classifier import DefinitionClassifier
from hsd.models.definitions.kernel import Reading

RANDOM_EVERY = 5  # the randomly drawn texts are what the learning curve is measured on
RESCORED = 1000  # per update: this many of the most wanted texts, and as many others in turn
SHARE_POOL = 1000


class Chooser:
    """The classes take turns, the one with the fewest examples first.

    A class with under a handful asks for the text likeliest to belong to it. After that it asks
    for the text that the model is least sure belongs to it or not. `given` counts the labels that
    came with the texts.
    """

    def __init__(
        self, model: DefinitionClassifier, texts: Reading, seed: int, given: int = 0
    ) -> None:
        self.model, self.texts, self.given = clone(model), texts, given
        self.classes = self.model.classes_
        self.order = np.random.default_rng(seed).permutation(len(texts.vectors))
        self._pool, self._turn = texts.take(self.order[:SHARE_POOL]), 0
        self.fit(self.model, {})
        self.chances = self.decisive(self.model, np.arange(len(self.order)))

    def next(self, answers: dict[int, int]) -> int | None:
        """The row to ask about. `answers` has each asked row's class number, or -1 if skipped."""
        open_rows = self.order[~np.isin(self.order, list(answers))]
        if not len(open_rows):
            return None
        if len(answers) % RANDOM_EVERY == 0:
            return int(open_rows[0])
        counts = np.bincount([c for c in answers.values() if c >= 0], minlength=len(self.classes))
        # Every other question goes round all classes, or one that never occurs would take them all.
        wanted = counts.argmin() if len(answers) % 2 else len(answers) // 2 % len(counts)
        margins = self._margins()[open_rows, wanted]
        return int(open_rows[margins.argmax() if counts[wanted] < 5 else abs(margins).argmin()])

    def learn(self, answers: dict[int, int]) -> None:
        """Refit, and rescore a bounded part of the pool, so that its size does not slow this."""
        self.fit(self.model, answers)
        doubt = abs(self._margins()).min(axis=1)
        doubt[list(answers)] = np.inf
        in_turn = self.order.take(range(self._turn, self._turn + RESCORED), mode="wrap")
        self._turn += RESCORED
        rows = np.union1d(np.argsort(doubt)[:RESCORED], in_turn)
        self.chances[rows] = self.decisive(self.model, rows)

    def sample(self, answers: dict[int, int]) -> np.ndarray:
        """The labelled rows at the start of the random order: a fair sample, however they came."""
        asked = np.append(np.isin(self.order, list(answers)), False)
        return np.array([row for row in self.order[: asked.argmin()] if answers[row] >= 0], int)

    def fit(self, model: Any, answers: dict[int, int]) -> Any:
        rows = np.array([row for row, answer in answers.items() if answer >= 0], int)
        targets = np.array([answers[row] for row in rows], int)
        return model.fit_reading(self.texts.take(rows), self.classes[targets])

    def decisive(self, model: Any, rows: np.ndarray) -> np.ndarray:
        """The probabilities that the model decides by."""
        parts = np.array_split(rows, len(rows) // 2048 + 1)
        found = np.concatenate([model.predict_reading(self.texts.take(part)) for part in parts])
        found /= model.shares_**model.class_balance
        return found / found.sum(axis=1, keepdims=True)

    def _margins(self) -> np.ndarray:
        """How far each class is ahead of the best other one."""
        second, best = np.sort(self.chances, axis=1)[:, -2:].T[..., None]
        return self.chances - np.where(self.chances == best, second, best)
