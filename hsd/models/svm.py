"""A linear support vector machine over TF-IDF weights of word and character n-grams."""

from collections.abc import Iterable
from typing import Any, Literal, Self

import numpy as np
from pydantic import NonNegativeInt, PositiveFloat, PositiveInt
from scipy.special import softmax
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline, make_union
from sklearn.svm import LinearSVC
from sklearn.utils.validation import check_is_fitted

from hsd.models.estimator import TextClassifier, as_texts, labelled, settings

WORD = r"<\w+>|\w+|[^\w\s]"  # placeholders such as <user> stay whole


@settings
class SVM(TextClassifier):
    """Vocabulary and weights come from the training texts alone.

    >>> SVM().fit(["get lost", "good morning"], ["rude", "fine"]).predict(["lost"]).tolist()
    ['rude']
    """

    word_ngrams: tuple[PositiveInt, PositiveInt] = (1, 2)
    character_ngrams: tuple[PositiveInt, PositiveInt] = (2, 5)
    C: PositiveFloat = 0.1
    class_weight: Literal["balanced"] | None = "balanced"
    random_state: NonNegativeInt | None = 0

    def fit(self, texts: Iterable[str], labels: Iterable[Any]) -> Self:
        self._check_settings()
        rows, targets, classes = labelled(texts, labels)
        words = {"token_pattern": WORD, "ngram_range": tuple(self.word_ngrams)}
        characters = {"analyzer": "char_wb", "ngram_range": tuple(self.character_ngrams)}
        self.pipeline_ = make_pipeline(
            make_union(
                *(TfidfVectorizer(sublinear_tf=True, **kind) for kind in (words, characters))
            ),
            LinearSVC(C=self.C, class_weight=self.class_weight, random_state=self.random_state),
        ).fit(rows, targets)
        self.classes_ = classes
        return self

    def predict_proba(self, texts: Iterable[str]) -> np.ndarray:
        """A softmax over the margins. It ranks texts well, but it is not calibrated."""
        check_is_fitted(self)
        rows = as_texts(texts)
        if not rows:
            return np.empty((0, len(self.classes_)))
        margins = self.pipeline_.decision_function(rows)
        return softmax(np.c_[-margins, margins] if margins.ndim == 1 else margins, axis=1)
