"""A run: one estimator, fitted on some rows of a corpus and scored on others."""

import random
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from sklearn.base import clone
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import ParameterGrid

from hsd import metrics
from hsd.cache import Stopwatch, digest
from hsd.data import Corpus
from hsd.nn import hardware
from hsd.study.keys import describe
from hsd.study.pretraining import Pretraining
from hsd.study.rows import Rows
from hsd.study.store import Store


@dataclass
class Run:
    """With a `grid`, each of its settings is fitted, and the best on `validation` is scored."""

    columns: dict[str, Any]
    model: Any
    train: Rows
    test: Rows
    pretraining: Pretraining | None = None
    pool: Rows | None = None
    validation: Rows | None = None
    grid: Mapping[str, list[Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name in ("train", "test", "pool", "validation"):
            if (rows := getattr(self, name)) and getattr(self.model, "reads_raw_text", False):
                setattr(self, name, replace(rows, style="none"))

    @cached_property
    def key(self) -> str:
        data = [part and part.key for part in (self.train, self.test, self.pretraining)]
        data += [self.pool.key] if self.pool else []
        choice = self.validation and [self.validation.key, describe(self.grid)]
        return digest(describe(self.model), self.columns["seed"], data, choice)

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
                model = self.pretraining.apply(model, store)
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
        choice = choice | getattr(model, "chosen_", {})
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
                "hardware": _hardware(model),
            },
            "model": describe(self.model) if type(model).__module__.startswith("hsd.") else None,
            "curve": _curve(getattr(model, "history_", []), "primary_weight"),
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
    layers = getattr(model, "trainable_layers", None)
    encoder = _weights(model).get("encoder") or ""
    named |= {"encoder": str(encoder), "trainable_layers": layers}
    place = {"corpus": corpus.name, "edition": corpus.edition, "k": None, "seed": 0, "fold": None}
    return named | place | more


def _curve(history: list[dict[str, Any]], name: str) -> list[float]:
    """At most about fifty of the values that training recorded under `name`."""
    values = [round(record[name], 4) for record in history if name in record]
    return values[:: len(values) // 50 + 1]


def _seed_globals(seed: int) -> None:
    """A user's estimator may draw from these, and its score must not depend on earlier runs."""
    random.seed(seed)
    np.random.seed(seed)  # noqa: NPY002
    if "torch" in sys.modules:
        sys.modules["torch"].manual_seed(seed)


def _hardware(model: Any) -> str:
    return hardware.describe() if _weights(model) else ""


def _weights(model: Any) -> dict[str, Any]:
    return model.weights_used() if hasattr(model, "weights_used") else {}
