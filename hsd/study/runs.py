"""A run: one estimator, fitted on some rows of a corpus and scored on others."""

import random
import sys
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import clone
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import ParameterGrid

from hsd import metrics
from hsd.cache import digest
from hsd.data import Corpus, cleaning
from hsd.errors import HsdError
from hsd.study.keys import describe
from hsd.study.store import Store


@dataclass
class Rows:
    """Rows of a corpus. They are keyed raw, and cleaned only if a run has to be made."""

    frame: pd.DataFrame
    style: cleaning.Style

    @cached_property
    def key(self) -> str:
        columns = [self.frame[name].tolist() for name in ("id", "text", "label")]
        return digest(columns, self.style, cleaning.VERSION)

    @cached_property
    def texts(self) -> list[str]:
        return cleaning.clean(self.frame["text"].tolist(), self.style)

    @property
    def labels(self) -> list[str]:
        return self.frame["label"].tolist()

    def take(self, positions: np.ndarray) -> "Rows":
        return Rows(self.frame.iloc[positions], self.style)


@dataclass
class Pretraining:
    """The rows of each corpus that a method may learn from before it sees the K examples."""

    samples: list[tuple[Corpus, Rows]]

    @cached_property
    def key(self) -> str:
        return digest([(c.name, c.definitions, c.neutral, rows.key) for c, rows in self.samples])

    @cached_property
    def corpora(self) -> list[Corpus]:
        return [
            Corpus.from_frame(
                corpus.name,
                # A text that cleaning emptied is dropped here.
                pd.DataFrame({"text": rows.texts, "label": rows.labels, "split": "train"}),
                corpus.definitions,
                neutral=corpus.neutral,
            )
            for corpus, rows in self.samples
        ]

    def apply(self, model: Any, store: Store) -> Any:
        """The pretrained model. Its history is stored, to be drawn where no checkpoint is."""
        ready = model.pretrain(self.corpora)
        if hasattr(model, "pretrains_on") and ready.checkpoint:
            from hsd.models.checkpoints import about

            store.remember("pretraining", self.history_key(model), lambda: about(ready.checkpoint))
        return ready

    def history_key(self, model: Any) -> str:
        from hsd.models.checkpoints import recipe

        return digest(describe(recipe(model)), self.key)


@dataclass
class Run:
    """With a `grid`, each of its settings is fitted, and the best on `validation` is scored."""

    columns: dict[str, Any]
    model: Any
    train: Rows
    test: Rows
    pretraining: Pretraining | None = None
    validation: Rows | None = None
    grid: Mapping[str, list[Any]] = field(default_factory=dict)

    @cached_property
    def key(self) -> str:
        data = [part and part.key for part in (self.train, self.test, self.pretraining)]
        choice = self.validation and [self.validation.key, describe(self.grid)]
        return digest(describe(self.model), self.columns["seed"], data, choice)

    def result(self, store: Store) -> dict[str, Any]:
        """The run's row of the results table, from the store if it is there."""
        record = store.remember("scores", self.key, lambda: self._execute(store))
        return self.columns | record["result"] | {"key": self.key}

    def _execute(self, store: Store) -> dict[str, Any]:
        best, fit_seconds = (-np.inf, self.model, {}), 0.0
        for choice in ParameterGrid(dict(self.grid)):
            model = clone(self.model).set_params(**choice)
            if self.pretraining:
                model = self.pretraining.apply(model, store)
            texts = self.train.texts
            _seed_globals(self.columns["seed"])
            started = time.perf_counter()
            model.fit(texts, self.train.labels)
            score = 0.0
            if self.validation:
                guesses = model.predict(self.validation.texts)
                score = metrics.scores(self.validation.labels, guesses)["f1_macro"]
            fit_seconds += time.perf_counter() - started
            best = max(best, (score, model, choice), key=lambda candidate: candidate[0])

        _, model, choice = best
        texts = self.test.texts
        started = time.perf_counter()
        predicted = [str(label) for label in model.predict(texts)]
        predict_seconds = time.perf_counter() - started

        labels = sorted({*self.train.labels, *self.test.labels, *predicted})
        store.remember("rows", self.test.key, lambda: {"ids": self.test.frame["id"].tolist()})
        return {
            "result": {
                **metrics.scores(self.test.labels, predicted),
                "fit_seconds": round(fit_seconds, 3),
                "predict_seconds": round(predict_seconds, 3),
                "labels_used": sum(len(r.frame) for r in (self.train, self.validation) if r),
                "test_rows": len(predicted),
                "chosen": ", ".join(f"{name}={value}" for name, value in choice.items()),
                "hardware": _hardware(model),
            },
            "model": describe(self.model) if type(model).__module__.startswith("hsd.") else None,
            "rows": self.test.key,
            "labels": labels,
            "predicted": np.searchsorted(labels, predicted).tolist(),
            "confusion": confusion_matrix(self.test.labels, predicted, labels=labels).tolist(),
        }


def for_run(model: Any, corpus: Corpus, seed: int) -> Any:
    """A copy with the run's seed, and the corpus's definitions unless it has its own."""
    changes: dict[str, Any] = {}
    for name, value in model.get_params().items():
        if name.rpartition("__")[2] == "random_state":
            changes[name] = seed
        elif name.rpartition("__")[2] == "definitions" and value is None:
            changes[name] = corpus.definitions
    return clone(model).set_params(**changes)


def columns(protocol: str, method: str, model: Any, corpus: Corpus, **more: Any) -> dict[str, Any]:
    """What names a run in the results table."""
    named = {"protocol": protocol, "method": method, "variant": ""}
    layers = getattr(model, "trainable_layers", None)
    named |= {"encoder": str(getattr(model, "encoder", "")), "trainable_layers": layers}
    place = {"corpus": corpus.name, "edition": corpus.edition, "k": None, "seed": 0, "fold": None}
    return named | place | more


def refuse_seen(name: str, model: Any, corpus: Corpus, unlabelled_too: bool) -> None:
    """Stop a model from being scored on a corpus that its checkpoint learned from."""
    for part in [model, *model.get_params().values()]:
        if hasattr(part, "pretrains_on") and part.checkpoint:
            from hsd.models.checkpoints import about

            seen = about(part.checkpoint)
            if corpus.name in seen["corpora"] and (seen["read_labels"] or unlabelled_too):
                raise HsdError(f"{name} was pretrained on {corpus.name}, so is not scored on it.")


def _seed_globals(seed: int) -> None:
    """A user's estimator may draw from these, and its score must not depend on earlier runs."""
    random.seed(seed)
    np.random.seed(seed)  # noqa: NPY002
    if "torch" in sys.modules:
        sys.modules["torch"].manual_seed(seed)


def _hardware(model: Any) -> str:
    if not hasattr(model, "pretrains_on"):
        return ""
    from hsd.models import hardware

    return hardware.describe()
