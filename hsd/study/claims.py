"""The claims of Define Your Terms, and the comparisons between few-shot runs."""

from collections.abc import Sequence

import pandas as pd

from hsd.study.verdicts import LEVEL, Claim, Floor, Side, beats, difference, differences, judged

CONTROL = "no meta-training"  # the variant that a meta-trained method has to beat
META_TRAINED = {
    *("ProtoNet", "ProtoMAML", "MLDG", "ProtoNet_Token", "ProtoNet_Label", "ProtoNet_Full"),
    *("JE_ProtoNet", "JE_ProtoNet_CLS"),
}
ALL_K = (16, 32, 64, 128, 256)
BASELINES = ("RoBERTa_untrained", "RoBERTa_binary", "RoBERTa_retrained")
IN_INPUT = ("ProtoNet_Token", "ProtoNet_Label", "ProtoNet_Full")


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
        beats("RoBERTa_retrained", ["RoBERTa_untrained"], ALL_K),
        ["toxigen", "covid"],
    ),
    Claim(
        "5.1",
        "Masked-language training hurts on HateXplain and Implicit Hate.",
        beats("RoBERTa_untrained", ["RoBERTa_retrained"], ALL_K),
        ["hatexplain", "implicit_hate"],
    ),
    Claim("5.2.1", "MLDG beats ProtoMAML.", beats("MLDG", ["ProtoMAML"], ALL_K)),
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
        beats("ProtoNet", IN_INPUT, ALL_K),
        margin=0.02,
    ),
    Claim(
        "5.2.2",
        "JE_ProtoNet beats the other ways to read labels.",
        beats("JE_ProtoNet", IN_INPUT, ALL_K),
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


def verdicts(
    results: pd.DataFrame,
    claims: Sequence[Claim] = tuple(CLAIMS),
    fidelity: pd.DataFrame | None = None,
    follow_up: pd.DataFrame | None = None,
) -> pd.DataFrame:
    """A row per claim. Nothing is concluded from meta-training too short to have an effect.

    Meta-training that makes a method worse has had one, and that is the method as written.
    """
    results = results[results["protocol"] == "few_shot"]
    changed = controls(results).loc[lambda table: table["p_value"] < LEVEL].index
    return judged(claims, results, META_TRAINED - set(changed), fidelity, follow_up)


def controls(results: pd.DataFrame) -> pd.DataFrame:
    """Does each meta-trained method beat itself with no meta-training, at the K run for both?"""
    tests = {}
    for method, runs in results[results["variant"] == CONTROL].groupby("method", sort=False):
        ks = sorted(runs["k"].unique())
        tests[method,] = difference((Side(method, ks), Side(method, ks, CONTROL)), results)
    table = differences(tests, ["method"])
    return table.assign(learned=(table["difference"] > 0) & (table["p_value"] < LEVEL))


def effects(results: pd.DataFrame, variant: str) -> pd.DataFrame:
    """For each method and K that has the variant: its F1 with the variant, less its F1 without."""
    cells = results.loc[results["variant"] == variant, ["method", "k"]].drop_duplicates()
    tests = {
        (method, k): difference((Side(method, [k], variant), Side(method, [k])), results)
        for method, k in cells.itertuples(index=False)
    }
    return differences(tests, ["method", "K"])


def lead(results: pd.DataFrame, method: str, others: pd.DataFrame) -> pd.DataFrame:
    """Per corpus and K: `method` less the best of the `others`, on the draws that both ran."""
    rivals = others[(others["variant"] == "") & (others["method"] != method) & others["k"].notna()]
    tests = {}
    for (corpus, k), own in rivals.groupby(["corpus", "k"]):
        best = own.groupby("method")["f1_macro"].mean().idxmax()
        both = pd.concat([results[results["corpus"] == corpus], own])
        tests[corpus, k, best] = difference((Side(method, [k]), Side(best, [k])), both)
    return differences(tests, ["corpus", "K", "best other"]).reset_index("best other")
