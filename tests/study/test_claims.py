"""The tables and verdicts, on made-up results whose truth is known."""

import numpy as np
import pandas as pd
import pytest

from hsd.study import claims, published, tables
from hsd.study.claims import CONTROL, Claim, beats


def runs(method, level, variant="", ks=claims.ALL_K, noise=0.01):
    grid = pd.MultiIndex.from_product([["hatexplain", "covid"], ks, range(3)])
    rows = grid.to_frame(index=False, name=["corpus", "k", "seed"])
    draws = np.random.default_rng([*f"{method}{variant}".encode()]).normal(0, noise, len(rows))
    named = {"protocol": "few_shot", "method": method, "variant": variant, "encoder": "a/base"}
    return rows.assign(f1_macro=level + draws, labels_used=3 * rows["k"], **named)


def verdict(claim, *parts):
    return claims.verdicts(pd.concat(parts), [claim])["verdict"].item()


@pytest.mark.parametrize(
    ("level", "expected"), [(0.6, "holds"), (0.4, "does not hold"), (0.5, "cannot tell")]
)
def test_verdicts_follow_the_scores(level, expected):
    claim = Claim("", "", beats("A", ["B", "C"]))
    assert verdict(claim, runs("A", level), runs("B", 0.5), runs("C", 0.1)) == expected


def test_nothing_is_concluded_from_missing_runs_or_one_pair():
    claim = Claim("", "", beats("A", ["B"], [16, 32]))
    assert verdict(claim, runs("A", 0.9)) == "cannot tell"
    assert verdict(claim, runs("A", 0.9, ks=[16]), runs("B", 0.1)) == "cannot tell"
    assert verdict(claim, runs("A", 0.9).query("seed == 0")[:5], runs("B", 0.1)) == "cannot tell"


def test_meta_training_must_beat_its_control():
    claim, both = Claim("", "", beats("MLDG", ["B"])), [runs("MLDG", 0.6), runs("B", 0.4)]
    assert verdict(claim, *both) == "cannot tell"
    assert verdict(claim, *both, runs("MLDG", 0.7, CONTROL, [16])) == "cannot tell"
    assert verdict(claim, *both, runs("MLDG", 0.5, CONTROL, [16])) == "holds"


def test_a_margin_allows_a_small_loss():
    claim = Claim("", "", beats("A", ["B"]), margin=0.02)
    assert verdict(claim, runs("A", 0.5), runs("B", 0.5)) == "holds"
    assert verdict(claim, runs("A", 0.45), runs("B", 0.5)) == "does not hold"


def test_the_published_scores_bear_out_the_papers_claims():
    paper = published.few_shot().assign(seed=0, protocol="few_shot", variant="")
    for claim in claims.CLAIMS:
        rows = paper[paper["corpus"].isin(claim.corpora)] if claim.corpora else paper
        gaps = [(a.scores(rows) - b.scores(rows)).mean() + claim.margin for a, b in claim.pairs]
        assert min(gaps) > 0, claim.text


def test_effects_are_the_variant_less_the_method():
    both = pd.concat([runs("A", 0.5), runs("A", 0.7, "other", [16])])
    effect = claims.effects(both, "other").loc["A", 16]
    assert effect["low"] < 0.2 < effect["high"]
    assert effect["pairs"] == 6


def test_table_2_sets_ours_beside_the_published():
    ours = pd.concat([runs(name, 0.5, ks=[256], noise=0) for name in ("MLDG", "mine")])
    table = tables.few_shot(ours, {"HateBERT": "needs weights"})["hatexplain"]
    assert table.loc[256, "MLDG", "base"].tolist() == ["0.500 ± 0.000", "0.569 ± 0.028"]
    assert table.loc[256, "mine", "base"].tolist() == ["0.500 ± 0.000", ""]
    assert table.loc[256, "HateBERT", "not run: needs weights"].tolist() == ["", "0.571 ± 0.007"]


def test_table_3_repeats_the_papers_arithmetic():
    row = tables.data_efficiency(runs("JE_ProtoNet_CLS", 0.687 / 2, noise=0)).loc["hatexplain", 256]
    assert row["F1 %, ours"] == 50
    assert (round(row["F1 %, published"]), round(row["size %"])) == (91, 5)


def test_fidelity_fails_below_the_allowance():
    ours = runs("RoBERTa_untrained", 0.55, ks=[256], noise=0)  # published: 0.571 and 0.592
    assert tables.fidelity(ours)["within 0.03"].tolist() == [True, False]
