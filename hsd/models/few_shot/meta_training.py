"""Meta-training: one optimizer step per episode, each drawn from one of the training corpora."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

import numpy as np
import torch
from pydantic import NonNegativeFloat, NonNegativeInt, PositiveInt
from sklearn.base import clone
from torch import Tensor

from hsd import samplers
from hsd.models.estimator import settings
from hsd.nn import hardware
from hsd.nn.checkpoints import PRETRAINING_SEED, pretrained
from hsd.nn.encoder import Input
from hsd.nn.network import Network, Reader, Term
from hsd.nn.training import Record, train

if TYPE_CHECKING:
    from hsd.data import Corpus


class Task(NamedTuple):
    support: list[Input]
    support_targets: Tensor
    query: list[Input]
    query_targets: Tensor


class Domain:
    """A training corpus, from which episodes are cut."""

    def __init__(self, corpus: "Corpus") -> None:
        rows = corpus.train[:]
        self.name, self.texts, self.labels = corpus.name, rows["text"], rows["label"]
        self.terms = [Term(label, corpus.definitions[label]) for label in self.labels]

    def task(self, episode: samplers.Episode, reader: Reader, label_queries: bool = True) -> Task:
        def read(rows: np.ndarray, with_labels: bool) -> list[Input]:
            terms = [self.terms[row] for row in rows.flat] if with_labels else None
            return reader.prepare([self.texts[row] for row in rows.flat], terms)

        classes, shots = episode.support.shape
        targets = torch.arange(classes, device=hardware.device()).repeat_interleave(shots)
        support, query = read(episode.support, True), read(episode.query, label_queries)
        return Task(support, targets, query, targets)


@settings
class MetaTraining:
    """Gives a `Method` its `pretrain`. The method supplies `_meta_backward`.

    Each of `meta_episodes` episodes draws its K from `meta_shots`. With no episodes, the method
    is its own untrained control.
    """

    pretrains_on: ClassVar[Any] = "other corpora"

    meta_episodes: NonNegativeInt = 1500
    meta_shots: Sequence[PositiveInt] = (16, 32, 64, 128)
    meta_learning_rate: NonNegativeFloat = 5e-5

    def pretrain(self: Any, corpora: Sequence["Corpus"]) -> Any:
        """Meta-train on the corpora's train splits. A stopped run carries on where it was."""
        if not self.meta_episodes:
            return clone(self).set_params(checkpoint=None)

        def learn(network: Network, resume: Path) -> list[Record]:
            domains = [Domain(corpus) for corpus in corpora]
            labels = [domain.labels for domain in domains]
            drawn = samplers.episodes(labels, self.meta_episodes, self.meta_shots, PRETRAINING_SEED)

            def backward(step: int) -> Record:
                episode = drawn[step]
                record = self._meta_backward(network, domains, episode, step)
                shots = episode.support.shape[1]
                return record | {"corpus": domains[episode.domain].name, "shots": shots}

            return train(
                self._rates(network, stage="meta_"),
                range(len(drawn)),
                backward,
                seed=PRETRAINING_SEED,
                resume=resume,
                title=f"meta-training {type(self).__name__}",
            )

        return pretrained(self, corpora, learn)


@contextmanager
def restored(weights: Sequence[Tensor]) -> Iterator[None]:
    """Let the block change `weights`, and put them back afterwards. Gradients stay."""
    originals = [weight.detach().clone() for weight in weights]
    yield
    for weight, original in zip(weights, originals, strict=True):
        weight.detach().copy_(original)


def descend(weights: Sequence[Tensor], gradients: Sequence[Tensor | None], rate: float) -> None:
    """One step of plain gradient descent, outside autograd."""
    for weight, gradient in zip(weights, gradients, strict=True):
        if gradient is not None:
            weight.detach().sub_(gradient, alpha=rate)
