"""A run: one estimator, fitted on some rows of a corpus and scored on others."""

import random
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.base import clone
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import ParameterGrid

from hsd import metrics
from hsd.cache import Stopwatch, digest
from hsd.data import Corpus
from hsd.models.keys import Unsure, describe, is_ours
from hsd.nn import hardware
from hsd.study.members import declared
from hsd.study.pretraining import Pretraining
from hsd.study.rows import Rows
from hsd.study.store import Store, passing_key

CURVE_POINTS = 50


@dataclass
class Run:
    """With a `grid`, each of its settings is fitted, and the best on `validation` is scored.

    The runs that one request makes of a model share `checkpoints`, so that even a method that
    cannot reuse stored work is pretrained only once for them all.
    """

    columns: dict[str, Any]
    model: Any
    train: Rows
    test: Rows
    pretraining: Pretraining | None = None
    pool: Rows | None = None
    validation: Rows | None = None
    grid: Mapping[str, list[Any]] = field(default_factory=dict)
    checkpoints: dict[str, Path] = field(default_factory=dict)
    after_pretraining: Mapping[str, Any] = field(default_factory=dict)  # settings for `fit` alone
    unsure_of: str = ""  # once it has a key: the part of the model that keeps it from being reused

    def __post_init__(self) -> None:
        for name in ("train", "test", "pool", "validation"):
            if (rows := getattr(self, name)) and declared(self.model).reads_raw_text:
                setattr(self, name, replace(rows, style="none"))

    @cached_property
    def key(self) -> str:
        data = [part and part.key for part in (self.train, self.test, self.pretraining)]
        data += [self.pool.key] if self.pool else []
        data += [describe(self.after_pretraining)] if self.after_pretraining else []
        if self.pretraining:
            data += describe(declared(self.model).pretraining_files())
        try:
            choice = self.validation and [self.validation.key, describe(self.grid)]
            return digest(describe(self.model), self.columns["seed"], data, choice)
        except Unsure as part:
            self.unsure_of = str(part)
            return passing_key(describe(self.columns))

    def result(self, store: Store) -> dict[str, Any]:
        """The run's row of the results table, from the store if it is there."""
        record = store.remember("scores", self.key, lambda: self.execute(store))
        low, high = metrics.confusion_interval(np.array(record["confusion"]), seed=0)
        return self.columns | record["result"] | {"f1_low": low, "f1_high": high, "key": self.key}

    def execute(self, store: Store) -> dict[str, Any]:
        best: tuple[float, Any, dict[str, Any]] = (-np.inf, self.model, {})
        fit_seconds = 0.0
        unlabelled = self.pool.texts if self.pool else []
        texts = self.train.texts + unlabelled
        for choice in ParameterGrid(dict(self.grid)):
            model = clone(self.model).set_params(**choice)
            if self.pretraining:
                model = self.pretraining.apply(model, store, self.checkpoints)
            model.set_params(**self.after_pretraining)
            _seed_globals(self.columns["seed"])
            score = 0.0
            with Stopwatch() as fitting:
                model.fit(texts, self.train.labels + [None] * len(unlabelled))
                if self.validation:
                    guesses = model.predict(self.validation.texts)
                    score = metrics.scores(self.validation.labels, guesses)["f1_macro"]
            fit_seconds += fitting.seconds
            best = max(best, (score, model, choice), key=lambda candidate: candidate[0])

        _, model, choice = best
        fitted = declared(model)
        choice, curve = choice | fitted.chosen(), fitted.curve()
        texts = self.test.texts
        with Stopwatch() as predicting:
            predicted = [str(label) for label in model.predict(texts)]

        labels = sorted({*self.train.labels, *self.test.labels, *predicted})
        store.remember("rows", self.test.key, lambda: {"ids": self.test.frame["id"].tolist()})
        return {
            "result": {
                **metrics.scores(self.test.labels, predicted),
                "fit_seconds": round(fit_seconds, 3),
                "predict_seconds": round(predicting.seconds, 3),
                "labels_used": sum(len(r.frame) for r in (self.train, self.validation) if r),
                "test_rows": len(predicted),
                "chosen": ", ".join(f"{name}={value}" for name, value in choice.items()),
                "hardware": hardware.describe() if fitted.weights_used() else "",
            },
            "model": describe(self.model) if is_ours(type(model)) and not self.unsure_of else None,
            "curve": [round(value, 4) for value in curve[:: len(curve) // CURVE_POINTS + 1]],
            "rows": self.test.key,
            "labels": labels,
            "predicted": np.searchsorted(labels, predicted).tolist(),
            "confusion": confusion_matrix(self.test.labels, predicted, labels=labels).tolist(),
        }


def for_run(model: Any, corpus: Corpus | None, seed: int) -> Any:
    """A copy with the run's seed, and the corpus's definitions unless it has its own."""
    changes: dict[str, Any] = {}
    for name, value in model.get_params().items():
        if name.rpartition("__")[2] == "random_state":
            changes[name] = seed
        elif name.rpartition("__")[2] == "definitions" and value is None and corpus:
            changes[name] = corpus.definitions
    return clone(model).set_params(**changes)


def columns(protocol: str, method: str, model: Any, corpus: Corpus, **more: Any) -> dict[str, Any]:
    """What names a run in the results table."""
    named: dict[str, Any] = {"protocol": protocol, "method": method, "variant": ""}
    encoder = declared(model).weights_used().get("encoder") or ""
    named |= {"encoder": str(encoder), "trainable_layers": declared(model).layers_trained}
    place = {"corpus": corpus.name, "edition": corpus.edition, "k": None, "seed": 0, "fold": None}
    return named | place | more


def _seed_globals(seed: int) -> None:
    """A user's estimator may draw from these, and its score must not depend on earlier runs."""
    random.seed(seed)
    np.random.seed(seed)  # noqa: NPY002
    if "torch" in sys.modules:
        sys.modules["torch"].manual_seed(seed)
