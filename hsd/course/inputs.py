"""Lopsided random inputs. Zeros, square matrices and even classes let wrong answers through."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.random import Generator

if TYPE_CHECKING:
    from torch import Tensor


def width(random: Generator, rows: int) -> int:
    """A number of columns or classes: at least 2, and fewer than `rows`."""
    return int(random.integers(2, min(rows, 6)))


def between(random: Generator, low: float, high: float) -> float:
    return round(random.uniform(low, high), 2)


def classes(random: Generator, rows: int, count: int) -> np.ndarray:
    """Class numbers in no order. Every class occurs, and the last is the commonest."""
    shares = np.arange(1, count + 1) ** 2
    more = random.choice(count, rows - count, p=shares / shares.sum())
    return random.permutation([*range(count), *more])


def tensor(random: Generator, *shape: int) -> "Tensor":
    """Numbers of both signs and one decimal, none of them zero."""
    import torch  # the first lessons start without it

    values = random.integers(1, 16, shape) * random.choice([-0.1, 0.1], shape, p=[0.4, 0.6])
    return torch.tensor(values, dtype=torch.float32)
