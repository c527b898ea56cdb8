"""A scikit-learn classifier over weighted n-grams, with a grid search inside `fit`."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Annotated, Any, Self

import numpy as np
import pandas as pd
from joblib import Parallel, delayed
from pydantic import AfterValidator, Field, NonNegativeInt, PositiveInt
from scipy.sparse import csr_matrix, hstack
from sklearn.base import clone
from sklearn.model_selection import ParameterGrid
from sklearn.utils.validation import check_is_fitted

from hsd import metrics, samplers
from hsd.data.cleaning import duplicate_key
from hsd.errors import HsdError
from hsd.models.benchmark.classic.ngrams import Block, StopWords, WordForm
from hsd.models.benchmark.classic.weighting import Idf, Tf, Weighting
from hsd.models.estimator import TextClassifier, as_texts, checked_settings, labelled, settings

FITS_AT_ONCE = 4  # each holds a copy of its training matrix


def _ordered(lengths: tuple[int, int]) -> tuple[int, int]:
    if lengths[0] > lengths[1]:
        raise ValueError("the shorter length comes first")
    return lengths


Lengths = Annotated[tuple[PositiveInt, PositiveInt], AfterValidator(_ordered)] | None


@settings
class Classic(TextClassifier):
    """A subclass supplies `_classifier`. Vocabulary and weights come from the training texts.

    `grid` maps settings to the values to try. The best by macro F1 over `inner_folds` folds of the
    training texts is `chosen_`. With `context`, a text's first line is the post, and the rest is
    counted apart from it.
    """

    word_ngrams: Lengths = (1, 2)
    character_ngrams: Lengths = (2, 5)
    tag_ngrams: Lengths = None
    word_form: WordForm = "plain"
    stop_words: StopWords = "keep"
    context: bool = False
    tf: Tf = "log"
    idf: Idf = "idf"
    min_texts: PositiveInt = 1
    grid: Mapping[str, Annotated[Sequence[Any], Field(min_length=1)]] | None = None
    inner_folds: Annotated[int, Field(ge=2)] = 3
    random_state: NonNegativeInt | None = 0

    def fit(self, texts: Iterable[str], labels: Iterable[Any]) -> Self:
        self._check_settings()
        rows, targets, classes = labelled(texts, labels)
        counted = cache(lambda block: block.count(rows))
        self.chosen_ = self._search(rows, classes[targets], counted) if self.grid else {}
        best = clone(self).set_params(**self.chosen_)
        self.blocks_ = [(b, counted(b)[1], best._weighting(counted(b)[0])) for b in best._blocks()]
        features = _joined([weigh(counted(block)[0]) for block, _, weigh in self.blocks_])
        self.classifier_ = best._classifier(len(rows)).fit(features, targets)
        self.classes_ = classes
        return self

    def predict_proba(self, texts: Iterable[str]) -> np.ndarray:
        check_is_fitted(self)
        rows = as_texts(texts)
        if not rows:
            return np.empty((0, len(self.classes_)))
        parts = [weigh(block.count(rows, names)[0]) for block, names, weigh in self.blocks_]
        return self._chances(_joined(parts))

    def chosen(self) -> dict[str, Any]:
        return self.chosen_

    def feature_names(self) -> pd.MultiIndex:
        """The kind and spelling of each of `classifier_`'s features."""
        check_is_fitted(self)
        pairs = [(b.kind, names[i]) for b, names, weigh in self.blocks_ for i in weigh.columns]
        return pd.MultiIndex.from_tuples(pairs, names=["kind", "n-gram"])

    def _classifier(self, rows: int) -> Any:
        raise NotImplementedError

    def _chances(self, features: csr_matrix) -> np.ndarray:
        return self.classifier_.predict_proba(features)

    def _blocks(self) -> list[Block]:
        lines: Any = "first" if self.context else "all"
        blocks = [
            Block("word", _pair(self.word_ngrams), self.word_form, self.stop_words, lines),
            Block("character", _pair(self.character_ngrams), lines=lines),
            Block("tag", _pair(self.tag_ngrams), lines=lines),
            Block("word", (1, 1) if self.context else (0, 0), lines="rest"),
        ]
        return [block for block in blocks if block.lengths != (0, 0)]

    def _weighting(self, counts: csr_matrix) -> Weighting:
        return Weighting.fit(counts, self.tf, self.idf, self.min_texts)

    def _search(self, texts: list[str], targets: np.ndarray, counted: Any) -> dict[str, Any]:
        """Texts are counted once for the whole search, and weighted once per fold and weighting.

        A fold's weighting drops the n-grams that its training rows lack, so this scores as if
        each fold had counted its own rows.
        """
        choices = [checked_settings(type(self), c) for c in ParameterGrid(dict(self.grid or {}))]
        models = [clone(self).set_params(**choice) for choice in choices]
        groups = [duplicate_key(text) for text in texts]
        cuts = samplers.folds(targets, groups, self.inner_folds, self.random_state or 0)

        @lru_cache(maxsize=1)
        def weighted(fold: int, blocks: tuple[Block, ...], *how: Any) -> list[csr_matrix]:
            counts = [[counted(block)[0][rows] for rows in cuts[fold]] for block in blocks]
            parts = [list(map(Weighting.fit(own[0], *how), own)) for own in counts]
            return [_joined([own[side] for own in parts]) for side in (0, 1)]

        def score(model: Classic, fold: int, train: csr_matrix, test: csr_matrix) -> float:
            fitted = model._classifier(train.shape[0]).fit(train, targets[cuts[fold][0]])
            return metrics.scores(targets[cuts[fold][1]], fitted.predict(test))["f1_macro"]

        recipes = [(tuple(m._blocks()), m.tf, m.idf, m.min_texts) for m in models]
        order = sorted(range(len(models)), key=lambda number: recipes.index(recipes[number]))
        found = Parallel(self._threads(), prefer="threads", pre_dispatch="n_jobs")(
            delayed(score)(models[number], fold, *weighted(fold, *recipes[number]))
            for fold in range(len(cuts))
            for number in order
        )
        means = np.reshape(found, (len(cuts), -1)).mean(axis=0)[np.argsort(order)]
        self.search_ = pd.DataFrame(choices).assign(f1_macro=means)
        return choices[means.argmax()]

    def _threads(self) -> int:
        return FITS_AT_ONCE


def _pair(lengths: Sequence[int] | None) -> tuple[int, int]:
    return (lengths[0], lengths[1]) if lengths else (0, 0)


def _joined(parts: list[csr_matrix]) -> csr_matrix:
    if not sum(part.shape[1] for part in parts):
        raise HsdError("These settings leave no n-gram to count in the training texts.")
    return hstack(parts, format="csr")
