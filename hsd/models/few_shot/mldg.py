"""MLDG (Li et al. 2018): a step that helps one corpus should help another too.

    theta <- theta - gamma d/dtheta [ F(theta) + beta G(theta - alpha F'(theta)) ]    (equation 3)

F is the loss on a task from one corpus, and G on a task from another. The derivative is first
order: G's gradient is taken at the shifted weights, and not through the shift.
"""

from dataclasses import field
from typing import Any

import torch
import torch.nn.functional as F
from pydantic import NonNegativeFloat, PositiveInt
from torch import nn

from hsd.errors import HsdError
from hsd.models.estimator import FitOnly, settings
from hsd.models.few_shot.meta_training import Domain, MetaTraining, Task, descend, restored
from hsd.models.method import Method, Rate, SoftmaxHead
from hsd.nn.network import ClassificationHead, Network
from hsd.nn.training import Record, classification_backward
from hsd.samplers import Episode, episodes


@settings
class MLDG(SoftmaxHead, MetaTraining, Method):
    """Corpora differ in their labels, so each task gets a new output layer that starts at zero.

    That layer takes `inner_steps` plain gradient steps on the support, and is scored on the query.
    """

    head_learning_rate: FitOnly[Rate] = field(
        default_factory=lambda: {16: 5e-3, 64: 7e-3, 256: 5e-4}
    )
    meta_head_learning_rate: NonNegativeFloat = 1e-4
    alpha: NonNegativeFloat = 5e-4
    beta: NonNegativeFloat = 1.0
    inner_steps: PositiveInt = 5
    inner_head_learning_rate: NonNegativeFloat = 0.01

    def make_head(self, size: int, classes: int) -> nn.Module:
        head = ClassificationHead(size, classes)
        nn.init.zeros_(head.out.weight)  # one zeroed row, repeated for each class
        return head

    def meta_rates(self, network: Network) -> dict[Any, float]:
        return super().meta_rates(network) | {network.head: self.meta_head_learning_rate}

    def task_backward(self, network: Network, task: Task, weight: float = 1.0) -> Record:
        with torch.no_grad():
            support = network.head.features(network.reader(task.support))
        classes = int(task.support_targets.max()) + 1
        out = [
            support.new_zeros(shape).requires_grad_()
            for shape in [(classes, support.shape[1]), (classes,)]
        ]
        for _ in range(self.inner_steps):
            loss = F.cross_entropy(F.linear(support, *out), task.support_targets)
            descend(out, torch.autograd.grad(loss, out), self.inner_head_learning_rate)
        query = network.head.features(network.reader(task.query))
        return classification_backward(F.linear(query, *out), task.query_targets, weight)

    def _pair_backward(self, network: Network, first: Task, second: Task) -> Record:
        record = self.task_backward(network, first)
        weights = [weight for weight in network.parameters() if weight.requires_grad]
        with restored(weights):
            descend(weights, [weight.grad for weight in weights], self.alpha)
            self.task_backward(network, second, self.beta)
        return record

    def episode_backward(
        self, network: Network, domains: list[Domain], episode: Episode, step: int
    ) -> Record:
        others = [domain for domain in domains if domain is not domains[episode.domain]]
        if not others:
            raise HsdError("MLDG needs at least two corpora to pretrain on.")
        [second] = episodes([other.labels for other in others], 1, self.meta_shots, seed=step + 1)
        return self._pair_backward(
            network,
            domains[episode.domain].task(episode, network.reader),
            others[second.domain].task(second, network.reader),
        )
