"""Kernel ridge regression from examples, in closed form and with exact leave-one-out.

    k(x, z) = exp(SHARPNESS (cos(x, z) - 1)) + NGRAM_WEIGHT cos(n-grams of x, n-grams of z)

The examples that serve as z are the landmarks. With all of them the solution is exact. With a fixed
number (Nystrom's method), time and memory stay linear in the examples.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
import torch.nn.functional as F
from scipy.sparse import csr_matrix, vstack
from torch import Tensor

from hsd.models.definitions.ngrams import NGRAM_COLUMNS

SHARPNESS, RIDGE, NGRAM_WEIGHT = 1.5, 0.5, 0.3
LAST_LAYER_WEIGHT = 2.0
ROWS_AT_ONCE = 2048


@dataclass
class Reading:
    """Texts as the encoder reads them, and as hashed counts of character n-grams."""

    vectors: np.ndarray  # (texts, layers, hidden)
    ngrams: csr_matrix
    pieces: Sequence[np.ndarray] = ()  # for each text, (pieces, hidden)

    @classmethod
    def join(cls, readings: Sequence[Reading]) -> Reading:
        return cls(
            np.concatenate([own.vectors for own in readings]),
            vstack([own.ngrams for own in readings], format="csr"),
            [pieces for own in readings for pieces in own.pieces],
        )

    def __len__(self) -> int:
        return len(self.vectors)

    def take(self, rows: np.ndarray | Sequence[int] | slice) -> Reading:
        places = np.arange(len(self))[rows]
        pieces = [self.pieces[place] for place in places] if self.pieces else []
        return Reading(self.vectors[places], self.ngrams[places], pieces)

    def batches(self) -> list[Reading]:
        if len(self) <= ROWS_AT_ONCE:
            return [self]
        return [
            self.take(slice(row, row + ROWS_AT_ONCE)) for row in range(0, len(self), ROWS_AT_ONCE)
        ]


@dataclass
class Kernel:
    centre: np.ndarray  # (layers, hidden)
    idf: np.ndarray
    landmark_vectors: np.ndarray
    landmark_ngrams: csr_matrix

    @classmethod
    def of(cls, examples: Reading, landmarks: np.ndarray, centre: np.ndarray) -> Kernel:
        texts_with = np.bincount(examples.ngrams.indices, minlength=NGRAM_COLUMNS)
        idf = 1 + np.log((1 + len(examples)) / (1 + texts_with), dtype=np.float32)
        return cls(centre, idf, examples.vectors[landmarks], examples.ngrams[landmarks])

    @property
    def landmarks(self) -> Reading:
        return Reading(self.landmark_vectors, self.landmark_ngrams)

    def __call__(self, texts: Reading) -> Tensor:
        """(texts, landmarks)"""
        vectors, columns = self._unit(self.landmarks), self.tf_idf(self.landmarks).T.tocsr()
        return torch.cat(
            [
                (SHARPNESS * (self._unit(batch) @ vectors.T - 1)).exp_()
                + NGRAM_WEIGHT * torch.from_numpy((self.tf_idf(batch) @ columns).toarray())
                for batch in texts.batches()
            ]
        )

    def tf_idf(self, texts: Reading) -> csr_matrix:
        """Rows of unit length."""
        ngrams = texts.ngrams.copy()
        ngrams.data *= self.idf[ngrams.indices]
        lengths = np.sqrt(ngrams.power(2).sum(axis=1).A1)
        ngrams.data /= np.repeat(lengths, np.diff(ngrams.indptr))
        return ngrams

    def _unit(self, texts: Reading) -> Tensor:
        layers = F.normalize(torch.from_numpy(texts.vectors - self.centre), dim=2)
        layers[:, -1] *= LAST_LAYER_WEIGHT**0.5
        return F.normalize(layers.flatten(1))


class Regression:
    """The examples in coordinates where kernel ridge regression is plain ridge regression."""

    def __init__(self, kernel: Kernel, examples: Reading) -> None:
        among = kernel(kernel.landmarks).double()
        self.identity = torch.eye(len(among), dtype=torch.float64)
        self.root = torch.linalg.cholesky(among + 1e-4 * self.identity)  # copies would be singular
        similarities = among if len(among) == len(examples) else kernel(examples)
        self.points = _solve(self.root.to(similarities.dtype), similarities)

    def fit(self, values: Tensor, weights: Tensor) -> tuple[Tensor, Tensor]:
        """Coefficients such that `kernel(x) @ coefficients` fits `values`, and leave-one-out fits.

        They minimise the weighted squared error plus RIDGE times the function's squared norm.
        """
        weighted = self.points * weights[:, None]
        root = torch.linalg.cholesky((weighted.T @ self.points).double() + RIDGE * self.identity)
        solution = torch.cholesky_solve((weighted.T @ values).double(), root)
        # How far each example pulls the fit towards itself.
        leverage = (weights * _solve(root.float(), self.points).square_().sum(1))[:, None]
        left_out = (self.points @ solution.float() - leverage * values) / (1 - leverage)
        return torch.linalg.solve_triangular(self.root.T, solution, upper=True).float(), left_out


def _solve(root: Tensor, rows: Tensor) -> Tensor:
    solved = (
        torch.linalg.solve_triangular(root.T, batch, upper=True, left=False).float()
        for batch in rows.split(ROWS_AT_ONCE)
    )
    return torch.cat(list(solved))
