"""The claims of Define Your Terms, each judged from a results table by paired tests."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import pandas as pd

from hsd.metrics import Comparison, holm, paired_test
from hsd.study import published

LEVEL = 0.05
CONTROL = "no meta-training"  # the variant that a meta-trained method has to beat
META_TRAINED = {
    *("ProtoNet", "ProtoMAML", "MLDG", "ProtoNet_Token", "ProtoNet_Label", "ProtoNet_Full"),
    *("JE_ProtoNet", "JE_ProtoNet_CLS"),
}
ALL_K = (16, 32, 64, 128, 256)
BASELINES = ("RoBERTa_untrained", "RoBERTa_binary", "RoBERTa_retrained")
IN_INPUT = ("ProtoNet_Token", "ProtoNet_Label", "ProtoNet_Full")


class Side(NamedTuple):
    """A method's macro F1 per corpus and seed, averaged over `ks`, less its value at `since`."""

    method: str
    ks: Sequence[int] = ALL_K
    variant: str = ""
    since: int | None = None

    def scores(self, results: pd.DataFrame) -> pd.Series:
        rows = results[(results["method"] == self.method) & (results["variant"] == self.variant)]
        by_k = rows.pivot(index=["corpus", "seed"], columns="k", values="f1_macro")
        scores = by_k.reindex(columns=self.ks).mean(axis=1, skipna=False)
        return scores if self.since is None else scores - by_k.get(self.since, float("nan"))

    def __str__(self) -> str:
        name = f"{self.method} ({self.variant})" if self.variant else self.method
        if self.since:
            return f"{name}'s gain from K = {self.since} to {self.ks[0]}"
        return f"{name} at K = {self.ks[0]}" + (f"–{self.ks[-1]}" if len(self.ks) > 1 else "")


class Floor(NamedTuple):
    """A share of the F1 that each corpus's authors reached with all their training rows."""

    share: float
    method: str = ""
    variant: str = ""

    def scores(self, results: pd.DataFrame) -> pd.Series:
        pairs = results.groupby(["corpus", "seed"])["corpus"].first()
        return self.share * pairs.map(published.full_data()["f1_max"]).astype(float)

    def __str__(self) -> str:
        return f"{self.share:.0%} of full-data F1"


class Claim(NamedTuple):
    """In every pair the first side is higher, or with a `margin`, less than that much lower."""

    section: str
    text: str
    pairs: Sequence[tuple[Any, Any]]  # sides: each has a `method`, and `scores` to pair up
    corpora: Sequence[str] | None = None
    margin: float = 0.0


def beats(method: str, others: Sequence[str], ks: Sequence[int] = ALL_K) -> list[tuple[Side, Side]]:
    return [(Side(method, ks), Side(other, ks)) for other in others]


def gain(method: str) -> Side:
    return Side(method, [256], since=16)


CLAIMS = [
    Claim(
        "5.1", "The baselines improve with K.", [(Side(m, [256]), Side(m, [16])) for m in BASELINES]
    ),
    Claim(
        "5.1",
        "Binary pretraining helps below K = 64.",
        beats("RoBERTa_binary", ["RoBERTa_untrained"], [16, 32]),
    ),
    Claim(
        "5.1",
        "Masked-language training helps on ToxiGen and Covid.",
        beats("RoBERTa_retrained", ["RoBERTa_untrained"]),
        ["toxigen", "covid"],
    ),
    Claim(
        "5.1",
        "Masked-language training hurts on HateXplain and Implicit Hate.",
        beats("RoBERTa_untrained", ["RoBERTa_retrained"]),
        ["hatexplain", "implicit_hate"],
    ),
    Claim("5.2.1", "MLDG beats ProtoMAML.", beats("MLDG", ["ProtoMAML"])),
    Claim(
        "5.2.1",
        "Without label information, ProtoNet is best at K = 16.",
        beats("ProtoNet", ["ProtoMAML", "MLDG", *BASELINES], [16]),
    ),
    Claim(
        "5.2.1",
        "ProtoNet gains less from more examples than plain fine-tuning does.",
        [(gain("RoBERTa_untrained"), gain("ProtoNet"))],
    ),
    Claim(
        "5.2.2",
        "ProtoNet_Label gets worse as K grows.",
        [(Side("ProtoNet_Label", [16]), Side("ProtoNet_Label", [256]))],
    ),
    Claim(
        "5.2.2",
        "A label in the input gives ProtoNet no gain (under 0.02).",
        beats("ProtoNet", IN_INPUT),
        margin=0.02,
    ),
    Claim(
        "5.2.2", "JE_ProtoNet beats the other ways to read labels.", beats("JE_ProtoNet", IN_INPUT)
    ),
    Claim(
        "5.2.2",
        "JE_ProtoNet gains more from K than they do.",
        [(gain("JE_ProtoNet"), gain(m)) for m in IN_INPUT],
    ),
    Claim(
        "5.2.2",
        "Meta-training helps the joint embedding up to K = 128.",
        beats("JE_ProtoNet", ["JE_ProtoNet_Untrained"], ALL_K[:4]),
    ),
    Claim(
        "5.2.3",
        "HateBERT trails the plain baseline at K = 256.",
        beats("RoBERTa_untrained", ["HateBERT"], [256]),
    ),
    Claim(
        "5.2.3",
        "At K = 256, JE_ProtoNet_CLS beats the baselines.",
        beats("JE_ProtoNet_CLS", BASELINES, [256]),
    ),
    Claim(
        "6",
        "Definitions matter: at K = 256 the joint embedding beats meta-learning without it.",
        beats("JE_ProtoNet_CLS", ["ProtoNet", "ProtoMAML", "MLDG"], [256]),
    ),
    # The paper's other two corpora have no full-data score to compare with, or other rows here.
    Claim(
        "6",
        "With a tenth of the labels or fewer, JE_ProtoNet_CLS reaches 75% of full-data F1.",
        [(Side("JE_ProtoNet_CLS", [64]), Floor(0.75))],
        ["hatexplain", "implicit_hate"],
    ),
]


def controls(results: pd.DataFrame) -> pd.DataFrame:
    """Does each meta-trained method beat itself with no meta-training, at the K run for both?"""
    rows = {}
    for method, runs in results[results["variant"] == CONTROL].groupby("method", sort=False):
        ks = sorted(runs["k"].unique())
        if test := _test(Side(method, ks), Side(method, ks, CONTROL), results):
            rows[method] = test._asdict() | {
                "learned": test.difference > 0 and test.p_value < LEVEL
            }
    return pd.DataFrame(list(rows.values()), list(rows), [*Comparison._fields, "learned"])


def effects(results: pd.DataFrame, variant: str) -> pd.DataFrame:
    """For each method and K that has the variant: its F1 with the variant, less its F1 without."""
    cells = results.loc[results["variant"] == variant, ["method", "k"]].drop_duplicates()
    tests = {
        (method, k): test
        for method, k in cells.itertuples(index=False)
        if (test := _test(Side(method, [k], variant), Side(method, [k]), results))
    }
    index = pd.MultiIndex.from_tuples(list(tests), names=["method", "K"])
    return pd.DataFrame(list(tests.values()), index, Comparison._fields)


def lead(results: pd.DataFrame, method: str, others: pd.DataFrame) -> pd.DataFrame:
    """Per corpus and K: `method` less the best of the `others`, on the draws that both ran."""
    rivals = others[(others["variant"] == "") & (others["method"] != method) & others["k"].notna()]
    both, rows = pd.concat([results, rivals]), {}
    for (corpus, k), own in rivals.groupby(["corpus", "k"], sort=False):
        best = own.groupby("method")["f1_macro"].mean().idxmax()
        if test := _test(Side(method, [k]), Side(best, [k]), both[both["corpus"] == corpus]):
            rows[corpus, k] = {"best other": best} | test._asdict()
    index = pd.MultiIndex.from_tuples(list(rows), names=["corpus", "K"])
    return pd.DataFrame(list(rows.values()), index).sort_index()


def verdicts(results: pd.DataFrame, claims: Sequence[Claim] = tuple(CLAIMS)) -> pd.DataFrame:
    """A claim holds if all its tests are significant its way, and fails if one is the other way.

    A pair is one corpus and seed, since the draws for different K share rows. P-values are
    Holm-adjusted within a claim. Nothing is concluded from meta-training that did not learn.
    """
    results = results[results["protocol"] == "few_shot"]
    learned = {method for method, yes in controls(results)["learned"].items() if yes}
    return judged(claims, results, learned)


def judged(claims: Sequence[Claim], results: pd.DataFrame, learned: set[str]) -> pd.DataFrame:
    rows = [(c.section, c.text, *_judge(c, results, learned)) for c in claims]
    return pd.DataFrame(rows, columns=["section", "claim", "verdict", "evidence"])


def _judge(claim: Claim, results: pd.DataFrame, learned: set[str]) -> tuple[str, str]:
    rows = results[results["corpus"].isin(claim.corpora)] if claim.corpora else results
    tests = []
    for a, b in claim.pairs:
        if not (test := _test(a, b, rows, claim.margin)):
            return "cannot tell", f"Needs runs of {a} and of {b}."
        tests.append(test)
    p_values = holm([test.p_value for test in tests])
    evidence = "; ".join(
        f"{a} − {b}: {test.difference - claim.margin:+.3f} "
        f"[{test.low - claim.margin:+.3f}, {test.high - claim.margin:+.3f}], p = {p:.2g}"
        for (a, b), test, p in zip(claim.pairs, tests, p_values, strict=True)
    )
    methods = {side.method for pair in claim.pairs for side in pair}
    if unproven := sorted(methods & META_TRAINED - learned):
        return "cannot tell", f"No shown gain from meta-training: {', '.join(unproven)}. {evidence}"
    signs = [test.difference > 0 for test, p in zip(tests, p_values, strict=True) if p < LEVEL]
    if not all(signs):
        return "does not hold", evidence
    return "holds" if len(signs) == len(tests) else "cannot tell", evidence


def _test(a: Any, b: Any, results: pd.DataFrame, margin: float = 0) -> Comparison | None:
    paired = pd.concat([a.scores(results), b.scores(results)], axis=1).dropna().to_numpy(float)
    test_share = a.test_share(results) if hasattr(a, "test_share") else None
    return paired_test(paired[:, 0] + margin, paired[:, 1], test_share) if len(paired) else None
