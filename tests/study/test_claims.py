"""The verdicts, on made-up results whose truth is known."""

import pandas as pd
import pytest

from hsd.study import benchmark_claims, claims, findings, notes, published
from hsd.study.claims import ALL_K, CONTROL
from hsd.study.verdicts import Claim, beats


def verdict(claim, *parts):
    return claims.verdicts(pd.concat(parts), [claim])["verdict"].item()


@pytest.mark.parametrize(
    ("level", "expected"), [(0.6, "holds"), (0.4, "does not hold"), (0.5, "holds in part")]
)
def test_verdicts_follow_the_scores(runs, level, expected):
    claim = Claim("", "", beats("A", ["B", "C"], ALL_K))
    assert verdict(claim, runs("A", level), runs("B", 0.5), runs("C", 0.1)) == expected


def test_nothing_is_concluded_from_missing_runs_or_one_pair(runs):
    claim = Claim("", "", beats("A", ["B"], [16, 32]))
    assert verdict(claim, runs("A", 0.9)) == "cannot tell"
    assert verdict(claim, runs("A", 0.9, ks=[16]), runs("B", 0.1)) == "cannot tell"
    assert verdict(claim, runs("A", 0.9).query("seed == 0")[:5], runs("B", 0.1)) == "cannot tell"


def test_meta_training_must_have_had_an_effect(runs):
    claim, both = Claim("", "", beats("MLDG", ["B"], ALL_K)), [runs("MLDG", 0.6), runs("B", 0.4)]
    assert verdict(claim, *both) == "cannot tell"
    assert verdict(claim, *both, runs("MLDG", 0.6, CONTROL, [16])) == "cannot tell"
    assert verdict(claim, *both, runs("MLDG", 0.5, CONTROL, [16])) == "holds"
    assert verdict(claim, *both, runs("MLDG", 0.7, CONTROL, [16])) == "holds"


def test_fidelity_runs_decide_the_comparisons_that_they_have(runs):
    claim = Claim("", "", beats("A", ["B", "C"], ALL_K))
    laptop = pd.concat([runs("A", 0.5), runs("B", 0.6), runs("C", 0.1)])
    fidelity = pd.concat([runs("A", 0.7, ks=[16, 64]), runs("B", 0.6, ks=[16, 64])])
    assert verdict(claim, laptop) == "does not hold"
    [row] = claims.verdicts(laptop, [claim], fidelity).itertuples()
    assert row.verdict == "holds"
    nearer, own = row.evidence.splitlines()
    assert nearer.startswith("A at K = 16–64 − B at K = 16–64 (fidelity runs): +0.")
    assert own.startswith("A at K = 16–256 − C at K = 16–256: +0.")


@pytest.mark.parametrize("change", [{"k": 32}, {"corpus": "toxigen"}])
def test_fidelity_runs_at_other_k_or_on_other_corpora_do_not_count(runs, change):
    claim = Claim("", "", beats("A", ["B"], [16]))
    laptop = pd.concat([runs("A", 0.5), runs("B", 0.6)])
    fidelity = pd.concat([runs("A", 0.9, ks=[16]), runs("B", 0.1, ks=[16])])
    fidelity = fidelity.query("corpus == 'covid'").assign(**change)
    assert claims.verdicts(laptop, [claim], fidelity)["verdict"].item() == "does not hold"


@pytest.mark.parametrize(("lead", "expected"), [(0.0, "does not hold"), (0.3, "holds")])
def test_follow_up_runs_count_only_for_a_claim_that_is_open(runs, lead, expected):
    claim = Claim("", "", beats("A", ["B", "C"], [16]))
    one_pair = runs("B", 0.5).query("corpus == 'covid' and seed == 0")
    laptop = pd.concat(
        [runs("A", 0.5 + lead), runs("B", 0.5) if lead else one_pair, runs("C", 0.1)]
    )
    follow_up = pd.concat([runs("A", 0.4), runs("B", 0.6)])
    [row] = claims.verdicts(laptop, [claim], follow_up=follow_up).itertuples()
    assert row.verdict == expected
    assert ["follow-up" in line for line in row.evidence.splitlines()] == [not lead, False]


def test_evidence_from_fewer_corpora_names_them(runs):
    claim = Claim("", "", beats("A", ["B"], [16]))
    laptop = pd.concat([runs("A", 0.6), runs("B", 0.4)])
    for fidelity, source in [
        (laptop, "runs)"),
        (laptop.query("corpus == 'covid'"), "runs on covid)"),
    ]:
        assert source in claims.verdicts(laptop, [claim], fidelity)["evidence"].item()


def test_evidence_that_names_a_corpus_leaves_the_others_in_the_note(runs, make_study):
    laptop = pd.concat([runs("A", 0.6), runs("B", 0.4)]).assign(edition="a copy")
    claim = Claim("", "", beats("A", ["B"], [16]))
    table = claims.verdicts(laptop, [claim], laptop.query("corpus == 'covid'"))
    assert "hatexplain (a copy)" in notes.describe(table, laptop, make_study().parameters, "")


def test_follow_up_runs_do_not_bring_back_a_weak_method(runs):
    claim = Claim("", "", beats("MLDG", ["B"], [16]))
    both = pd.concat([runs("MLDG", 0.6), runs("B", 0.4)])
    assert claims.verdicts(both, [claim], follow_up=both)["verdict"].item() == "cannot tell"


def test_a_margin_allows_a_small_loss(runs):
    claim = Claim("", "", beats("A", ["B"], ALL_K), margin=0.02)
    assert verdict(claim, runs("A", 0.5), runs("B", 0.5)) == "holds"
    assert verdict(claim, runs("A", 0.45), runs("B", 0.5)) == "does not hold"


def test_the_published_scores_bear_out_the_papers_claims():
    paper = published.few_shot().assign(seed=0, protocol="few_shot", variant="")
    for claim in claims.CLAIMS:
        rows = paper[paper["corpus"].isin(claim.corpora)] if claim.corpora else paper
        gaps = [(a.scores(rows) - b.scores(rows)).mean() + claim.margin for a, b in claim.pairs]
        assert min(gaps) > 0, claim.text


def test_effects_are_the_variant_less_the_method(runs):
    both = pd.concat([runs("A", 0.5), runs("A", 0.7, "other", [16])])
    effect = claims.effects(both, "other").loc["A", 16]
    assert effect["low"] < 0.2 < effect["high"]
    assert effect["pairs"] == 6


@pytest.mark.parametrize(
    ("noise", "expected"), [(0.01, "no difference larger than 0.02"), (0.2, "cannot tell")]
)
def test_only_a_narrow_interval_shows_that_there_is_no_difference(runs, noise, expected):
    claim = Claim("", "", beats("A", ["B"], ALL_K))
    assert verdict(claim, runs("A", 0.5, noise=noise), runs("B", 0.5)) == expected


def test_a_weak_or_missing_method_does_not_veto_the_others(runs):
    claim = Claim("", "", beats("A", ["B", "MLDG", "C"], ALL_K))
    [row] = claims.verdicts(
        pd.concat([runs("A", 0.6), runs("B", 0.5), runs("MLDG", 0.9)]), [claim]
    ).itertuples()
    assert row.verdict == "holds, in the 1 of 3 comparisons that count"
    assert "Left out: MLDG" in row.evidence
    assert "Needs runs of A at K = 16–256 and of C" in row.evidence


def test_folds_are_judged_with_their_correction_and_without_blank_times(folds):
    tuned = folds("roberta_finetuned", [0.71, 0.73, 0.72, 0.74], fit_seconds=[None, 90, 100, 110])
    tokens = folds("roberta_tokens_bilstm", [0.7] * 4, fit_seconds=10, predict_seconds=None)
    table = benchmark_claims.verdicts(pd.concat([tuned, tokens])).set_index("claim")
    # The plain test gives 0.03. With a quarter of the rows in each fold, t is 2.535.
    assert table.loc["A fine-tuned transformer beats token embeddings.", "evidence"].endswith(
        "0.085"
    )
    assert table.loc["Token embeddings train in less time.", "verdict"] == "holds"
    assert "Needs runs" in table.loc["Token embeddings predict in less time.", "evidence"]


def test_the_findings_cite_the_paper_only_where_it_has_our_rows(runs):
    results = pd.concat([runs("mine", 0.7, noise=0), runs("JE_ProtoNet_CLS", 0.5, noise=0)])
    leader, beside, tally = findings.sentences(results)
    assert "mine has the best mean macro F1 of 2 methods for 10 of 10" in leader
    assert "is significant for 10 of the 10" in leader
    assert beside.startswith("On hatexplain")
    assert "0.700 (mine), and the paper's best is 0.628" in beside
    assert beside.endswith("Our run of JE_ProtoNet_CLS scores 0.500.")
    assert "“cannot tell” for 16" in tally
