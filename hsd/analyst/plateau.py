"""Whether more labels still help."""

from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import clone

from hsd.analyst import intervals
from hsd.analyst.flagging import decided, marks

FOLDS, FEWEST_RANDOM = 4, 20
SMALL_GAIN = 0.02


def curve(unfitted: Any, labels: dict[str, Any], sample: list[str]) -> pd.DataFrame:
    """Macro F1 on the `sample` of texts against the number of `labels`, with 95% intervals.

    Each part of the sample is predicted by models that learned from the first so many labels but
    that part. `gain_low` and `gain_high` bound the rise since half as many labels.
    """
    if len(sample) < FEWEST_RANDOM:
        return pd.DataFrame(columns=["labels", "f1_macro", "low", "high"])
    place, given = {text: row for row, text in enumerate(labels)}, list(labels.values())
    reading, tested = unfitted.read(list(labels)), np.array([place[text] for text in sample])
    gold = marks(given, unfitted.classes_.tolist())[tested]
    rows, before = [], None
    for size in (0, *(len(labels) >> halvings for halvings in (3, 2, 1, 0))):
        said = np.empty_like(gold)
        for fold in range(FOLDS):
            hidden = tested % FOLDS == fold
            known = np.setdiff1d(np.arange(size), tested[hidden])
            model = clone(unfitted).fit_reading(reading.take(known), [given[n] for n in known])
            said[hidden] = decided(model, model.predict_reading(reading.take(tested[hidden])))
        row = {"labels": size, **intervals.macro_f1(gold, said)}
        if before is not None:
            row["gain_low"], row["gain_high"] = intervals.gain(gold, said, before)
        rows.append(row)
        before = said
    return pd.DataFrame(rows).assign(sample=len(sample), rarest=gold.sum(axis=0).min())


def advice(curve: pd.DataFrame) -> str:
    if curve.empty:
        return f"Too early to tell: the curve needs {FEWEST_RANDOM} randomly drawn texts. Go on."
    last = curve.iloc[-1]
    gain = f"Doubling them changed F1 by {last.gain_low:+.2f} to {last.gain_high:+.2f}."
    if last.gain_low > 0:
        return f"More labels still help. {gain}"
    if last.gain_high < SMALL_GAIN and last.rarest >= 5:
        return f"More labels hardly help, so you can stop. {gain}"
    return f"Cannot tell from {last['sample']:.0f} random texts if more labels help. {gain}"
