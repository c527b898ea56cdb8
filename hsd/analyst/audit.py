"""Checks of a fitted or saved model before it is trusted. Intervals are Wilson's, at 95%."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy.stats import binomtest

from hsd.data import CATALOGUE, load_corpus
from hsd.errors import HsdError
from hsd.files.user_data import label_numbers

BINS = 10
DEFAULT_DEFINITIONS = CATALOGUE["hatecheck"].definitions  # our paraphrase of its two labels


def default_rows() -> tuple[pd.DataFrame, pd.DataFrame]:
    """Held-out rows and examples under the default labels: HateXplain's, and the demo corpus's."""
    names = {"hate speech": "hateful", "normal": "non-hateful"}
    held_out, examples = (
        rows.assign(label=rows["label"].map(names))[["text", "label"]].dropna()
        for rows in (load_corpus("hatexplain").frame("test"), load_corpus("demo_tone").frame())
    )
    return held_out, examples


def flagged_labels(model: Any, flagged: Any) -> list[Any]:
    """The model's own spelling of the labels that count as hateful."""
    classes = model.classes_.tolist()
    names = list(flagged) if isinstance(flagged, list | tuple | set) else [flagged]
    if isinstance(flagged, str) and flagged not in classes:
        names = flagged.strip("[]").split(",")  # as papermill's -p gives a list
    places = set(label_numbers(pd.Series(names, dtype=object), classes).tolist()) - {-1}
    if not 0 < len(places) < len(classes):
        raise HsdError(f"`flagged` must name those of {classes} that mean hate, but not all.")
    return [classes[place] for place in sorted(places)]


def hatecheck(model: Any, flagged: Any) -> pd.DataFrame:
    """A row per case of HateCheck (Röttger et al. 2021), without its text."""
    hateful, cases = flagged_labels(model, flagged), load_corpus("hatecheck").frame()
    said = np.isin(model.predict(cases["text"]), hateful)
    return cases[["label", "functionality", "target"]].assign(
        flagged=said, correct=said == (cases["label"] == "hateful")
    )


def accuracy(cases: pd.DataFrame) -> pd.DataFrame:
    """On all cases, the hateful ones and the others."""
    both = pd.concat([cases.assign(label="all"), cases])
    return _rates(both, ["label"], "correct")


def functional_tests(cases: pd.DataFrame) -> pd.DataFrame:
    """Accuracy on each of the 29 tests."""
    return _rates(cases, ["label", "functionality"], "correct")


def false_positives(cases: pd.DataFrame) -> pd.DataFrame:
    """For each identity group, the share of the non-hateful cases about it that were flagged."""
    return _rates(
        cases[(cases["label"] != "hateful") & (cases["target"] != "")], ["target"], "flagged"
    )


def calibration(model: Any, texts: Iterable[str], labels: Iterable[Any]) -> pd.DataFrame:
    """How often the likeliest label is right, in bins of equal size by its probability.

    The texts must be ones that the model did not learn from, drawn at random.
    """
    chances, gold = model.predict_proba(texts), _gold(model, labels)
    rows = pd.DataFrame(
        {"probability": chances.max(axis=1), "right": chances.argmax(axis=1) == gold}
    )[gold >= 0]
    rows["bin"] = np.ceil(
        rows["probability"].rank(method="first", pct=True) * min(BINS, len(rows) // 20 + 1)
    )
    table = _rates(rows, ["bin"], "right").assign(
        probability=rows.groupby("bin")["probability"].mean()
    )
    return table.reset_index(drop=True)


def calibration_error(bins: pd.DataFrame) -> float:
    return float(np.average(abs(bins["rate"] - bins["probability"]), weights=bins["cases"]))


def threshold(
    model: Any, texts: Iterable[str], labels: Iterable[Any], flagged: Any, precision: float
) -> pd.Series:
    """The lowest probability of the `flagged` labels from which the wanted precision holds.

    It has to hold at the low end of its interval, or a lucky threshold would be chosen. If none
    does, the values are NaN.
    """
    if not 0 < precision < 1:
        raise HsdError(f"precision must lie between 0 and 1, not {precision}.")
    columns = np.isin(model.classes_, flagged_labels(model, flagged))
    gold = _gold(model, labels)
    chances, hateful = (
        model.predict_proba(texts)[gold >= 0][:, columns].sum(axis=1),
        columns[gold[gold >= 0]],
    )
    names = ["threshold", "precision", "low", "high", "recall"]
    for least in np.unique(np.quantile(chances, np.linspace(0, 1, 1001), method="lower")):
        caught = hateful[chances >= least]
        if (bounds := _wilson(caught))[0] >= precision:
            return pd.Series([least, caught.mean(), *bounds, caught.sum() / hateful.sum()], names)
    return pd.Series(np.nan, names)


def _gold(model: Any, labels: Iterable[Any]) -> np.ndarray:
    gold = label_numbers(pd.Series(list(labels), dtype=object), model.classes_.tolist())
    if (gold < 0).all():
        raise HsdError("This check needs labelled texts.")
    return gold


def _rates(rows: pd.DataFrame, by: Sequence[str], column: str) -> pd.DataFrame:
    return (
        rows.groupby(list(by), sort=True)[column]
        .agg(
            rate="mean",
            low=lambda hits: _wilson(hits)[0],
            high=lambda hits: _wilson(hits)[1],
            cases="size",
        )
        .astype({"low": float, "high": float})
    )


def _wilson(hits: Any) -> tuple[float, float]:
    return binomtest(int(hits.sum()), len(hits)).proportion_ci(method="wilson")
