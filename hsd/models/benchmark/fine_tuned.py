"""BERT or RoBERTa fine-tuned on a whole training fold, as the benchmarking system does it."""

from pathlib import Path

import numpy as np
import torch
from pydantic import NonNegativeFloat, NonNegativeInt, PositiveFloat

from hsd.models.estimator import Share, settings
from hsd.models.method import KeepsPooler, Method, SoftmaxHead
from hsd.models.table import BERT
from hsd.nn.network import Network, Term
from hsd.nn.training import (
    Record,
    class_weights,
    classification_backward,
    shuffled_batches,
    train,
)


@settings
class WholeFold(SoftmaxHead):
    """With `frozen_epochs`, the head first learns alone, and the encoder is unfrozen after that."""

    frozen_epochs: NonNegativeInt = 0
    frozen_learning_rate: NonNegativeFloat = 1e-3
    min_learning_rate: NonNegativeFloat = 0.0
    max_gradient_norm: PositiveFloat | None = 1.0
    class_balance: Share = 0.5

    def fine_tune(
        self, network: Network, texts: list[str], targets: np.ndarray, terms: list[Term], seed: int
    ) -> list[Record]:
        inputs, history = network.reader.prepare(texts), []
        if self.frozen_epochs:
            with torch.no_grad():
                vectors = network.reader(inputs)
            weights = class_weights(targets, self.class_balance)

            def backward(rows: np.ndarray) -> Record:
                logits = network.head(vectors[rows])
                return classification_backward(logits, targets[rows], per_class=weights)

            batches = shuffled_batches(len(texts), self.batch_size, self.frozen_epochs, seed)
            history = train({network.head: self.frozen_learning_rate}, batches, backward, seed=seed)
        return history + self.train_on(
            network, inputs, targets, seed, self.class_balance, self.max_gradient_norm
        )


@settings
class FineTuned(WholeFold, Method):
    """Any encoder, under a new classification head."""


@settings
class FineTunedBERT(KeepsPooler, WholeFold, Method):
    """The same, under the head that BERT was pretrained with."""

    encoder: str | Path = BERT
