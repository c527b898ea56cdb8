"""Embeddings, which turn a text into a sequence of vectors. None is trained with the network."""

import csv
import zlib
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import torch
from torch import Tensor

from hsd.errors import HsdError
from hsd.models.benchmark.classic.ngrams import WORD
from hsd.nn import hub
from hsd.nn.layers import Tokens
from hsd.nn.trunk import last_layer

WORD2VEC_SIZE = 200
ROWS_AT_ONCE = 512


class Words(NamedTuple):
    """A text, its words in lower case, and where each ends."""

    text: str
    words: tuple[str, ...]
    ends: tuple[int, ...]

    @classmethod
    def of(cls, text: str, limit: int) -> Words:
        """The first `limit` words. A text with none is read as a full stop."""
        found = [match for _, match in zip(range(limit), WORD.finditer(text), strict=False)]
        if not found:
            return cls.of(".", limit)
        ends = tuple(match.end() for match in found)
        return cls(text[: ends[-1]], tuple(match[0].lower() for match in found), ends)


Embedding = Callable[[Sequence[Words]], list[Tensor]]  # a (positions, size) matrix per text


class WordTable:
    """A vector per word. An unknown word gets the mean vector."""

    def __init__(self, words: Sequence[str], vectors: np.ndarray) -> None:
        self.rows = {word: row for row, word in enumerate(words)}
        self.vectors = torch.from_numpy(np.vstack([vectors, vectors.mean(axis=0)]))

    def __call__(self, texts: Sequence[Words]) -> list[Tensor]:
        return [self.vectors[[self.rows.get(word, -1) for word in text.words]] for text in texts]


def word2vec(texts: Sequence[Words], skipgram: bool, seed: int) -> WordTable:
    """Skip-gram or CBOW vectors from the given texts alone. One worker makes them repeat."""
    from gensim.models import Word2Vec

    trained = Word2Vec(
        [text.words for text in texts],
        vector_size=WORD2VEC_SIZE,
        sg=skipgram,
        min_count=2 if len(texts) > 1000 else 1,
        epochs=10,
        seed=seed,
        workers=1,
        hashfxn=lambda word: zlib.crc32(word.encode()),
    )
    # On a small corpus a few directions hold nearly all the variance, and would hide the rest.
    centred = trained.wv.vectors - trained.wv.vectors.mean(axis=0)
    whitened = np.linalg.svd(centred, full_matrices=False).U * len(centred) ** 0.5
    return WordTable(trained.wv.index_to_key, whitened / 2)


@lru_cache(maxsize=1)
def glove(file: Path, _fingerprint: str) -> WordTable:
    """GloVe's text format: on each line a word, then its numbers."""
    try:
        table = pd.read_csv(
            file, sep=" ", header=None, quoting=csv.QUOTE_NONE, dtype={0: str}, na_filter=False
        )
        return WordTable(table.pop(0).tolist(), table.to_numpy(np.float32))
    except ValueError as error:
        raise HsdError(f"{file} is not a file of GloVe vectors: {error}") from None


class Contextual:
    """A frozen transformer's last layer. `by_word` averages each word's tokens, to join others."""

    def __init__(self, encoder: str, by_word: bool) -> None:
        self.encoder, self.by_word = encoder, by_word

    def __call__(self, texts: Sequence[Words]) -> list[Tensor]:
        tokens = self._tokenize(texts)
        vectors = self._vectors(tokens["input_ids"])
        if not self.by_word:
            return vectors
        return list(map(_word_means, texts, vectors, tokens["offset_mapping"], strict=True))

    def _tokenize(self, texts: Sequence[Words]) -> Any:
        return hub.tokenizer(self.encoder)(
            [text.text for text in texts],
            truncation=True,
            max_length=hub.model(self.encoder).config.max_position_embeddings - 2,
            return_offsets_mapping=self.by_word,
        )

    def _vectors(self, texts: list[Tokens]) -> list[Tensor]:
        return last_layer(self.encoder, texts)


class StaticTokens(Contextual):
    """The paper's proposal: each token's contextual vector, averaged over the training texts.

    After that no transformer runs. Vectors are centred, and a token that never occurred is zero.
    """

    def __init__(self, encoder: str, by_word: bool, texts: Sequence[Words]) -> None:
        super().__init__(encoder, by_word)
        config = hub.model(encoder).config
        sums = torch.zeros(config.vocab_size, config.hidden_size)
        counts = torch.zeros(config.vocab_size, 1)
        for start in range(0, len(texts), ROWS_AT_ONCE):
            tokens = self._tokenize(texts[start : start + ROWS_AT_ONCE])["input_ids"]
            ids = _flat(tokens)
            sums.index_add_(0, ids, torch.cat(last_layer(encoder, tokens)))
            counts.index_add_(0, ids, torch.ones(len(ids), 1))
        means, seen = sums.div_(counts.clamp(min=1)), counts > 0
        self.table = means.sub_(means.sum(0) / seen.sum()).mul_(seen)

    def _vectors(self, texts: list[Tokens]) -> list[Tensor]:
        return list(self.table.index_select(0, _flat(texts)).split([len(text) for text in texts]))


def _flat(texts: list[Tokens]) -> Tensor:
    return torch.tensor([token for text in texts for token in text])


def _word_means(text: Words, vectors: Tensor, spans: list[tuple[int, int]]) -> Tensor:
    starts, ends = np.transpose(spans)
    real = torch.from_numpy(ends > starts)  # special tokens span nothing
    owners = torch.from_numpy(np.searchsorted(text.ends, ends))[real]
    sums = vectors.new_zeros(len(text.words), vectors.shape[1]).index_add(0, owners, vectors[real])
    return sums / owners.bincount(minlength=len(text.words)).clamp(min=1)[:, None]
