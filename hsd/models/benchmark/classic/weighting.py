"""From counts to weights. An n-gram occurs f times in this text, and F times in all N texts.

    tf:   raw  f      log  1 + ln f                             inverse     1 - 1 / (1 + f)
    idf:  none 1      idf  1 + ln((1 + N) / (1 + texts with it)) redundancy  ln N + sum f/F ln(f/F)

A text's weights are tf times idf, scaled to unit length (Leopold and Kindermann 2002).
"""

from dataclasses import dataclass
from typing import Literal, Self

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.preprocessing import normalize

Tf = Literal["raw", "log", "inverse"]
Idf = Literal["none", "idf", "redundancy"]


@dataclass
class Weighting:
    tf: Tf
    columns: np.ndarray
    importance: np.ndarray

    @classmethod
    def fit(cls, counts: csr_matrix, tf: Tf, idf: Idf, min_texts: int) -> Self:
        """From training rows. An n-gram in fewer than `min_texts` of them has no column."""
        rows, grams = counts.shape
        texts_with = np.bincount(counts.indices, minlength=grams)
        importance = np.ones(grams)
        if idf == "idf":
            importance = 1 + np.log((1 + rows) / (1 + texts_with))
        elif idf == "redundancy":
            shares = counts.data / np.bincount(counts.indices, counts.data)[counts.indices]
            importance = np.log(rows) + np.bincount(counts.indices, shares * np.log(shares), grams)
        columns = np.flatnonzero(texts_with >= min_texts)
        return cls(tf, columns, importance[columns])

    def __call__(self, counts: csr_matrix) -> csr_matrix:
        weights = counts[:, self.columns]
        if self.tf == "log":
            weights.data = 1 + np.log(weights.data)
        elif self.tf == "inverse":
            weights.data = 1 - 1 / (1 + weights.data)
        weights.data *= self.importance[weights.indices]
        return normalize(weights, copy=False) if weights.nnz else weights
