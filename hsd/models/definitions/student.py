"""Static token embeddings under one linear layer.

logits = [ max over tokens of e_t, mean over tokens of e_t ] W + b
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_matrix
from tokenizers import Tokenizer

from hsd.models.definitions.plain import plain

CHARACTERS_AT_ONCE, WORDS_AT_ONCE = 8_000_000, 256
VECTORS_AT_ONCE = 4096  # few enough to stay in the processor's cache


@dataclass
class Student:
    tokenizer: Tokenizer
    table: np.ndarray  # (vocabulary, size)
    weights: np.ndarray
    bias: np.ndarray

    def logits(self, texts: Sequence[str]) -> np.ndarray:
        for_max, for_mean = np.split(self.weights, 2)
        found = [np.empty((0, len(self.bias)))]
        for batch in batches(texts):
            words, tokens = split(self.tokenizer, batch)
            sums = words @ (tokens @ (self.table @ for_mean))
            lengths = words @ np.diff(tokens.indptr)
            largest = _maxima(words, _maxima(tokens, self.table))
            found.append(largest @ for_max + sums / lengths[:, None] + self.bias)
        return np.concatenate(found)

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """Each text's largest values among its tokens' embeddings."""
        parts = (split(self.tokenizer, batch) for batch in batches(texts))
        found = [_maxima(words, _maxima(tokens, self.table)) for words, tokens in parts]
        return np.concatenate([self.table[:0], *found])


def batches(texts: Sequence[str]) -> Iterator[Sequence[str]]:
    """By their characters, so that memory does not grow with the texts' length."""
    ends = np.cumsum([len(text) + 20 for text in texts], dtype=np.int64)
    cuts = np.flatnonzero(np.diff(ends // CHARACTERS_AT_ONCE)) + 1
    for start, end in zip([0, *cuts], [*cuts, len(texts)], strict=True):
        if end > start:
            yield texts[start:end]


def split(tokenizer: Tokenizer, texts: Sequence[str]) -> tuple[csr_matrix, csr_matrix]:
    """(texts, distinct words) and (distinct words, tokens), none with an empty row.

    Most words repeat, so tokenizing each once is much faster than tokenizing each text.
    """
    words = pc.utf8_split_whitespace(pc.utf8_trim_whitespace(pa.array(texts, pa.large_string())))
    # All names and all links read alike, and most are seen only once.
    numbered = words.flatten().dictionary_encode()
    merged = pc.replace_substring_regex(numbered.dictionary, r"^https?://.*", "link")
    merged = pc.replace_substring_regex(merged, r"^@[A-Z]?[a-z0-9]+_?[A-Z]?[a-z0-9]*:?$", "@user")
    distinct = merged.dictionary_encode()
    is_usual = pc.match_substring_regex(
        distinct.dictionary, r"^[\"'(#]*[A-Za-z'’-]+[\"').,:;?]*!*$"
    )
    spelt = zip(distinct.dictionary.to_pylist(), is_usual.to_pylist(), strict=True)
    pieces = _tokens(tokenizer, [word if usual else plain(word) for word, usual in spelt])
    return (
        _incidence(distinct.indices.take(numbered.indices), words.offsets, len(pieces)),
        _incidence(pieces.flatten(), pieces.offsets, tokenizer.get_vocab_size()),
    )


def _tokens(tokenizer: Tokenizer, words: list[str]) -> pa.Array:
    """A few words at a time, since the tokenizer's results are large and slow to allocate."""
    parts = []
    for start in range(0, len(words), WORDS_AT_ONCE):
        some = words[start : start + WORDS_AT_ONCE]
        encoded = tokenizer.encode_batch_fast(some, add_special_tokens=False)
        parts.append(pa.array([word.ids or [0] for word in encoded], pa.list_(pa.int32())))
    return pa.concat_arrays(parts)


def _incidence(members: pa.Array, offsets: pa.Array, columns: int) -> csr_matrix:
    parts = (np.ones(len(members), np.float32), np.array(members), np.array(offsets))
    return csr_matrix(parts, (len(offsets) - 1, columns))


def _maxima(members: csr_matrix, vectors: np.ndarray) -> np.ndarray:
    """For each row, the largest values among its members' vectors."""
    result, sizes = (
        np.empty((members.shape[0], vectors.shape[1]), np.float32),
        np.diff(members.indptr),
    )
    # Rows of one size are reduced together, which is several times faster than numpy's reduceat.
    by_size = np.argsort(sizes, kind="stable")
    for alike in np.split(by_size, np.flatnonzero(np.diff(sizes[by_size])) + 1):
        size = sizes[alike[0]]
        for rows in np.array_split(
            alike, min(len(alike), len(alike) * size // VECTORS_AT_ONCE + 1)
        ):
            places = members.indices[members.indptr[rows] + np.arange(size)[:, None]]
            result[rows] = vectors.take(places, axis=0).max(0)
    return result
