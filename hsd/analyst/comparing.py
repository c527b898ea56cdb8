"""Compare methods on your own labels, and find the labels that are likeliest to be wrong."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from hsd.analyst import cross_fitting, flagging, intervals
from hsd.cache import Stopwatch
from hsd.errors import HsdError, unknown
from hsd.files.definitions import Definitions
from hsd.files.user_data import read_texts
from hsd.models import SVM, DefinitionClassifier

UNFITTED = "definitions alone"


class Compared(NamedTuple):
    scores: pd.DataFrame
    suspects: pd.DataFrame


class Run(NamedTuple):
    chances: np.ndarray
    said: np.ndarray
    seconds_to_fit: float
    seconds_per_1000_texts: float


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
    models = methods or usual_methods(definitions, **settings)
    first = next(iter(models.values()))
    several = flagging.is_multi_label(first)
    table = read_texts(given, definitions=definitions, multi_label=several)
    table = flagging.with_text(table if "label" in table else table.assign(label=None))
    table = table[table["label"].notna()]
    if table["label"].map(str).nunique() < 2:
        raise HsdError("Comparing methods needs texts of at least two labels.")
    classes = np.array(sorted(table["label"].explode().dropna().unique()))
    gold = flagging.marks(table["label"], classes.tolist())
    runs = {name: _run(model, table, classes, name != UNFITTED) for name, model in models.items()}

    scores = pd.DataFrame([intervals.macro_f1(gold, run.said) for run in runs.values()], [*runs])
    best = runs[scores["f1_macro"].idxmax()]
    gains = [intervals.gain(gold, run.said, best.said) for run in runs.values()]
    scores[["vs_best_low", "vs_best_high"]] = gains
    scores[list(Run._fields[2:])] = np.round([run[2:] for run in runs.values()], 3)
    scores = scores.rename_axis("method").sort_values("f1_macro", ascending=False, kind="stable")
    return Compared(scores, _suspects(table, gold, best, classes, several))


def usual_methods(definitions: Definitions | None, **settings: Any) -> dict[str, Any]:
    """The methods that `compare_methods` tries, by name. The SVM gives only one label a text."""
    methods: dict[str, Any] = {
        "DefinitionClassifier": DefinitionClassifier(definitions, **settings)
    }
    if not settings.get("multi_label"):
        methods["svm"] = SVM(C=1.0)
    if definitions is not None:
        methods["examples alone"] = DefinitionClassifier(**settings)
        methods[UNFITTED] = DefinitionClassifier(definitions, **settings)
    return methods


def fit_method(name: str, table: pd.DataFrame, definitions: Definitions, **settings: Any) -> Any:
    """One of the usual methods, fitted on the table's labels as `hsd fit` would."""
    methods = usual_methods(definitions, **settings)
    if name not in methods:
        raise unknown("method", name, methods)
    return methods[name].fit(
        table["text"], [None] * len(table) if name == UNFITTED else table["label"]
    )


def _run(model: Any, table: pd.DataFrame, classes: np.ndarray, fit: bool) -> Run:
    """Each text's predictions from the other folds. A label's only example is simply missed."""
    shape, fold_of_row = (len(table), len(classes)), cross_fitting.folds(table)
    chances, said, fit_seconds, predict_seconds = np.zeros(shape), np.zeros(shape, bool), [], 0.0
    for fold in np.unique(fold_of_row):
        test = fold_of_row == fold
        with Stopwatch() as fitting:
            fitted = cross_fitting.refitted(model, table, ~test) if fit else model
        with Stopwatch() as predicting:
            if fitted is not None:
                texts = table["text"][test].tolist()
                chances[test], said[test] = cross_fitting.predictions(fitted, texts, classes)
        fit_seconds.append(fitting.seconds)
        predict_seconds += predicting.seconds
    return Run(chances, said, float(np.mean(fit_seconds)), 1000 * predict_seconds / len(table))


def _suspects(
    table: pd.DataFrame, gold: np.ndarray, run: Run, classes: np.ndarray, several: bool
) -> pd.DataFrame:
    belief = np.where(gold, run.chances, 1 - run.chances).min(axis=1)
    doubted = table[["text", "label"]].assign(
        suggested=flagging.named(run.said, classes, several), label_probability=belief
    )
    doubted = doubted[(run.said != gold).any(axis=1)].drop_duplicates("text")
    return doubted.sort_values("label_probability", kind="stable")
