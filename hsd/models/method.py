"""Fitting and predicting, for every method that trains a transformer."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
import torch
from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt
from sklearn.utils.validation import check_is_fitted
from torch import Tensor, nn

from hsd.errors import HsdError
from hsd.models.estimator import TextClassifier, as_seed, as_texts, labelled, settings
from hsd.nn import checkpoints, hardware
from hsd.nn.encoder import Encoder
from hsd.nn.network import ClassificationHead, Network, Reader, Term
from hsd.nn.training import (
    Record,
    class_weights,
    classification_backward,
    shuffled_batches,
    train,
)

# One rate, or a rate per K: each entry holds from its K up to the next.
Rate = NonNegativeFloat | Annotated[dict[int, NonNegativeFloat], Field(min_length=1)]

PREDICTION_ROWS = 2048


@settings
class Method(TextClassifier):
    """Fine-tunes a network on the given examples. The defaults are Table 4 of Define Your Terms.

    A method overrides `_reader`, `_head` or `_fine_tune`, and adds `pretrain` if it first learns
    from other texts. `trainable_layers` trains only that many top layers, over a cached trunk.
    `checkpoint` names the weights that `pretrain` saved, and every `fit` starts again from them.
    """

    pretrains_on: ClassVar[Literal["other corpora", "own texts"] | None] = None

    encoder: str | Path = "FacebookAI/roberta-base"
    trainable_layers: PositiveInt | None = None
    max_length: PositiveInt = 128
    epochs: NonNegativeInt = 3
    batch_size: PositiveInt = 16
    learning_rate: Rate = 2e-5
    min_learning_rate: NonNegativeFloat = 1e-5
    checkpoint: str | Path | None = None
    random_state: NonNegativeInt | None = 0

    @property
    def checkpoint_file(self) -> Path | None:
        return None if self.checkpoint is None else Path(self.checkpoint)

    def weights_used(self) -> dict[str, str | Path | None]:
        return {"encoder": self.encoder, "checkpoint": self.checkpoint_file}

    def fit(self, texts: Iterable[str], labels: Iterable[Any]) -> Self:
        self._check_settings()
        rows, targets, classes = labelled(texts, labels)
        terms = self._terms(classes.tolist())
        seed = as_seed(self.random_state)
        network = self._network(len(classes), seed)
        if self.checkpoint_file:
            checkpoints.load(network, self.checkpoint_file)
        self.history_ = self._fine_tune(network, rows, targets, terms, seed)
        self.classes_, self.network_ = classes, network
        return self

    def predict_proba(self, texts: Iterable[str]) -> np.ndarray:
        check_is_fitted(self)
        with torch.no_grad():
            parts = [self.network_.head(part).cpu().double() for part in self._vectors(texts)]
        return torch.cat(parts).softmax(1).numpy()

    def embed(self, texts: Iterable[str]) -> np.ndarray:
        """The vector that the head sees for each text."""
        check_is_fitted(self)
        return torch.cat([part.cpu() for part in self._vectors(texts)]).numpy()

    def _reader(self, encoder: Encoder) -> Reader:
        return Reader(encoder)

    def _head(self, size: int, classes: int) -> nn.Module:
        return ClassificationHead(size, classes)

    def _fine_tune(
        self, network: Network, texts: list[str], targets: np.ndarray, terms: list[Term], seed: int
    ) -> list[Record]:
        """Minimise cross-entropy over shuffled batches."""
        gold = [terms[target] for target in targets] if self._labels_queries() else None
        inputs = network.reader.prepare(texts, gold)
        weights = class_weights(targets, getattr(self, "class_balance", 0))

        def backward(rows: np.ndarray) -> Record:
            logits = network([inputs[row] for row in rows])
            return classification_backward(logits, targets[rows], per_class=weights)

        batches = shuffled_batches(len(texts), self.batch_size, self.epochs, seed)
        rates = self._rates(network, k=np.bincount(targets).min())
        max_norm = getattr(self, "max_gradient_norm", None)
        return train(
            rates, batches, backward, seed=seed, min_rate=self.min_learning_rate, max_norm=max_norm
        )

    def _network(self, classes: int, seed: int) -> Network:
        encoder = Encoder(str(self.encoder), self.trainable_layers, self.max_length)
        with hardware.seeded(seed):
            network = Network(self._reader(encoder), self._head(encoder.size, classes))
        return network.to(hardware.device()).eval()

    def _rates(self, network: Network, k: int = 0, stage: str = "") -> dict[nn.Module, float]:
        """The learning rate of each part that this method has a rate for."""
        parts = {
            f"{stage}learning_rate": network.reader.encoder,
            f"{stage}attention_learning_rate": getattr(network.reader, "attention", None),
            f"{stage}head_learning_rate": network.head,
        }
        return {
            part: rate_at(getattr(self, name), k)
            for name, part in parts.items()
            if part is not None and hasattr(self, name)
        }

    def _labels_queries(self) -> bool:
        """Methods that read labels add `labels_on`, which can keep them from query texts."""
        return getattr(self, "labels_on", "all") == "all"

    def _terms(self, labels: Sequence[Any]) -> list[Term]:
        if not hasattr(self, "definitions"):
            return [Term(str(label), "") for label in labels]
        given = {str(label): text for label, text in (self.definitions or {}).items()}
        if undefined := [label for label in labels if str(label) not in given]:
            raise HsdError(f"{type(self).__name__} needs `definitions` for {undefined}.")
        return [Term(str(label), given[str(label)]) for label in labels]

    @torch.no_grad()
    def _vectors(self, texts: Iterable[str]) -> Iterator[Tensor]:
        rows, reader = as_texts(texts), self.network_.reader
        yield torch.empty(0, reader.encoder.size, device=hardware.device())
        for start in range(0, len(rows), PREDICTION_ROWS):
            yield reader(reader.prepare(rows[start : start + PREDICTION_ROWS]))


def rate_at(rate: Rate, k: int) -> float:
    if not isinstance(rate, Mapping):
        return rate
    return rate[max((shots for shots in rate if shots <= k), default=min(rate))]
