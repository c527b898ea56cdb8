"""What changes from one model to the next, such as after a definition is reworded."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from sklearn.base import clone

from hsd.analyst import cross_fitting, flagging, intervals
from hsd.analyst.evaluating import typical_rows
from hsd.errors import HsdError
from hsd.files.definitions import read_rules
from hsd.models.saving import load_model


class Changes(NamedTuple):
    note: str
    scores: pd.DataFrame
    changed: pd.DataFrame


def compare_models(before: Any, after: Any, table: Any) -> Changes:
    """Which texts two models label differently, and which model is right on the labelled ones.

    `changed` has those texts, from all labelled rows and up to 5,000 random ones. For each label,
    `scores` has the mistakes that were `fixed` and `broken`, and F1 with the 95% interval of its
    gain. Texts that a model learned from are cross-fitted.
    """
    if _kind(before) != _kind(after):
        raise HsdError(
            f"The models must have the same labels, not {_kind(before)} and {_kind(after)}."
        )
    table = flagging.with_text(flagging.table_for(after, table))
    wanted = typical_rows(table) | table["label"].notna().to_numpy()
    old, new = (
        cross_fitting.held_out(model, table, cross_fitting.learned_rows(model, table, None), wanted)
        for model in (before, after)
    )
    rows, several = table[wanted], flagging.is_multi_label(after)
    differs, known = (old.said != new.said).any(axis=1), rows["label"].notna().to_numpy()
    changed = rows[["text", "label"]].assign(
        before=flagging.named(old.said, after.classes_, several),
        after=flagging.named(new.said, after.classes_, several),
        shift=abs(new.chances - old.chances).max(axis=1),
    )
    changed = changed[differs].sort_values("shift", ascending=False, kind="stable")
    note = f"{differs.sum():,} of {len(rows):,} texts changed."
    if not known.any():
        return Changes(f"{note} Label some to see which is better.", pd.DataFrame(), changed)
    gold = flagging.marks(rows["label"][known], after.classes_.tolist())
    judged = gold, old.said[known], new.said[known]
    return Changes(f"{note} {_verdict(*judged)}", _scores(*judged, after.classes_), changed)


def earlier_wording(model: Any, folder: str | Path, table: pd.DataFrame) -> Any:
    """`model` as it would be with the definitions of the one saved in `folder`, on the same labels.

    None if there is no such model, or if no definition was reworded.
    """
    if not getattr(model, "definitions", None) or not any(Path(folder).glob("*.safetensors")):
        return None
    saved = getattr(load_model(folder), "definitions", None)
    old, new = read_rules(saved or model.definitions), read_rules(model.definitions)
    if old == new or old.keys() != new.keys():
        return None
    taught = cross_fitting.learned_rows(model, table, None)
    return cross_fitting.refitted(clone(model).set_params(definitions=old), table, taught)


def _kind(model: Any) -> str:
    return f"{'any' if flagging.is_multi_label(model) else 'one'} of {model.classes_.tolist()}"


def _verdict(gold: np.ndarray, old: np.ndarray, new: np.ndarray) -> str:
    was_right, is_right = ((said == gold).all(axis=1) for said in (old, new))
    low, high = intervals.gain(gold, new, old)
    verdict = "better" if low > 0 else "worse" if high < 0 else "not clearly better or worse"
    return (
        f"Of the {len(gold):,} labelled ones, {(is_right & ~was_right).sum():,} became right and"
        f" {(was_right & ~is_right).sum():,} became wrong. Macro F1 changed by {low:+.2f} to"
        f" {high:+.2f}: {verdict}."
    )


def _scores(gold: np.ndarray, old: np.ndarray, new: np.ndarray, names: np.ndarray) -> pd.DataFrame:
    rows = []
    for truth, first, second in zip(*(own.T[..., None] for own in (gold, old, new)), strict=True):
        fixed, broken = (((first != second) & (own == truth)).sum() for own in (second, first))
        f1 = [intervals.macro_f1(truth, own)["f1_macro"] for own in (first, second)]
        rows.append([truth.sum(), fixed, broken, *f1, *intervals.gain(truth, second, first)])
    columns = ["texts", "fixed", "broken", "f1_before", "f1_after", "gain_low", "gain_high"]
    return pd.DataFrame(rows, pd.Index(names, name="label"), columns)
