"""First-order ProtoMAML (Triantafillou et al. 2019): MAML whose head starts at the prototypes.

    -|f(x) - c|^2 = 2 c . f(x) - |c|^2 + a term that all classes share,

so a linear head with W = 2c and b = -|c|^2 predicts as a ProtoNet does, and can then be trained.
"""

from dataclasses import field

import numpy as np
import torch
import torch.nn.functional as F
from pydantic import NonNegativeFloat, NonNegativeInt
from torch import Tensor, nn

from hsd.models.estimator import FitOnly, settings
from hsd.models.few_shot.meta_training import MetaTraining, Task, descend, restored
from hsd.models.few_shot.protonet import class_means
from hsd.models.method import Method, Rate, SoftmaxHead
from hsd.nn import hardware
from hsd.nn.network import Network, Term
from hsd.nn.training import Record, classification_backward


def prototype_head(vectors: Tensor, targets: Tensor) -> tuple[Tensor, Tensor]:
    centres = class_means(vectors, targets)
    return 2 * centres, -centres.square().sum(1)


@settings
class ProtoMAML(SoftmaxHead, MetaTraining, Method):
    """In an episode, encoder and head take `inner_steps` plain gradient steps on the support."""

    epochs: FitOnly[NonNegativeInt] = 4
    head_learning_rate: FitOnly[Rate] = field(default_factory=lambda: {16: 1e-4, 64: 1e-3})
    inner_steps: NonNegativeInt = 5
    inner_learning_rate: NonNegativeFloat = 1e-4

    def make_head(self, size: int, classes: int) -> nn.Module:
        return nn.Linear(size, classes)

    def task_backward(self, network: Network, task: Task) -> Record:
        reader, dropout_seed = network.reader, int(torch.randint(2**31, ()))
        weights = [weight for weight in reader.parameters() if weight.requires_grad]

        def initial_head() -> tuple[Tensor, Tensor]:
            with hardware.seeded(dropout_seed):
                return prototype_head(reader(task.support), task.support_targets)

        with torch.no_grad():
            head = [part.requires_grad_() for part in initial_head()]
        with restored(weights):
            for _ in range(self.inner_steps):
                loss = F.cross_entropy(F.linear(reader(task.support), *head), task.support_targets)
                gradients = torch.autograd.grad(loss, weights + head, allow_unused=True)
                descend(weights + head, gradients, self.inner_learning_rate)
            # First order: the gradient at the adapted weights stands for that at the initial ones.
            logits = F.linear(reader(task.query), *head)
            record = classification_backward(logits, task.query_targets)
        # The head began as a function of the encoder, so its gradient flows on into the encoder.
        torch.autograd.backward(initial_head(), [part.grad for part in head])
        return record

    def fine_tune(
        self, network: Network, texts: list[str], targets: np.ndarray, terms: list[Term], seed: int
    ) -> list[Record]:
        with torch.no_grad():
            vectors = network.reader(network.reader.prepare(texts))
            weight, bias = prototype_head(vectors, torch.as_tensor(targets, device=vectors.device))
        network.head.load_state_dict({"weight": weight, "bias": bias})
        return super().fine_tune(network, texts, targets, terms, seed)
