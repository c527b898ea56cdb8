"""A text's character n-grams, hashed, so that a saved model holds none of its examples' words."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_matrix

NGRAM_COLUMNS = 2**18


def count_ngrams(texts: Sequence[str]) -> csr_matrix:
    """1 + ln(count) of each character n-gram."""
    if not any(map(str.strip, texts)):
        return csr_matrix((len(texts), NGRAM_COLUMNS), dtype=np.float32)
    from sklearn.feature_extraction.text import HashingVectorizer

    from hsd.models.benchmark.classic.ngrams import Block

    counts, grams = Block("character", (2, 5)).count(texts)
    hasher = HashingVectorizer(
        analyzer=lambda gram: [gram], n_features=NGRAM_COLUMNS, alternate_sign=False, norm=None
    )
    hashed = (counts @ hasher.transform(grams)).astype(np.float32)
    hashed.data = 1 + np.log(hashed.data)
    return hashed


def fingerprints(ngrams: csr_matrix) -> np.ndarray:
    """A number for each row, by which a text can be known again and not read."""
    mixed = (ngrams.indices.astype(np.uint64) + np.uint64(1)) ** np.uint64(3)
    mixed *= np.rint(np.exp(ngrams.data - 1)).astype(np.uint64)  # the counts
    totals = np.concatenate([np.zeros(1, np.uint64), np.cumsum(mixed)])
    return np.diff(totals[ngrams.indptr]).view(np.int64)
