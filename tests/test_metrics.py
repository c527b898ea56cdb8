import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from sklearn.metrics import accuracy_score, f1_score, precision_recall_fscore_support

from hsd import metrics
from hsd.errors import HsdError

seeded = settings(derandomize=True, max_examples=40, deadline=None, database=None)
A, B = [0.61, 0.64, 0.58, 0.66, 0.63], [0.60, 0.59, 0.57, 0.61, 0.64]


@pytest.fixture
def results():
    return pd.DataFrame(
        {"method": method, "corpus": "c", "k": 16, "seed": seed, "fold": np.nan, "f1_macro": f1}
        for method, values in {"ProtoNet": A, "SVM": B}.items()
        for seed, f1 in enumerate(values)
    )


def test_scores_of_a_small_case():
    found = metrics.scores(list("aaab"), list("aabb"))
    assert tuple(found) == metrics.SCORES
    assert found["accuracy"] == 0.75
    assert found["f1_macro"] == pytest.approx((4 / 5 + 2 / 3) / 2)
    assert found["f1_weighted"] == pytest.approx((3 * 4 / 5 + 2 / 3) / 4)
    assert found["recall_macro"] == pytest.approx((2 / 3 + 1) / 2)


def test_a_label_that_is_only_predicted_is_not_averaged_over():
    assert metrics.scores(list("aabb"), list("aabc"))["f1_macro"] == pytest.approx((1 + 2 / 3) / 2)


@seeded
@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 4)), min_size=1, max_size=30))
def test_scores_match_scikit_learn(pairs):
    gold, predicted = zip(*pairs, strict=True)
    expected = {"accuracy": accuracy_score(gold, predicted)}
    for average in ("macro", "weighted"):
        values = precision_recall_fscore_support(
            gold, predicted, labels=sorted(set(gold)), average=average, zero_division=0
        )
        for name, value in zip(("precision", "recall", "f1"), values, strict=False):
            expected[f"{name}_{average}"] = value
    assert metrics.scores(gold, predicted) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("gold", "predicted"), [([], []), ([1, 2], [1]), (["a", None], ["a", "a"]), (["1"], [1])]
)
def test_labels_that_cannot_be_scored(gold, predicted):
    with pytest.raises(HsdError, match="Cannot score"):
        metrics.scores(gold, predicted)


def test_interval():
    expected = stats.ttest_1samp(A, 0).confidence_interval(0.9)
    assert metrics.interval(A, level=0.9) == pytest.approx(tuple(expected))
    assert metrics.interval([0.5, 0.5]) == (0.5, 0.5)
    assert np.isnan(metrics.interval([0.5])).all()
    with pytest.raises(HsdError, match="between 0 and 1"):
        metrics.interval(A, level=95)


def test_bootstrap_matches_resampling_rows():
    random = np.random.default_rng(0)
    gold = random.choice(3, 300, p=[0.6, 0.3, 0.1])
    predicted = np.where(random.random(300) < 0.6, gold, random.integers(3, size=300))
    resampled = [
        f1_score(gold[rows], predicted[rows], average="macro")
        for rows in random.integers(300, size=(400, 300))
    ]
    found = metrics.bootstrap_interval(gold, predicted, seed=0)
    assert found == pytest.approx(np.quantile(resampled, [0.025, 0.975]), abs=0.012)
    assert found == metrics.bootstrap_interval(gold, predicted, seed=0)


def test_bootstrap_skips_a_class_that_a_resample_lacks():
    assert metrics.bootstrap_interval(list("aaab"), list("aaab"), seed=0) == (1, 1)


def test_summarize_keeps_groups_with_blank_keys(results):
    summary = metrics.summarize(results.iloc[:6], by=["method", "fold"])
    assert list(summary) == ["method", "fold", "mean", "std", "low", "high", "runs"]
    expected = [np.mean(A), np.std(A, ddof=1), *metrics.interval(A), 5]
    assert summary.iloc[0, 2:].tolist() == pytest.approx(expected)
    assert summary.runs[1] == 1 and np.isnan(summary.low[1])
    assert metrics.summarize(results.iloc[:0], by=["method"]).empty
    with pytest.raises(HsdError, match="Did you mean 'f1_macro'"):
        metrics.summarize(results, by=["method"], score="f1")


def test_paired_test_matches_scipy():
    expected = stats.ttest_rel(A, B)
    assert metrics.paired_test(A, B) == pytest.approx(
        (np.mean(A) - np.mean(B), *expected.confidence_interval(), expected.pvalue, 5)
    )


def test_correction_for_folds():
    # Differences 1, 2, 3 have mean 2 and variance 1; the variance factor is 1/3 + 1/2.
    found = metrics.paired_test([1, 2, 3], [0, 0, 0], test_share=1 / 3)
    assert found.p_value == pytest.approx(2 * stats.t.sf(2 / np.sqrt(5 / 6), df=2))
    assert found.high == pytest.approx(2 + 4.302653 * np.sqrt(5 / 6))


def test_paired_test_without_variance():
    assert metrics.paired_test(A, A) == (0, 0, 0, 1, 5)
    assert metrics.paired_test([0.1 + 0.2] * 2, [0.3] * 2).p_value == 1
    assert metrics.paired_test([0.7, 0.4], [0.6, 0.3]) == pytest.approx((0.1, 0.1, 0.1, 0, 2))
    single = metrics.paired_test([0.75], [0.5])
    assert (single.difference, single.pairs) == (0.25, 1) and np.isnan(single[1:4]).all()


@pytest.mark.parametrize(
    "arguments", [([], []), (A, B[:1]), ([1, np.nan], [1, 1]), (A, B, 10), (A, B, 0)]
)
def test_paired_test_refuses(arguments):
    with pytest.raises(HsdError):
        metrics.paired_test(*arguments)


def test_compare_pairs_by_key_not_by_position(results):
    found = metrics.compare(results.sample(frac=1, random_state=0), "ProtoNet", "SVM")
    assert found == pytest.approx(metrics.paired_test(A, B))


def test_compare_leaves_out_rows_with_no_partner_or_score(results):
    results.loc[0, "f1_macro"] = np.nan
    found = metrics.compare(results.iloc[:-1], "ProtoNet", "SVM", test_share=0.2)
    assert found == pytest.approx(metrics.paired_test(A[1:4], B[1:4], test_share=0.2))


@pytest.mark.parametrize(
    ("sizes", "share"), [({}, 1 / 5), ({"test_rows": 1, "labels_used": 9}, 0.1)]
)
def test_compare_corrects_for_folds_by_itself(results, sizes, share):
    folds = results.assign(fold=results["seed"], seed=0, **sizes)
    found = metrics.compare(folds, "ProtoNet", "SVM")
    assert found == pytest.approx(metrics.paired_test(A, B, test_share=share))


def test_equivalence_is_two_one_sided_tests():
    gaps = np.subtract(A, B)
    edge = max(map(abs, stats.ttest_1samp(gaps, 0).confidence_interval(0.9)))
    test = metrics.paired_test(A, B)
    assert metrics.equivalent(test, edge * 1.01)
    assert not metrics.equivalent(test, edge * 0.99)
    assert not metrics.equivalent(metrics.paired_test([1], [1]), 0.5)


def test_compare_refuses(results):
    with pytest.raises(HsdError, match="Did you mean 'ProtoNet'"):
        metrics.compare(results, "protonet", "SVM")
    with pytest.raises(HsdError, match="several rows"):
        metrics.compare(results, "ProtoNet", "SVM", on=["corpus"])
    with pytest.raises(HsdError, match="no scores with the same"):
        metrics.compare(results.assign(seed=range(10)), "ProtoNet", "SVM")


def test_holm():
    assert metrics.holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])
    assert metrics.holm([0.6, np.nan, 0.7]) == pytest.approx([1, np.nan, 1], nan_ok=True)
    assert metrics.holm([]).size == 0
    with pytest.raises(HsdError):
        metrics.holm([5])


@seeded
@given(st.lists(st.floats(0, 1), max_size=8).map(np.array))
def test_holm_lies_between_no_correction_and_bonferroni(p_values):
    adjusted = metrics.holm(p_values)
    assert (p_values <= adjusted).all() and (adjusted <= p_values * len(p_values)).all()
    assert (np.diff(adjusted[np.argsort(p_values)]) >= 0).all()


def test_the_gain_is_bootstrapped_in_pairs():
    gold = ["a", "b"] * 100
    guessed = gold[:120] + ["a"] * 80
    assert metrics.bootstrap_gain(gold, guessed, guessed, seed=0) == (0, 0)
    low, high = metrics.bootstrap_gain(gold, gold, guessed, seed=0)
    own_low, own_high = metrics.bootstrap_interval(gold, guessed, seed=0)
    assert (low, high) == pytest.approx((1 - own_high, 1 - own_low), abs=0.01)
