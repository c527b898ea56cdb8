"""How good each rule is on your own labels, and where to set its threshold."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from hsd.analyst import cross_fitting, drawing, flagging, thresholds
from hsd.analyst.flagging import decided, flagged_labels, is_multi_label, marks
from hsd.analyst.intervals import wilson
from hsd.errors import HsdError

FEWEST_RANDOM = 20
MOST_TYPICAL = 5000  # the texts on which a budget is measured
NO_RULE = "(no rule)"

Wanted = float | Mapping[Any, float]


@dataclass(repr=False, eq=False)
class Evaluation:
    """What `evaluate` found. `note` says which texts were scored, and how."""

    model: Any
    table: pd.DataFrame
    gold: np.ndarray  # these three are (scored texts, classes)
    chances: np.ndarray
    said: np.ndarray
    mistakes: pd.DataFrame
    note: str

    @property
    def scores(self) -> pd.DataFrame:
        """Each label's precision and recall, with Wilson's 95% intervals."""
        return rule_scores(self.gold, self.said, self.model.classes_)

    @property
    def confusions(self) -> pd.DataFrame:
        """For the texts of each label, how often it was found, and what was wrongly given."""
        gold, names = self.gold, self.model.classes_.tolist()
        counts = gold.T.astype(int) @ (self.said & ~gold) + np.diag((gold & self.said).sum(axis=0))
        table = pd.DataFrame(counts, pd.Index(names, name="label"), names)
        if is_multi_label(self.model):
            table.loc[NO_RULE] = self.said[~gold.any(axis=1)].sum(axis=0)
            table["(missed)"] = [*(gold & ~self.said).sum(axis=0), 0]
        return table.rename_axis(columns="predicted")

    def thresholds(
        self, precision: Wanted | None = None, budget: Wanted | None = None, flagged: Any = None
    ) -> pd.DataFrame:
        """A threshold for each of the `flagged` labels, and how the model does with them.

        Give the wanted `precision`, or a `budget` for review: a share of the table's texts, or a
        number of them. Either may be a mapping by label. One budget is shared by all the labels.
        Where `reached` is False, the threshold is the best there is.
        """
        wanted = budget if precision is None else precision
        if wanted is None or (precision is not None and budget is not None):
            raise HsdError("Give either a precision or a budget.")
        if "thresholds" not in self.model.get_params():
            raise HsdError(f"{type(self.model).__name__} takes no thresholds.")
        if isinstance(wanted, Mapping):
            goals = {flagged_labels(self.model, [name])[0]: wanted[name] for name in wanted}
        else:
            goals = dict.fromkeys(flagged_labels(self.model, flagged), wanted)
        if precision is None:
            typical = self._typical_chances()
            found = self._for_budget(goals, typical, shared=not isinstance(wanted, Mapping))
        else:
            typical, found = self.chances, self._for_precision(goals)

        tuned = copy(self.model).set_params(thresholds=found)
        scores = rule_scores(self.gold, decided(tuned, self.chances), tuned.classes_)
        scores["share_flagged"] = decided(tuned, typical).mean(axis=0)
        scores = scores.rename(columns={"precision_low": "low", "precision_high": "high"})
        scores = scores.loc[list(found), ["precision", "low", "high", "recall", "share_flagged"]]
        scores.insert(0, "reached", precision is None or scores["low"] >= list(goals.values()))
        scores.insert(0, "threshold", list(found.values()))
        return scores

    def _for_precision(self, goals: dict[Any, float]) -> dict[Any, float]:
        columns = zip(self.model.classes_.tolist(), self.chances.T, self.gold.T, strict=True)
        own = {label: (chances, gold) for label, chances, gold in columns}
        return {label: thresholds.for_precision(*own[label], goals[label]) for label in goals}

    def _for_budget(
        self, goals: dict[Any, float], typical: np.ndarray, shared: bool
    ) -> dict[Any, float]:
        found = {}
        for label, budget in goals.items():
            rivals = np.isin(self.model.classes_, list(goals) if shared else [label])
            share = thresholds.budget_share(budget, len(self.table))
            found[label] = thresholds.for_budget(typical[:, rivals].max(axis=1), share)
        return found

    def _typical_chances(self) -> np.ndarray:
        return self.model.predict_proba(self.table["text"][typical_rows(self.table)].tolist())

    def __repr__(self) -> str:
        return f"{self.note}\n{self.scores.round(2).to_string()}"


def evaluate(
    model: Any, table: Any, *, chosen: bool = False, learned: bool | None = None
) -> Evaluation:
    """Score a model on the labelled rows of `table`, which is what `read_texts` takes.

    A text that the model learned from is predicted by a refit without it. `learned` says whether
    it did, for a model that cannot say so itself. If a `random` column marks a sample, only that
    is scored, unless `chosen`. The `mistakes` come from every labelled row, the worst first.
    """
    table = flagging.with_text(flagging.table_for(model, table))
    known, seen = (
        table["label"].notna().to_numpy(),
        cross_fitting.learned_rows(model, table, learned),
    )
    if not known.any():
        raise HsdError("Evaluating needs labelled texts, and this table has none.")
    if not cross_fitting.can_refit(model) and (known & ~seen).any():
        known = known & ~seen
    chances, said = cross_fitting.held_out(model, table, seen, known)
    rows = table[known]
    gold, scored = marks(rows["label"], model.classes_.tolist()), flagging.in_random_sample(rows)
    if chosen or scored.sum() < FEWEST_RANDOM:
        scored = np.ones(len(rows), bool)
    note = _which_rows(rows, scored)
    if seen.any():
        fate = "cross-fitted" if cross_fitting.can_refit(model) else "left out"
        note += f" The {seen.sum():,} that the model learned from were {fate}."
    elif learned is None and not hasattr(model, "seen"):
        note += " If the model learned from them, these scores are too high."
    mistakes = _mistakes(model, rows, gold, chances, said)
    return Evaluation(model, table, gold[scored], chances[scored], said[scored], mistakes, note)


def rule_scores(gold: np.ndarray, said: np.ndarray, classes: np.ndarray) -> pd.DataFrame:
    """`texts` have the label, and `flagged` were given it. A share of no texts is NaN."""
    right, texts, flagged = (own.sum(axis=0) for own in (gold & said, gold, said))
    table = pd.DataFrame({"texts": texts, "flagged": flagged}, pd.Index(classes, name="label"))
    for name, trials in (("precision", flagged), ("recall", texts)):
        table[name] = right / np.where(trials, trials, np.nan)
        table[f"{name}_low"], table[f"{name}_high"] = wilson(right, trials)
    return table


def typical_rows(table: pd.DataFrame) -> np.ndarray:
    """Every row, or a random sample of a large table."""
    return np.isin(np.arange(len(table)), drawing.order(table["text"].tolist())[:MOST_TYPICAL])


def _which_rows(rows: pd.DataFrame, scored: np.ndarray) -> str:
    if not scored.all():
        return f"Scored on the {scored.sum():,} randomly drawn of {len(rows):,} labelled texts."
    if flagging.in_random_sample(rows).all():
        return f"Scored on {len(rows):,} labelled texts."
    return (
        f"Scored on all {len(rows):,} labelled texts. Not all were drawn at random, so typical"
        " texts will score otherwise."
    )


def _mistakes(
    model: Any, rows: pd.DataFrame, gold: np.ndarray, chances: np.ndarray, said: np.ndarray
) -> pd.DataFrame:
    """`error` is how far the probability of a wrongly judged label is from the truth, 0 or 1."""
    error = np.where(gold != said, abs(gold - chances), 0).max(axis=1)
    predicted = flagging.named(said, model.classes_, is_multi_label(model))
    table = rows[["text", "label"]].assign(predicted=predicted, error=error)
    wrong = table[(gold != said).any(axis=1)].drop_duplicates("text")
    return wrong.sort_values("error", ascending=False, kind="stable")
