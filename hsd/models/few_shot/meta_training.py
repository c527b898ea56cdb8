"""Meta-training: one optimizer step per episode, each drawn from one of the training corpora."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import numpy as np
import torch
from pydantic import NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt
from sklearn.base import clone
from torch import Tensor

from hsd import samplers
from hsd.models.checkpoints import PRETRAINING_SEED
from hsd.models.estimator import Source, settings
from hsd.models.method import Part
from hsd.nn import hardware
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

    def task(
        self,
        episode: samplers.Episode,
        reader: Reader,
        label_queries: bool = True,
        label_support: bool = True,
    ) -> Task:
        def read(rows: np.ndarray, with_labels: bool) -> list[Input]:
            terms = [self.terms[row] for row in rows.flat] if with_labels else None
            return reader.prepare([self.texts[row] for row in rows.flat], terms)

        classes, shots = episode.support.shape
        targets = torch.arange(classes, device=hardware.device()).repeat_interleave(shots)
        support, query = read(episode.support, label_support), read(episode.query, label_queries)
        return Task(support, targets, query, targets)


@settings
class MetaTraining(Part):
    """Pretrains on `meta_episodes` episodes, each of which draws its K from `meta_shots`.

    With no episodes, the method is its own untrained control. A longer gradient is scaled down to
    `meta_max_norm`, since one huge step can leave the encoder giving every text the same vector.
    """

    meta_episodes: NonNegativeInt = 1500
    meta_shots: Sequence[PositiveInt] = (16, 32, 64, 128)
    meta_learning_rate: NonNegativeFloat = 5e-5
    meta_max_norm: PositiveFloat | None = 1.0

    @property
    def pretrains_on(self) -> Source | None:
        return "other corpora" if self.meta_episodes else None

    def pretrain(self, corpora: Sequence["Corpus"]) -> Self:
        """Meta-train on the corpora's train splits. A stopped run carries on where it was."""
        if not self.meta_episodes:
            return clone(self).set_params(checkpoint=None)

        def learn(network: Network, resume: Path | None) -> list[Record]:
            domains = [Domain(corpus) for corpus in corpora]
            labels = [domain.labels for domain in domains]
            drawn = samplers.episodes(labels, self.meta_episodes, self.meta_shots, PRETRAINING_SEED)

            def backward(step: int) -> Record:
                episode = drawn[step]
                record = self.episode_backward(network, domains, episode, step)
                shots = episode.support.shape[1]
                return record | {"corpus": domains[episode.domain].name, "shots": shots}

            return train(
                self.meta_rates(network),
                range(len(drawn)),
                backward,
                seed=PRETRAINING_SEED,
                max_norm=self.meta_max_norm,
                resume=resume,
                title=f"meta-training {type(self).__name__}",
            )

        return self.pretrained(corpora, learn)

    @classmethod
    def from_shared(cls, given: Mapping[str, Any]) -> Self:
        """This method with those of another's settings that it has too."""
        return cls(**{name: given[name] for name in given.keys() & cls().get_params()})

    def with_checkpoint_of(self, method: type["MetaTraining"], corpora: Sequence["Corpus"]) -> Self:
        """A copy that starts from another method, meta-trained with the settings that both have."""
        other = method.from_shared(self.pretraining_settings())
        return clone(self).set_params(checkpoint=other.pretrain(corpora).checkpoint)

    def meta_rates(self, network: Network) -> dict[Any, float]:
        """The modules that meta-training trains, each with its learning rate."""
        return {network.reader.encoder: self.meta_learning_rate}

    def episode_backward(
        self, network: Network, domains: list[Domain], episode: samplers.Episode, step: int
    ) -> Record:
        """Leave the gradient of a whole step on the network."""
        domain = domains[episode.domain]
        task = domain.task(episode, network.reader, self.labels_queries, self.labels_support)
        return self.task_backward(network, task)

    def task_backward(self, network: Network, task: Task) -> Record:
        """Leave the gradient of one task's loss on the network, and report that "loss"."""
        raise NotImplementedError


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
