"""Kernel ridge regression from examples, in closed form and with exact leave-one-out.

    k(x, z) = exp(SHARPNESS (cos(x, z) - 1)) + NGRAM_WEIGHT cos(n-grams of x, n-grams of z)

The examples that serve as z are the landmarks. With all of them the solution is exact. With a fixed
number (Nystrom's method), time and memory stay linear in the examples.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.preprocessing import normalize
from torch import Tensor

from hsd.models.benchmark.classic.ngrams import Block

SHARPNESS, RIDGE, NGRAM_WEIGHT = 1.5, 0.5, 0.3
LAST_LAYER_WEIGHT = 2.0
NGRAM_COLUMNS = 2**18
ROWS_AT_ONCE = 2048


class Reading(NamedTuple):
    """Texts as the encoder reads them, (texts, layers, hidden), and as hashed n-gram counts."""

    vectors: np.ndarray
    ngrams: csr_matrix

    def take(self, rows: np.ndarray | slice) -> "Reading":
        return Reading(self.vectors[rows], self.ngrams[rows])

    def parts(self) -> list["Reading"]:
        starts = range(0, max(1, len(self.vectors)), ROWS_AT_ONCE)
        return [self.take(slice(start, start + ROWS_AT_ONCE)) for start in starts]


def count_ngrams(texts: Sequence[str]) -> csr_matrix:
    """1 + ln(count) of each character n-gram. Hashing keeps words out of a saved model."""
    counts, grams = Block("character", (2, 5)).count(texts)
    if not grams:
        return csr_matrix((len(texts), NGRAM_COLUMNS), dtype=np.float32)
    hasher = HashingVectorizer(
        analyzer=lambda gram: [gram], n_features=NGRAM_COLUMNS, alternate_sign=False, norm=None
    )
    hashed = (counts @ hasher.transform(grams)).astype(np.float32)
    hashed.data = 1 + np.log(hashed.data)
    return hashed


@dataclass
class Kernel:
    centre: np.ndarray  # (layers, hidden)
    idf: np.ndarray
    landmarks: Reading

    @classmethod
    def of(cls, examples: Reading, landmarks: np.ndarray, centre: np.ndarray) -> "Kernel":
        texts_with = np.bincount(examples.ngrams.indices, minlength=NGRAM_COLUMNS)
        idf = 1 + np.log((1 + len(examples.vectors)) / (1 + texts_with), dtype=np.float32)
        return cls(centre, idf, examples.take(landmarks))

    def __call__(self, texts: Reading) -> Tensor:
        """(texts, landmarks)"""
        vectors, ngrams = self._unit(self.landmarks)
        columns = ngrams.T.tocsr()
        return torch.cat(
            [
                (SHARPNESS * (own @ vectors.T - 1)).exp_()
                + NGRAM_WEIGHT * torch.from_numpy((counts @ columns).toarray())
                for own, counts in map(self._unit, texts.parts())
            ]
        )

    def regress(self, examples: Reading, values: Tensor, weights: Tensor) -> tuple[Tensor, Tensor]:
        """Coefficients such that `self(x) @ coefficients` fits `values`, and leave-one-out fits.

        They minimise the weighted squared error plus RIDGE times the function's squared norm.
        """
        among = self(self.landmarks).double()
        identity = torch.eye(len(among), dtype=torch.float64)
        root = torch.linalg.cholesky(among + 1e-4 * identity)  # copies of a text would be singular
        similarities = among if len(among) == len(values) else self(examples)
        basis = root.to(similarities.dtype)
        # In these coordinates the function's norm is that of its coefficients: plain ridge.
        points = torch.cat(
            [_solve(basis, part).float() for part in similarities.split(ROWS_AT_ONCE)]
        )
        weighted = points * weights[:, None]
        second_root = torch.linalg.cholesky((weighted.T @ points).double() + RIDGE * identity)
        solution = torch.cholesky_solve((weighted.T @ values).double(), second_root)
        own_pull = [
            _solve(second_root.float(), part).square().sum(1) for part in points.split(ROWS_AT_ONCE)
        ]
        leverage = (weights * torch.cat(own_pull))[:, None]
        left_out = (points @ solution.float() - leverage * values) / (1 - leverage)
        return torch.linalg.solve_triangular(root.T, solution, upper=True).float(), left_out

    def ngrams(self, texts: Reading) -> csr_matrix:
        """TF-IDF rows of unit length."""
        ngrams = texts.ngrams.copy()
        ngrams.data *= self.idf[ngrams.indices]
        return normalize(ngrams, copy=False) if ngrams.nnz else ngrams

    def _unit(self, texts: Reading) -> tuple[Tensor, csr_matrix]:
        layers = F.normalize(torch.from_numpy(texts.vectors - self.centre), dim=2)
        layers[:, -1] *= LAST_LAYER_WEIGHT**0.5
        return F.normalize(layers.flatten(1)), self.ngrams(texts)


def _solve(root: Tensor, rows: Tensor) -> Tensor:
    return torch.linalg.solve_triangular(root.T, rows, upper=True, left=False)
