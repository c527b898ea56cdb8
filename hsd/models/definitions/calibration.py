"""Weigh a head's sources of evidence, on examples that those sources have not learned from.

    logits = a f + b unexplained + bias + more @ mix

`more` is empty until there are thousands of examples, which can afford the many weights of `mix`.
"""

from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from scipy.optimize import minimize
from torch import Tensor

TRUST = 0.7  # b before any example: the scores of unfamiliar definitions are a little too sure


class Calibration(NamedTuple):
    a: Tensor
    b: Tensor
    bias: Tensor
    mix: Tensor


def calibrate(f: Tensor, unexplained: Tensor, more: Tensor, targets: Tensor) -> Calibration:
    """The weights that make the `targets` likeliest, near their usual values."""
    count, mixed = f.shape[1], more.shape[1] * f.shape[1]
    usual = torch.tensor([2.7 * count**0.5, TRUST, *[0] * (count + mixed)], dtype=torch.float64)
    spread = torch.tensor([0.2 * usual[0], 0.3, *[0.3] * count, *[1] * mixed], dtype=torch.float64)
    # Left out, a class's only example is always misjudged, so the smallest classes count for less.
    sizes = targets.bincount(minlength=count)
    weights = (sizes.median() / sizes * (sizes - 1) / (sizes + 1))[targets]

    def unpack(steps: Tensor, dtype: torch.dtype) -> Calibration:
        a, b, bias, mix = (usual + spread * steps).to(dtype).split([1, 1, count, mixed])
        return Calibration(a, b, bias, mix.view(more.shape[1], count))

    @torch.enable_grad()
    def loss(point: np.ndarray) -> tuple[float, np.ndarray]:
        steps = torch.tensor(point, requires_grad=True)
        a, b, bias, mix = unpack(steps, torch.float64)
        logits = a * f.double() + b * unexplained + bias + more.double() @ mix
        errors = F.cross_entropy(logits, targets, reduction="none")
        total = (weights * errors).sum() + steps.square().sum() / 2
        return total.item(), torch.autograd.grad(total, steps)[0].numpy()

    best = minimize(loss, np.zeros(len(usual)), jac=True, method="L-BFGS-B" if mixed else "BFGS")
    return unpack(torch.from_numpy(best.x), torch.float32)
