"""Compare methods on your own labels, and find the labels that are likeliest to be wrong."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from sklearn.base import clone

from hsd import metrics, samplers
from hsd.cache import Stopwatch
from hsd.data.cleaning import duplicate_key
from hsd.errors import HsdError
from hsd.files.definitions import Definitions
from hsd.files.user_data import read_texts
from hsd.models import SVM, DefinitionClassifier

FOLDS = 5
UNFITTED = "definitions alone"


class Compared(NamedTuple):
    scores: pd.DataFrame
    suspects: pd.DataFrame


def compare_methods(
    texts: Any,
    labels: Iterable[Any] | None = None,
    definitions: Definitions | None = None,
    methods: Mapping[str, Any] | None = None,
    **settings: Any,
) -> Compared:
    """Cross-validate each method on the labelled texts. `texts` may be a table that has the labels.

    `scores` has macro F1 with its 95% interval, the interval of its difference from the best
    method, and times. `suspects` has the texts whose label the best method doubts, the most doubted
    first. `methods` replaces the usual ones, and `settings` go to DefinitionClassifier.
    """
    given = texts if labels is None else pd.DataFrame({"text": list(texts), "label": list(labels)})
    table = read_texts(given, definitions=definitions)
    if "label" not in table or table["label"].nunique() < 2:
        raise HsdError("Comparing methods needs texts of at least two labels.")
    table = table[table["label"].notna() & (table["text"].str.strip() != "")]
    rows, gold = table["text"].to_numpy(object), np.array(table["label"].tolist())
    groups = pd.Series(map(duplicate_key, rows))
    folds = int(np.clip(groups.groupby(gold).nunique().min(), 2, FOLDS))
    cuts = samplers.folds(gold, groups, folds, seed=0)
    found = {
        name: _out_of_fold(model, rows, gold, cuts, fit=name != UNFITTED)
        for name, model in (methods or _usual(definitions, settings)).items()
    }
    f1 = {name: metrics.scores(gold, run["predicted"])["f1_macro"] for name, run in found.items()}
    ranked = sorted(f1, key=f1.__getitem__, reverse=True)
    best = found[ranked[0]]
    scores = [
        [
            f1[name],
            *metrics.bootstrap_interval(gold, found[name]["predicted"], seed=0),
            *metrics.bootstrap_gain(gold, found[name]["predicted"], best["predicted"], seed=0),
            found[name]["fit_seconds"] / folds,
            1000 * found[name]["predict_seconds"] / len(rows),
        ]
        for name in ranked
    ]
    columns = [
        "f1_macro",
        "low",
        "high",
        "vs_best_low",
        "vs_best_high",
        "seconds_to_fit",
        "seconds_per_1000_texts",
    ]
    doubted = table[["text", "label"]].assign(
        suggested=best["predicted"], label_probability=best["own"]
    )
    doubted = doubted[best["predicted"] != gold].sort_values("label_probability")
    return Compared(pd.DataFrame(scores, pd.Index(ranked, name="method"), columns), doubted)


def _usual(definitions: Definitions | None, settings: dict[str, Any]) -> dict[str, Any]:
    methods = {
        "DefinitionClassifier": DefinitionClassifier(definitions, **settings),
        "svm": SVM(C=1.0),
    }
    if definitions is not None:
        methods["examples alone"] = DefinitionClassifier(**settings)
        methods[UNFITTED] = DefinitionClassifier(definitions, **settings)
    return methods


def _out_of_fold(
    model: Any, texts: np.ndarray, gold: np.ndarray, cuts: list, fit: bool
) -> dict[str, Any]:
    """Each text's predicted label and its own label's probability, from the other folds."""
    predicted, own = np.empty(len(gold), object), np.zeros(len(gold))
    fit_seconds = predict_seconds = 0.0
    for train, test in cuts:
        with Stopwatch() as fitting:
            fitted = clone(model).fit(texts[train], gold[train]) if fit else model
        with Stopwatch() as predicting:
            predicted[test] = fitted.predict(texts[test])
        fit_seconds += fitting.seconds
        predict_seconds += predicting.seconds
        if hasattr(fitted, "predict_proba"):
            is_own = gold[test, None] == fitted.classes_
            own[test] = (fitted.predict_proba(texts[test]) * is_own).sum(axis=1)
    times = {"fit_seconds": fit_seconds, "predict_seconds": predict_seconds}
    return {"predicted": np.array(predicted.tolist()), "own": own} | times
