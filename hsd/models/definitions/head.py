"""From a text's features to class probabilities. Nothing here takes a gradient step on the encoder.

    definitions:  s_c(x) = SCALE cos(x, definition of c)
    examples:     logit_c(x) = a f_c(x) + b (s_c(x) - g_c(x)) + bias_c

f regresses the examples' labels, and g their scores s. So s - g is what the definitions know and
the examples have not yet shown, and it fades as examples come. a, b and the biases are those that
best predict each example from all the others, which calibrates the head with no validation set.
"""

from dataclasses import dataclass

import numpy as np
import torch
import torch.nn.functional as F
from scipy.optimize import minimize
from torch import Tensor

from hsd.models.definitions.features import SCALE
from hsd.models.definitions.kernel import NGRAM_WEIGHT, Kernel, Reading

TRUST = 0.7  # b before any example: the scores of unfamiliar definitions are a little too sure


@dataclass
class Examples:
    """What was learned of the `classes` that have examples."""

    classes: Tensor
    kernel: Kernel
    coefficients: Tensor  # (landmarks, classes): a f - b g
    trust: Tensor  # b
    bias: Tensor

    @classmethod
    def fit(
        cls, texts: Reading, targets: np.ndarray, scores: Tensor, centre: np.ndarray, seed: int
    ) -> "Examples":
        classes, own, sizes = torch.from_numpy(targets).unique(
            return_inverse=True, return_counts=True
        )
        count = len(classes)
        weights = len(own) / count / sizes[own]  # every class weighs the same
        scores = scores[:, classes]
        middle = weights @ scores / len(own)
        values = torch.stack([F.one_hot(own, count) - 1 / count, scores - middle])
        kernel = Kernel.of(texts, targets, centre, seed)
        solved, left_out = kernel.regress(texts, torch.cat(list(values), 1), weights)
        (for_f, for_g), (f, g) = solved.split(count, 1), left_out.split(count, 1)
        a, b, bias = _calibrate(f, values[1] - g, own, sizes)
        return cls(classes, kernel, (a * for_f - b * for_g).contiguous(), b, bias - b * middle)


@dataclass
class Head:
    meanings: Tensor  # (classes, hidden) unit vectors, or zeros where there are no definitions
    offsets: Tensor
    shares: Tensor
    examples: Examples | None = None

    def scores(self, texts: Reading) -> Tensor:
        last = F.normalize(torch.from_numpy(texts.vectors[:, -1]).float())
        return SCALE * last @ self.meanings.T

    def probabilities(self, texts: Reading) -> Tensor:
        return F.normalize(self.balanced(texts).double() * self.shares, p=1)

    def balanced(self, texts: Reading) -> Tensor:
        """The probabilities if all classes were equally common."""
        scores = self.scores(texts)
        chances = (TRUST * scores + self.offsets).softmax(1)
        if not (learned := self.examples):
            return chances
        near = learned.kernel(texts)
        logits = (
            near @ learned.coefficients + learned.trust * scores[:, learned.classes] + learned.bias
        )
        # A class with no example keeps its definition's probability, except close to an example.
        chances *= (2 - 2 * near.amax(1, keepdim=True) / (1 + NGRAM_WEIGHT)).clamp(0, 1)
        chances[:, learned.classes] = 0
        chances[:, learned.classes] = (1 - chances.sum(1, keepdim=True)).clamp(
            min=0
        ) * logits.softmax(1)
        return chances


def _calibrate(
    f: Tensor, unexplained: Tensor, targets: Tensor, sizes: Tensor
) -> tuple[Tensor, Tensor, Tensor]:
    """a, b and the biases that make the left-out examples likeliest, near their usual values."""
    count = len(sizes)
    usual = torch.tensor([2.7 * count**0.5, TRUST, *[0] * count], dtype=torch.float64)
    spread = torch.tensor([0.2 * usual[0], 0.3, *[0.3] * count], dtype=torch.float64)
    # Left out, a class's only example is always misjudged, so the smallest classes count for less.
    weights = (sizes.median() / sizes * (sizes - 1) / (sizes + 1))[targets]

    @torch.enable_grad()
    def loss(point: np.ndarray) -> tuple[float, np.ndarray]:
        steps = torch.tensor(point, requires_grad=True)
        a, b, bias = (usual + spread * steps).split([1, 1, count])
        errors = F.cross_entropy(a * f.double() + b * unexplained + bias, targets, reduction="none")
        total = (weights * errors).sum() + steps.square().sum() / 2
        return total.item(), torch.autograd.grad(total, steps)[0].numpy()

    best = torch.from_numpy(minimize(loss, np.zeros(2 + count), jac=True).x)
    a, b, bias = (usual + spread * best).float().split([1, 1, count])
    return a, b, bias
