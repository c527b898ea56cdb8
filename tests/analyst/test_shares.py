import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from scipy.stats import binomtest

import hsd
from hsd import HsdError, plots
from hsd.analyst.shares import recalibrated, share_and_interval


def overeager(share, texts=2000):
    """Which texts are bad, and the probabilities of a model that ranks well but flags too many."""
    bad = np.arange(texts) < share * texts
    return bad, expit(np.random.default_rng(0).normal(size=texts) + 2.5 * bad - 0.7)


@pytest.fixture
def table():
    bad, chances = overeager(0.05)
    random = np.random.default_rng(1).permutation(2000) < 400
    return pd.DataFrame(
        {
            "text": [f"{chance:.4f} #{row}" for row, chance in enumerate(chances)],
            "label": pd.Series(np.where(bad, "bad", "fine")).where(random),
            "month": np.where(np.arange(2000) < 500, "April", "May"),
        }
    )


@pytest.mark.parametrize("share", [0.02, 0.3])
def test_intervals_cover_overall_and_in_a_small_group_and_are_narrower(share):
    bad, chances = overeager(share)
    gold, random, found = bad[:, None], np.random.default_rng(0), []
    group = np.arange(2000) % 25 == 0
    for _ in range(400):
        sample = random.permutation(2000) < 300
        predicted = recalibrated(chances[:, None], gold, sample, one_label=False)
        cases = [(predicted, gold, sample), (0 * predicted, gold, sample)]
        cases.append((predicted[group], gold[group], sample[group]))
        found.append([share_and_interval(*case)[:, 0] for case in cases])
    (estimate, _, _), low, high = np.transpose(found)
    assert estimate.mean() == pytest.approx(share, abs=0.002)
    truth = np.array([share, share, bad[group].mean()])[:, None]
    assert (((low <= truth) & (truth <= high)).mean(axis=1) >= 0.93).all()
    assert (high - low)[0].mean() < 0.85 * (high - low)[1].mean()


def test_a_model_that_knows_nothing_gives_clopper_and_pearsons_interval():
    rows = np.arange(10**6)
    found = share_and_interval(np.zeros((10**6, 1)), (rows < 3)[:, None], rows < 50)
    assert found[:, 0] == pytest.approx([0.06, *binomtest(3, 50).proportion_ci()], abs=1e-4)


def test_shares_by_month_are_right_where_the_count_is_not(spoken, table):
    assert (spoken().predict(table["text"]) == "bad").mean() > 0.25
    table.loc[table["label"].isna() & (table.index > 1990), "month"] = None
    found = hsd.estimate_shares(spoken(), table, by="month")
    assert list(found) == ["month", "label", "share", "low", "high", "texts", "labelled"]
    april, may, unknown = (row for _, row in found[found["label"] == "bad"].iterrows())
    assert april.low < 0.2 < april.high < april.low + 0.13
    assert may.low == 0 and may.high < 0.03
    assert (unknown.labelled, unknown.low, unknown.high) == (0, 0, 1)
    assert [axis.get_title() for axis in plots.shares(found).axes] == ["bad", "fine"]
    numbered = table.assign(month=table["month"].map({"April": "4", "May": "10"})).dropna(
        subset="month"
    )
    assert hsd.estimate_shares(spoken(), numbered, "month")["month"].tolist() == [
        "4",
        "4",
        "10",
        "10",
    ]
    with pytest.raises(HsdError, match="Did you mean 'month'"):
        hsd.estimate_shares(spoken(), table, by="Months")


def test_only_random_answers_count(spoken, table):
    fair = hsd.estimate_shares(spoken(), table)
    table["random"] = table["label"].notna()
    table.loc[:99, "label"] = "bad"  # every bad text has been sought out and labelled
    table.to_csv("table.csv", index=False)
    pd.testing.assert_frame_equal(hsd.estimate_shares(spoken(), "table.csv"), fair)
    with pytest.raises(HsdError, match="random sample"):
        hsd.estimate_shares(spoken(), table.assign(random=False))


def test_each_of_several_rules_has_its_own_share(spoken):
    texts = [f"0.{row % 2 * 8} 0.{(row % 4 > 0) * 7} #{row}" for row in range(400)]
    labels = [["a"] * (row % 2) + ["b"] * (row % 4 > 0) if row < 61 else None for row in range(400)]
    model = spoken(("a", "b"), multi_label=True)
    found = hsd.estimate_shares(model, pd.DataFrame({"text": texts, "label": labels}))
    assert found["share"].tolist() == pytest.approx([0.5, 0.75], abs=0.002)


def test_a_model_that_has_memorised_the_sample_gains_nothing_by_it():
    random = np.random.default_rng(0)
    texts = ["".join(random.choice([*"abcdefgh"], 12)) for _ in range(600)]
    table = pd.DataFrame({"text": texts}).assign(label=pd.Series(random.choice(["x", "y"], 150)))
    model = hsd.models.SVM(C=100).fit(table["text"], table["label"])
    honest, fooled = (
        hsd.estimate_shares(model, table, learned=own).iloc[0] for own in (None, False)
    )
    assert honest.high - honest.low == pytest.approx(2 * 1.96 * 0.5 / 200**0.5, rel=0.1)
    assert fooled.high - fooled.low < 0.05


def test_the_interval_reaches_zero_unless_the_sample_has_the_label():
    rows = np.arange(60)
    predicted, gold = (rows > 40)[:, None] * 0.5, np.zeros((60, 1), bool)
    share, low, _ = share_and_interval(predicted, gold, rows < 15)[:, 0]
    assert share > low == 0
