"""ProtoNet (Snell et al. 2017): a text takes the label of the nearest class mean.

c_k      = mean of f(x) over the support texts of class k        (equation 1)
p(k | x) = softmax over k of -d(f(x), c_k)                       (equation 2)
"""

from collections.abc import Callable, Iterator
from math import ceil
from typing import Literal

import numpy as np
import torch
import torch.nn.functional as F
from pydantic import NonNegativeFloat, NonNegativeInt, PositiveInt
from sklearn.base import clone
from torch import Tensor, nn

from hsd.models.estimator import FitOnly, settings
from hsd.models.few_shot.meta_training import MetaTraining, Task
from hsd.models.method import Method, Part, Rate
from hsd.nn import hardware
from hsd.nn.network import Network, Term
from hsd.nn.training import Record, classification_backward, train

Distance = Literal["squared", "plain"]


def class_means(vectors: Tensor, targets: Tensor) -> Tensor:
    """(texts, hidden) vectors to (classes, hidden) class means."""
    members = F.one_hot(targets).T.to(vectors.dtype)
    return members @ vectors / members.sum(1, keepdim=True)


class NearestPrototype(nn.Module):
    centres: Tensor

    def __init__(self, size: int, classes: int, logits: Callable[[Tensor, Tensor], Tensor]) -> None:
        super().__init__()
        self.register_buffer("centres", torch.zeros(classes, size))
        self.logits = logits

    def forward(self, vectors: Tensor) -> Tensor:
        return self.logits(vectors, self.centres)


@settings
class Prototypes(Part):
    """Fine-tunes on episodes of `support_shots` and `query_shots` examples per class.

    The prototypes that it keeps are those of all its examples. In the variants that read
    labels, those examples then carry none, unless `labels_on` is "support".
    """

    epochs: FitOnly[NonNegativeInt] = 2
    learning_rate: FitOnly[Rate] = 1e-5
    distance: Distance = "squared"
    support_shots: FitOnly[PositiveInt] = 5
    query_shots: FitOnly[PositiveInt] = 5

    def prototypes(self, support: Tensor, targets: Tensor) -> Tensor:
        """A (classes, hidden) vector for each class, from its (texts, hidden) support vectors."""
        return class_means(support, targets)

    def logits(self, queries: Tensor, prototypes: Tensor) -> Tensor:
        """(texts, classes): how well each query fits each prototype."""
        squared = (queries[:, None] - prototypes[None]).square().sum(2)
        return -squared if self.distance == "squared" else -squared.clamp(min=1e-12).sqrt()

    def make_head(self, size: int, classes: int) -> nn.Module:
        # A clone's, so that the head and this model form no cycle, which would hold their memory.
        return NearestPrototype(size, classes, clone(self).logits)

    def task_backward(self, network: Network, task: Task) -> Record:
        vectors = network.reader(task.support + task.query)
        support, query = vectors.split([len(task.support), len(task.query)])
        logits = self.logits(query, self.prototypes(support, task.support_targets))
        return classification_backward(logits, task.query_targets)

    def fine_tune(
        self, network: Network, texts: list[str], targets: np.ndarray, terms: list[Term], seed: int
    ) -> list[Record]:
        own_terms = [terms[target] for target in targets] if self.labels_support else None
        supports = network.reader.prepare(texts, own_terms)
        queries = supports if self.labels_queries else network.reader.prepare(texts)
        gold = torch.as_tensor(targets, device=hardware.device())

        def backward(rows: tuple[list[int], list[int]]) -> Record:
            support, query = [supports[row] for row in rows[0]], [queries[row] for row in rows[1]]
            return self.task_backward(network, Task(support, gold[rows[0]], query, gold[rows[1]]))

        rates = self.rates_for(network, k=int(np.bincount(targets).min()))
        episodes = [rows for rows in self._episodes(targets, seed) if rows[1]]
        history = train(rates, episodes, backward, seed=seed, min_rate=self.min_learning_rate)
        if self.labels_queries:
            supports = network.reader.prepare(texts)  # at test time, no text carries a label
        with torch.no_grad():
            network.head.centres = self.prototypes(network.reader(supports), gold)
        return history

    def _episodes(self, targets: np.ndarray, seed: int) -> Iterator[tuple[list[int], list[int]]]:
        """Support and query rows. An epoch deals out each class's examples in a new order."""
        random, size = np.random.default_rng(seed), self.support_shots + self.query_shots
        classes = [np.flatnonzero(targets == target) for target in np.unique(targets)]
        for _ in range(self.epochs):
            decks = [random.permutation(rows) for rows in classes]
            for step in range(ceil(len(targets) / len(classes) / size)):
                support, query = [], []
                for deck in decks:
                    hand = deck.take(step * size + np.arange(min(size, len(deck))), mode="wrap")
                    cut = max(1, len(hand) * self.support_shots // size)
                    support += hand[:cut].tolist()
                    query += hand[cut:].tolist()
                yield support, query


@settings
class ProtoNet(Prototypes, MetaTraining, Method):
    """A variant overrides `prototypes`, `logits` or `task_backward`. See docs/adding.md."""

    meta_learning_rate: NonNegativeFloat = 2e-5
