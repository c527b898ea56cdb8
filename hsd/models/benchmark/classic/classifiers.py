"""The four classic classifiers of the benchmarking system."""

from dataclasses import astuple
from pathlib import Path
from typing import Any, Literal, Self

import numpy as np
import pandas as pd
from pydantic import PositiveFloat, PositiveInt
from scipy.sparse import csr_matrix
from scipy.special import softmax
from sklearn.ensemble import RandomForestClassifier
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils.validation import check_is_fitted

from hsd.models import keys, saving
from hsd.models.benchmark.classic.base import Classic, Lengths
from hsd.models.benchmark.classic.ngrams import Block
from hsd.models.benchmark.classic.weighting import Weighting
from hsd.models.estimator import checked_settings, plain_settings, settings

ClassWeight = Literal["balanced"] | None


@settings
class SVM(Classic):
    """A linear support vector machine. Its probabilities, a softmax over margins, only rank.

    >>> SVM().fit(["get lost", "good morning"], ["rude", "fine"]).predict(["lost"]).tolist()
    ['rude']
    """

    C: PositiveFloat = 0.1
    class_weight: ClassWeight = "balanced"

    def weights(self) -> pd.DataFrame:
        """How much each n-gram speaks for each class."""
        names, weights = self.feature_names(), self.classifier_.coef_.T
        both = np.c_[-weights, weights] if weights.shape[1] == 1 else weights
        return pd.DataFrame(both, names, self.classes_)

    def save(self, folder: str | Path) -> None:
        """Write `model.safetensors`, for `hsd.load_model`. It lists the examples' n-grams."""
        check_is_fitted(self)
        facts = {"classes": self.classes_.tolist(), "blocks": []}
        facts["settings"] = plain_settings(self.get_params() | self.chosen_ | {"grid": None})
        arrays = {"weights": self.classifier_.coef_, "bias": self.classifier_.intercept_}
        for number, (block, names, weigh) in enumerate(self.blocks_):
            facts["blocks"].append([astuple(block), [names[i] for i in weigh.columns], weigh.tf])
            arrays[f"importance.{number}"] = weigh.importance
        saving.save(folder, keys.class_name(type(self)), facts, arrays)

    @classmethod
    def restore(cls, facts: dict[str, Any], arrays: dict[str, np.ndarray]) -> Self:
        model = cls(**checked_settings(cls, facts["settings"]))
        model.classes_, model.chosen_, model.blocks_ = np.array(facts["classes"]), {}, []
        for number, ((kind, lengths, *more), names, tf) in enumerate(facts["blocks"]):
            weigh = Weighting(tf, np.arange(len(names)), arrays[f"importance.{number}"])
            model.blocks_.append((Block(kind, tuple(lengths), *more), names, weigh))
        model.classifier_ = model._classifier(rows=0)
        model.classifier_.coef_, model.classifier_.intercept_ = arrays["weights"], arrays["bias"]
        return model

    def _classifier(self, rows: int) -> Any:
        return LinearSVC(C=self.C, class_weight=self.class_weight, random_state=self.random_state)

    def _chances(self, features: csr_matrix) -> np.ndarray:
        margins = self.classifier_.decision_function(features)
        return softmax(np.c_[-margins, margins] if margins.ndim == 1 else margins, axis=1)

    def _threads(self) -> int:
        return 1  # liblinear's threads would share one random generator, and so not repeat


@settings
class KNN(Classic):
    """The training texts nearest by cosine vote, the nearer ones with more weight."""

    character_ngrams: Lengths = None
    neighbours: PositiveInt = 5

    def _classifier(self, rows: int) -> Any:
        return KNeighborsClassifier(min(self.neighbours, rows), weights="distance", metric="cosine")


@settings
class DecisionTree(Classic):
    """Splits the texts, one n-gram at a time, into groups of one label."""

    character_ngrams: Lengths = None
    max_depth: PositiveInt | None = 64
    leaf_texts: PositiveInt = 1
    class_weight: ClassWeight = "balanced"

    def _classifier(self, rows: int) -> Any:
        return DecisionTreeClassifier(**_tree(self))


@settings
class RandomForest(Classic):
    """The mean vote of trees that each see a resample of the texts and a few n-grams a split."""

    character_ngrams: Lengths = None
    trees: PositiveInt = 100
    max_depth: PositiveInt | None = None
    leaf_texts: PositiveInt = 1
    class_weight: ClassWeight = "balanced"

    def _classifier(self, rows: int) -> Any:
        return RandomForestClassifier(self.trees, **_tree(self))


def _tree(model: DecisionTree | RandomForest) -> dict[str, Any]:
    shared = {name: getattr(model, name) for name in ("max_depth", "class_weight", "random_state")}
    return shared | {"min_samples_leaf": model.leaf_texts}
