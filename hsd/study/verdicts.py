"""Judge a paper's claims from a results table, by paired tests over seeds or folds."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from hsd.metrics import Comparison, equivalent, fold_share, holm, paired_test
from hsd.study import published
from hsd.study.notes import listed

LEVEL = 0.05
SMALL = 0.02  # in macro F1
NO_DIFFERENCE = f"no difference larger than {SMALL}"
UNDECIDED = "cannot tell"


class Side(NamedTuple):
    """A method's score on each fold, or with `ks`, for each seed as a mean over those K.

    With `since`, it is the gain from that K. A time counts by its logarithm, since corpora differ
    in size, and it is the ratio of two times that they have in common.
    """

    method: str
    ks: Sequence[int] = ()
    variant: str = ""
    since: int | None = None
    score: str = "f1_macro"

    def scores(self, results: pd.DataFrame) -> pd.Series:
        rows = results[(results["method"] == self.method) & (results["variant"] == self.variant)]
        if not self.ks:
            values = rows.set_index(["corpus", "seed", "fold"])[self.score].astype(float)
            return values if self.score == "f1_macro" else np.log10(values + 1e-3)
        # The draws for different K share rows, so they make one pair between them.
        by_k = rows.pivot(index=["corpus", "seed"], columns="k", values=self.score)
        scores = by_k.reindex(columns=self.ks).mean(axis=1, skipna=False)
        return scores if self.since is None else scores - by_k.get(self.since, np.nan)

    def __str__(self) -> str:
        name = f"{self.method} ({self.variant})" if self.variant else self.method
        if not self.ks:
            return name if self.score == "f1_macro" else f"{name}'s log10 {self.score}"
        if self.since:
            return f"{name}'s gain from K = {self.since} to {self.ks[0]}"
        return f"{name} at K = {self.ks[0]}" + (f"–{self.ks[-1]}" if len(self.ks) > 1 else "")


class Floor(NamedTuple):
    """A share of the F1 that each corpus's authors reached with all their training rows."""

    share: float
    method: str = ""

    def scores(self, results: pd.DataFrame) -> pd.Series:
        pairs = results.groupby(["corpus", "seed"])["corpus"].first()
        return self.share * pairs.map(published.full_data()["f1_max"]).astype(float)

    def __str__(self) -> str:
        return f"{self.share:.0%} of full-data F1"


Pair = tuple[Side, Side | Floor]


class Claim(NamedTuple):
    """In every pair the first side is higher, or with a `margin`, less than that much lower."""

    section: str
    text: str
    pairs: Sequence[Pair]
    corpora: Sequence[str] | None = None
    margin: float = 0.0


def beats(method: str, others: Sequence[str], ks: Sequence[int] = ()) -> list[Pair]:
    return [(Side(method, ks), Side(other, ks)) for other in others]


def difference(pair: Pair, results: pd.DataFrame, margin: float = 0) -> Comparison | None:
    """The first side plus `margin`, less the second. None if no run of one has a partner."""
    paired = _paired(pair, results).to_numpy(float)
    if not len(paired):
        return None
    return paired_test(paired[:, 0] + margin, paired[:, 1], fold_share(results))


def differences(tests: Mapping[Any, Comparison | None], names: list[str]) -> pd.DataFrame:
    """A row for each test that could be made, under the parts of its key."""
    rows = [(*key, *test) for key, test in tests.items() if test]
    return pd.DataFrame(rows, columns=[*names, *Comparison._fields]).set_index(names)


def outcome(
    test: Comparison, higher: str, lower: str, margin: float = 0.0, small: float = SMALL
) -> str:
    """A test in words. Its p value is that of the difference plus `margin`."""
    if test.p_value < LEVEL:
        return higher if test.difference + margin > 0 else lower
    return NO_DIFFERENCE if equivalent(test, small) else UNDECIDED


def judged(
    claims: Sequence[Claim],
    results: pd.DataFrame,
    weak: Collection[str] = (),
    fidelity: pd.DataFrame | None = None,
    follow_up: pd.DataFrame | None = None,
) -> pd.DataFrame:
    """A verdict on each claim. A pair that lacks runs, or has a `weak` method, is left out.

    A pair is judged on the `fidelity` runs, which are nearer the paper's, if they have both sides.
    A claim that stays open is judged once more, with the `follow_up` runs in place of `results`
    for the pairs that they have.
    """
    rows = []
    for claim in claims:
        own, nearer, later = (
            _concerning(claim, results, runs) for runs in (results, fidelity, follow_up)
        )
        verdict, evidence = _judge(claim, own, weak, nearer, later[:0])
        if verdict == UNDECIDED and len(later):
            verdict, evidence = _judge(claim, own, weak, nearer, later)
        rows.append((claim.section, claim.text, verdict, evidence))
    table = pd.DataFrame(rows, columns=["section", "claim", "verdict", "evidence"])
    table.attrs["narrowed by"] = ["method"]  # evidence names its corpora only if it has fewer
    return table


def _concerning(claim: Claim, results: pd.DataFrame, runs: pd.DataFrame | None) -> pd.DataFrame:
    """The runs under the protocol of `results`, on the claim's corpora or else on theirs."""
    if runs is None:
        return results[:0]
    on_its_corpora = runs["corpus"].isin(claim.corpora or results["corpus"])
    return runs[on_its_corpora & runs["protocol"].isin(results["protocol"])]


def _judge(
    claim: Claim,
    results: pd.DataFrame,
    weak: Collection[str],
    fidelity: pd.DataFrame,
    follow_up: pd.DataFrame,
) -> tuple[str, str]:
    tests, left_out = [], []
    for a, b in claim.pairs:
        pair = _at_shared_ks((a, b), fidelity)
        if pair and (test := difference(pair, fidelity, claim.margin)):
            tests.append((*pair, test, _source("fidelity", pair, fidelity, results)))
        elif not (test := difference((a, b), results, claim.margin)):
            left_out.append(f"Needs runs of {a} and of {b}.")
        elif unproven := [side.method for side in (a, b) if side.method in weak]:
            left_out.append(f"Left out: {unproven[0]}, with no shown effect of meta-training.")
        elif again := difference((a, b), follow_up, claim.margin):
            tests.append((a, b, again, _source("follow-up", (a, b), follow_up, results)))
        else:
            tests.append((a, b, test, ""))
    outcomes, evidence = set(), []
    adjusted = holm([test.p_value for _, _, test, _ in tests])
    for (a, b, test, source), p in zip(tests, adjusted, strict=True):
        gap, low, high = (value - claim.margin for value in test[:3])
        evidence.append(f"{a} − {b}{source}: {gap:+.3f} [{low:+.3f}, {high:+.3f}], p = {p:.2g}")
        small = SMALL if a.score == "f1_macro" else 0.0
        shown = Comparison(gap, low, high, p, test.pairs)
        outcomes.add(outcome(shown, "holds", "does not hold", claim.margin, small))
    verdict = _overall(outcomes)
    if left_out and verdict not in (UNDECIDED, "does not hold"):
        verdict += f", in the {len(tests)} of {len(claim.pairs)} comparisons that count"
    return verdict, "\n".join(dict.fromkeys(evidence + left_out))


def _paired(pair: Pair, results: pd.DataFrame) -> pd.DataFrame:
    return pd.concat([side.scores(results) for side in pair], axis=1).dropna()


def _source(study: str, pair: Pair, runs: pd.DataFrame, results: pd.DataFrame) -> str:
    """Names another study, and its corpora if it lacks some of those in `results`."""
    corpora = _paired(pair, runs).index.unique("corpus")
    only = "" if results["corpus"].isin(corpora).all() else f" on {listed(corpora)}"
    return f" ({study} runs{only})"


def _at_shared_ks(pair: Pair, results: pd.DataFrame) -> Pair | None:
    """The pair at those of its K that the results have, if each side has any."""
    sides: list[Any] = []
    for side in pair:
        if isinstance(side, Side):
            side = side._replace(ks=[k for k in side.ks if results["k"].eq(k).any()])
            if not side.ks:
                return None
        sides.append(side)
    return sides[0], sides[1]


def _overall(outcomes: set[str]) -> str:
    if "does not hold" in outcomes:
        return "does not hold"
    if UNDECIDED in outcomes or not outcomes:
        return UNDECIDED
    return outcomes.pop() if len(outcomes) == 1 else "holds in part"
