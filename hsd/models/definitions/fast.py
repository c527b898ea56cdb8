"""A DefinitionClassifier distilled into static token embeddings. It predicts with no transformer.

logits = [ max over tokens of e_t, mean over tokens of e_t ] W + b
"""

from collections.abc import Iterable, Sequence
from dataclasses import field
from pathlib import Path
from typing import Any, ClassVar, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pydantic import NonNegativeInt, PositiveInt
from scipy.sparse import csr_matrix
from scipy.special import softmax
from sklearn.base import clone
from sklearn.utils.validation import check_is_fitted
from tokenizers import Tokenizer

from hsd.data.cleaning import tidy
from hsd.errors import HsdError
from hsd.files.user_data import label_numbers
from hsd.models import saving
from hsd.models.estimator import TextClassifier, as_labels, as_seed, as_texts, settings

ROWS_AT_ONCE = 16_384
FEWEST_TEXTS = 100
ARRAYS = ("table", "weights", "bias", "discount")


@settings
class FastClassifier(TextClassifier):
    """`fit` fits the `teacher`, has it label up to `taught_texts` of the texts, and imitates it.

    It is as good as those texts are many: give it tens of thousands, with or without labels.
    `agreement_` is its macro F1 against the teacher on a tenth of them that it did not learn from.
    """

    reads_raw_text: ClassVar[bool] = True

    teacher: Any = field(default=None, kw_only=False)
    taught_texts: PositiveInt = 50_000
    random_state: NonNegativeInt | None = 0

    def fit(
        self, texts: Iterable[str], labels: Iterable[Any] | None = None, chosen: bool = False
    ) -> Self:
        from hsd.models.definitions.classifier import DefinitionClassifier
        from hsd.models.definitions.distilling import distil

        self._check_settings()
        rows, seed = as_texts(texts), as_seed(self.random_state)
        given = as_labels([None] * len(rows) if labels is None else labels, len(rows))
        # Each text once, in a random order, with the labelled ones first.
        order = np.random.default_rng(seed).permutation(len(rows))
        order = order[np.argsort(given.isna().to_numpy()[order], kind="stable")]
        places = {rows[row]: row for row in order[::-1] if rows[row].strip()}
        taught = order[np.isin(order, list(places.values()))][: self.taught_texts]
        if len(taught) < FEWEST_TEXTS:
            raise HsdError(
                f"Distilling needs at least {FEWEST_TEXTS} different texts, not {len(taught)}."
            )
        teacher = clone(self.teacher or DefinitionClassifier()).fit(rows, given, chosen)
        known = label_numbers(
            given.iloc[taught], teacher.classes_.tolist(), not teacher.definitions
        )
        self.classes_ = teacher.classes_
        self.agreement_ = distil(self, teacher, [rows[row] for row in taught], known, seed)
        return self

    def predict_proba(self, texts: Iterable[str]) -> np.ndarray:
        check_is_fitted(self)
        rows = as_texts(texts)
        chances = np.empty((len(rows), len(self.classes_)))
        for start in range(0, len(rows), ROWS_AT_ONCE):
            logits = self._logits(rows[start : start + ROWS_AT_ONCE])
            chances[start : start + ROWS_AT_ONCE] = softmax(logits + np.log(self.discount_), axis=1)
        return chances

    def decide(self, chances: np.ndarray) -> np.ndarray:
        return self.classes_[(chances / self.discount_).argmax(axis=1)]

    def embed(self, texts: Iterable[str]) -> np.ndarray:
        """Each text's largest values among its tokens' embeddings."""
        words, tokens = self.split(as_texts(texts))
        return _maxima(words, _maxima(tokens, self.table_))

    def split(self, texts: Sequence[str]) -> tuple[csr_matrix, csr_matrix]:
        """(texts, distinct words) and (distinct words, tokens), none with an empty row.

        Most words repeat, so tokenizing each once is much faster than tokenizing each text.
        """
        words = pc.utf8_split_whitespace(pa.array(texts, pa.large_string()))
        numbered = words.flatten().dictionary_encode()
        distinct = [w if w.isalpha() else tidy(w) for w in numbered.dictionary.to_pylist()]
        encoded = self.tokenizer_.encode_batch_fast(distinct, add_special_tokens=False)
        pieces = pa.array([word.ids or [0] for word in encoded], pa.list_(pa.int32()))
        return (
            _incidence(numbered.indices, words.offsets, len(distinct)),
            _incidence(pieces.flatten(), pieces.offsets, self.tokenizer_.get_vocab_size()),
        )

    def save(self, folder: str | Path) -> None:
        check_is_fitted(self)
        facts = {
            "classes": self.classes_.tolist(),
            "agreement": self.agreement_,
            "tokenizer": self.tokenizer_.to_str(),
        }
        saving.save(
            folder, "FastClassifier", facts, {name: getattr(self, f"{name}_") for name in ARRAYS}
        )

    @classmethod
    def restore(cls, facts: dict[str, Any], arrays: dict[str, np.ndarray]) -> Self:
        model = cls()
        model.classes_, model.agreement_ = np.array(facts["classes"]), facts["agreement"]
        model.tokenizer_ = Tokenizer.from_str(facts["tokenizer"])
        model.table_, model.weights_, model.bias_, model.discount_ = (
            arrays[name] for name in ARRAYS
        )
        return model

    def _logits(self, texts: Sequence[str]) -> np.ndarray:
        words, tokens = self.split(texts)
        for_max, for_mean = np.split(self.weights_, 2)
        sums = words @ (tokens @ (self.table_ @ for_mean))
        lengths = words @ np.diff(tokens.indptr)
        largest = _maxima(words, _maxima(tokens, self.table_))
        return largest @ for_max + sums / lengths[:, None] + self.bias_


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
    for size in np.unique(sizes):
        rows = np.flatnonzero(sizes == size)
        result[rows] = vectors[
            members.indices[members.indptr[rows] + np.arange(size)[:, None]]
        ].max(0)
    return result
