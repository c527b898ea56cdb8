"""ProtoNet (Snell et al. 2017): a text takes the label of the nearest class mean.

c_k      = mean of f(x) over the support texts of class k        (equation 1)
p(k | x) = softmax over k of -d(f(x), c_k)                       (equation 2)
"""

from collections.abc import Iterator
from math import ceil
from typing import Literal

import numpy as np
import torch
import torch.nn.functional as F
from pydantic import NonNegativeFloat, NonNegativeInt, PositiveInt
from torch import Tensor, nn

from hsd.models.estimator import settings
from hsd.models.few_shot.meta_training import Domain, MetaTraining, Task
from hsd.models.method import Method, Rate
from hsd.nn import hardware
from hsd.nn.network import Network, Term
from hsd.nn.training import Record, classification_backward, train
from hsd.samplers import Episode

Distance = Literal["squared", "plain"]
LabelsOn = Literal["all", "support"]


def prototypes(vectors: Tensor, targets: Tensor) -> Tensor:
    """(texts, hidden) vectors to (classes, hidden) class means."""
    members = F.one_hot(targets).T.to(vectors.dtype)
    return members @ vectors / members.sum(1, keepdim=True)


def prototype_logits(vectors: Tensor, centres: Tensor, distance: Distance) -> Tensor:
    """Minus the (texts, classes) Euclidean distances."""
    squared = (vectors[:, None] - centres[None]).square().sum(2)
    return -squared if distance == "squared" else -squared.clamp(min=1e-12).sqrt()


class NearestPrototype(nn.Module):
    centres: Tensor

    def __init__(self, size: int, classes: int, distance: Distance) -> None:
        super().__init__()
        self.register_buffer("centres", torch.zeros(classes, size))
        self.distance = distance

    def forward(self, vectors: Tensor) -> Tensor:
        return prototype_logits(vectors, self.centres, self.distance)


@settings
class ProtoNet(MetaTraining, Method):
    """Fine-tunes on episodes of `support_shots` and `query_shots` examples per class.

    The prototypes that it keeps are the means of all its examples. In the variants that read
    labels, those examples then carry none, unless `labels_on` is "support".
    """

    epochs: NonNegativeInt = 2
    learning_rate: Rate = 1e-5
    meta_learning_rate: NonNegativeFloat = 2e-5
    distance: Distance = "squared"
    support_shots: PositiveInt = 5
    query_shots: PositiveInt = 5

    def _head(self, size: int, classes: int) -> nn.Module:
        return NearestPrototype(size, classes, self.distance)

    def _task_backward(self, network: Network, task: Task) -> Record:
        vectors = network.reader(task.support + task.query)
        support, query = vectors.split([len(task.support), len(task.query)])
        logits = prototype_logits(query, prototypes(support, task.support_targets), self.distance)
        return classification_backward(logits, task.query_targets)

    def _meta_backward(
        self, network: Network, domains: list[Domain], episode: Episode, step: int
    ) -> Record:
        task = domains[episode.domain].task(episode, network.reader, self._labels_queries())
        return self._task_backward(network, task)

    def _fine_tune(
        self, network: Network, texts: list[str], targets: np.ndarray, terms: list[Term], seed: int
    ) -> list[Record]:
        supports = network.reader.prepare(texts, [terms[target] for target in targets])
        queries = supports if self._labels_queries() else network.reader.prepare(texts)
        gold = torch.as_tensor(targets, device=hardware.device())

        def backward(rows: tuple[list[int], list[int]]) -> Record:
            support, query = [supports[row] for row in rows[0]], [queries[row] for row in rows[1]]
            return self._task_backward(network, Task(support, gold[rows[0]], query, gold[rows[1]]))

        rates = self._rates(network, k=np.bincount(targets).min())
        episodes = [rows for rows in self._episodes(targets, seed) if rows[1]]
        history = train(rates, episodes, backward, seed=seed, min_rate=self.min_learning_rate)
        if self._labels_queries():
            supports = network.reader.prepare(texts)  # at test time, no text carries a label
        with torch.no_grad():
            network.head.centres = prototypes(network.reader(supports), gold)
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
