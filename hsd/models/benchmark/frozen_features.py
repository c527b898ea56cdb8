"""Logistic regression on a frozen transformer's mean token."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

import numpy as np
from pydantic import NonNegativeInt, PositiveFloat, PositiveInt
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.validation import check_is_fitted

from hsd.models.estimator import (
    Share,
    TextClassifier,
    as_texts,
    labelled,
    logistic_regression,
    settings,
)
from hsd.nn import hub
from hsd.nn.trunk import last_layer

ROWS_AT_ONCE = 512


@settings
class FrozenFeatures(TextClassifier):
    """The encoder reads each text once, and its output is cached, so further folds cost seconds."""

    encoder: str | Path = "FacebookAI/roberta-base"
    max_length: PositiveInt = 128
    C: PositiveFloat = 0.01
    class_balance: Share = 0.5
    random_state: NonNegativeInt | None = 0

    def weights_used(self) -> dict[str, str | Path | None]:
        return {"encoder": self.encoder}

    def fit(self, texts: Iterable[str], labels: Iterable[Any]) -> Self:
        self._check_settings()
        rows, targets, classes = labelled(texts, labels)
        weights = (np.bincount(targets) * len(classes) / len(rows)) ** -self.class_balance
        head = logistic_regression(
            C=self.C,
            class_weight=dict(enumerate(weights)),
            max_iter=500,
            random_state=self.random_state,
        )
        self.head_ = make_pipeline(StandardScaler(), head).fit(self._features(rows), targets)
        self.classes_ = classes
        return self

    def predict_proba(self, texts: Iterable[str]) -> np.ndarray:
        check_is_fitted(self)
        rows = as_texts(texts)
        if not rows:
            return np.empty((0, len(self.classes_)))
        return self.head_.predict_proba(self._features(rows)).astype(float)

    def _features(self, texts: list[str]) -> np.ndarray:
        name, means = str(self.encoder), []
        longest = min(self.max_length, hub.model(name).config.max_position_embeddings - 2)
        tokens = hub.tokenizer(name)(texts, truncation=True, max_length=longest)["input_ids"]
        for start in range(0, len(tokens), ROWS_AT_ONCE):
            means += [
                part.mean(0) for part in last_layer(name, tokens[start : start + ROWS_AT_ONCE])
            ]
        return np.stack(means)
