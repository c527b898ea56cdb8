"""RoBERTa_binary: first learn offensive against not offensive on all training corpora pooled."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Self

import numpy as np
from pydantic import NonNegativeFloat, PositiveInt

from hsd.errors import HsdError
from hsd.models.checkpoints import PRETRAINING_SEED
from hsd.models.estimator import Source, settings
from hsd.models.method import Method, SoftmaxHead
from hsd.nn.network import Network
from hsd.nn.training import Record, classification_backward, shuffled_batches, train

if TYPE_CHECKING:
    from hsd.data import Corpus


def pooled_binary(corpora: Sequence["Corpus"]) -> tuple[list[str], np.ndarray]:
    """All training texts, with 0 for a corpus's neutral label and 1 for every other."""
    if lacking := [corpus.name for corpus in corpora if corpus.neutral is None]:
        raise HsdError(f"RoBERTa_binary needs a neutral label in each corpus. {lacking} have none.")
    texts = [text for corpus in corpora for text in corpus.train[:]["text"]]
    offensive = [label != c.neutral for c in corpora for label in c.train[:]["label"]]
    return texts, np.array(offensive, dtype=np.int64)


@settings
class RoBERTaBinary(SoftmaxHead, Method):
    """`fit` keeps the pretrained encoder and dense layer, under a new output layer."""

    pretrain_epochs: PositiveInt = 3
    pretrain_learning_rate: NonNegativeFloat = 2e-5

    @property
    def pretrains_on(self) -> Source:
        return "other corpora"

    def pretrain(self, corpora: Sequence["Corpus"]) -> Self:
        def learn(network: Network, resume: Path | None) -> list[Record]:
            texts, targets = pooled_binary(corpora)
            inputs = network.reader.prepare(texts)

            def backward(rows: np.ndarray) -> Record:
                logits = network([inputs[row] for row in rows])
                return classification_backward(logits, targets[rows])

            seed = PRETRAINING_SEED
            batches = shuffled_batches(len(texts), self.batch_size, self.pretrain_epochs, seed)
            rates = {network: self.pretrain_learning_rate}
            return train(rates, batches, backward, seed=seed, resume=resume, title="pretraining")

        return self.pretrained(corpora, learn)
