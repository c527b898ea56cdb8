"""Counting a text's word, character and part-of-speech n-grams."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, CountVectorizer

WordForm = Literal["plain", "stem", "lemma", "known"]
StopWords = Literal["keep", "remove", "only"]

WORD = re.compile(r"<\w+>|\w+|[^\w\s]")  # placeholders such as <user> stay whole


@dataclass(frozen=True)
class Block:
    """One kind of n-gram. With `lines` of "first" or "rest", it reads that part of each text."""

    kind: Literal["word", "character", "tag"]
    lengths: tuple[int, int]
    word_form: WordForm = "plain"
    stop_words: StopWords = "keep"
    lines: Literal["all", "first", "rest"] = "all"

    def count(
        self, texts: Sequence[str], names: Sequence[str] | None = None
    ) -> tuple[csr_matrix, list[str]]:
        """(texts, n-grams) counts and the n-grams: those named, or else all that occur."""
        if self.lines != "all":
            texts = [text.partition("\n")[0 if self.lines == "first" else 2] for text in texts]
        if self.kind != "character":
            split = self._words if self.kind == "word" else tags
            options = {"tokenizer": split, "token_pattern": None, "ngram_range": self.lengths}
            return _count(texts, names, lowercase=False, **options)
        # Character n-grams never span words, so each distinct word is cut up only once.
        per_text, words = _count(texts, None, analyzer=lambda text: text.lower().split())
        per_word, grams = _count(words, names, analyzer="char_wb", ngram_range=self.lengths)
        return (per_text @ per_word).sorted_indices(), grams

    def _words(self, text: str) -> list[str]:
        words = WORD.findall(text.lower())
        if self.stop_words != "keep":
            wanted = self.stop_words == "only"
            words = [word for word in words if (word in ENGLISH_STOP_WORDS) == wanted]
        if self.word_form == "plain":
            return words
        return list(filter(None, map(_reducer(self.word_form), words)))


@lru_cache(maxsize=100_000)
def tags(text: str) -> list[str]:
    """Penn Treebank tags, from a tagger that ships its own lexicon."""
    from textblob.en import parser

    return [tag for _, tag in parser.find_tags(WORD.findall(text))]


@cache
def _reducer(form: WordForm) -> Callable[[str], str]:
    """What a word becomes. "known" keeps a word as it is, and drops one that has no lemma."""
    import simplemma
    import snowballstemmer

    reducers = {
        "stem": snowballstemmer.stemmer("english").stemWord,
        "lemma": lambda word: simplemma.lemmatize(word, "en").lower(),
        "known": lambda word: word if simplemma.is_known(word, "en") else "",
    }
    return lru_cache(maxsize=200_000)(reducers[form])


def _count(
    texts: Sequence[str], names: Sequence[str] | None, **options: object
) -> tuple[csr_matrix, list[str]]:
    counter = CountVectorizer(vocabulary=names, dtype=np.float64, **options)
    if not (names if names is not None else any(map(counter.build_analyzer(), texts))):
        return csr_matrix((len(texts), 0)), []
    if not texts:
        return csr_matrix((0, len(names or ()))), list(names or ())
    return csr_matrix(counter.fit_transform(texts)), counter.get_feature_names_out().tolist()
