"""The one training loop."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor, nn

from hsd.errors import HsdError
from hsd.nn import checkpoints, hardware
from hsd.progress import Bar

Record = dict[str, Any]  # what one step reports: its "loss", and anything else worth plotting

Optimizer = Literal["adamw", "adam", "sgd", "rmsprop", "adagrad"]

OPTIMIZERS: dict[str, Any] = {
    "adamw": partial(torch.optim.AdamW, fused=True),
    "adam": partial(torch.optim.Adam, fused=True),
    "sgd": partial(torch.optim.SGD, momentum=0.9),
    "rmsprop": torch.optim.RMSprop,
    "adagrad": torch.optim.Adagrad,
}
SAVE_EVERY_SECONDS = 120.0


class EarlyStopping(NamedTuple):
    """Score `every` so many steps. After `patience` scores with no new best, go back to it.

    A model that has not yet passed `floor` is still starting, and is given more time.
    """

    score: Callable[[], float]
    every: int
    patience: int
    floor: float = -math.inf


@hardware.keeping_freed_memory()
def train[Batch](
    rates: Mapping[Any, float],
    batches: Sequence[Batch],
    backward: Callable[[Batch], Record],
    *,
    seed: int,
    min_rate: float | None = None,
    method: Optimizer = "adamw",
    max_norm: float | None = None,
    stopping: EarlyStopping | None = None,
    resume: Path | None = None,
    title: str = "training",
) -> list[Record]:
    """Take one optimizer step per batch, each module at its own rate.

    `backward` leaves a batch's gradient on the parameters. With `min_rate`, the rates fall to it
    along a cosine. With `resume`, progress is saved to that file, and a later call carries on
    from it to the weights that an unbroken run would reach.
    """
    groups = [
        {"params": [p for p in module.parameters() if p.requires_grad], "lr": rate}
        for module, rate in rates.items()
    ]
    optimizer = OPTIMIZERS[method](groups)
    history = _restore(optimizer, resume) if resume and resume.exists() else []
    saved_at = time.monotonic()
    for parameter in _parameters(optimizer):
        # Kept between steps, so that a word table's sparse gradient touches only the rows in use.
        parameter.grad = torch.zeros_like(parameter)
    modules = nn.ModuleList(rates).train()
    best_score, best_step, best_weights = -math.inf, 0, None
    steps = range(len(history), len(batches))
    for step in Bar(steps, title, len(batches), initial=steps.start, leave=False, delay=20):
        for group, rate in zip(optimizer.param_groups, rates.values(), strict=True):
            group["lr"] = rate if min_rate is None else cosine(rate, min_rate, step / len(batches))
        # A seed per step, so that a resumed run draws the same dropout.
        with hardware.seeded(int(np.random.SeedSequence([seed, step]).generate_state(1)[0])):
            history.append(backward(batches[step]))
        if not math.isfinite(history[-1]["loss"]):
            raise HsdError(f"The loss diverged at step {step + 1}. Lower the learning rate.")
        if max_norm:
            # torch picks its fused clipping where a device has it, and MPS has none.
            nn.utils.clip_grad_norm_(_parameters(optimizer), max_norm)
        optimizer.step()
        optimizer.zero_grad(set_to_none=False)
        if resume and time.monotonic() - saved_at > SAVE_EVERY_SECONDS:
            _save(optimizer, history, resume)
            saved_at = time.monotonic()
        if stopping and (step + 1) % stopping.every == 0:
            modules.eval()
            history[-1]["validation"] = score = stopping.score()
            modules.train()
            if score > best_score:
                best_score, best_step, best_weights = score, step, deepcopy(modules.state_dict())
            waited = (step - best_step) / stopping.every
            if best_score > stopping.floor and waited >= stopping.patience:
                break
    if best_weights:
        modules.load_state_dict(best_weights)
    modules.eval().zero_grad()
    return history


def cosine(rate: float, min_rate: float, progress: float) -> float:
    floor = min(rate, min_rate)
    return floor + (rate - floor) * (1 + math.cos(math.pi * progress)) / 2


def shuffled_batches(rows: int, size: int, epochs: int, seed: int) -> list[np.ndarray]:
    random = np.random.default_rng(seed)
    orders = (random.permutation(rows) for _ in range(epochs))
    return [order[start : start + size] for order in orders for start in range(0, rows, size)]


def class_weights(targets: np.ndarray, balance: float) -> Tensor | None:
    """Each class's size to the power of minus `balance`: 0 weighs texts alike, and 1 classes."""
    sizes = torch.as_tensor(np.bincount(targets), device=hardware.device())
    return sizes.clamp(min=1).float() ** -balance if balance else None


def classification_backward(
    logits: Tensor, targets: Any, weight: float = 1.0, per_class: Tensor | None = None
) -> Record:
    """Backpropagate `weight` times the cross-entropy, and report the loss and accuracy."""
    targets = torch.as_tensor(targets, device=logits.device)
    loss = nn.functional.cross_entropy(logits, targets, per_class)
    (weight * loss).backward()
    return {"loss": loss.item(), "accuracy": (logits.argmax(1) == targets).float().mean().item()}


def _parameters(optimizer: torch.optim.Optimizer) -> list[Tensor]:
    return [parameter for group in optimizer.param_groups for parameter in group["params"]]


def _save(optimizer: torch.optim.Optimizer, history: list[Record], path: Path) -> None:
    tensors: dict[str, Tensor] = {}
    for index, parameter in enumerate(_parameters(optimizer)):
        state = {"weight": parameter.detach(), **optimizer.state.get(parameter, {})}
        tensors |= {f"{index}.{name}": tensor for name, tensor in state.items()}
    checkpoints.write(path, tensors, {"history": history})


def _restore(optimizer: torch.optim.Optimizer, path: Path) -> list[Record]:
    parameters = _parameters(optimizer)
    try:
        history = checkpoints.about(path)["history"]
    except HsdError:
        return []  # a damaged file costs only the steps that it held
    for key, tensor in load_file(path).items():
        index, name = key.split(".")
        parameter = parameters[int(index)]
        if name == "weight":
            parameter.detach().copy_(tensor)
        else:
            optimizer.state[parameter][name] = tensor.to(parameter.device, copy=True)
    return history
