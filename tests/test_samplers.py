from collections import Counter

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hsd.errors import HsdError
from hsd.samplers import balanced_subset, episodes, folds, k_shot, quotas, stratified_subset

seeded = settings(derandomize=True, max_examples=40, deadline=None, database=None)
class_sizes = st.lists(st.integers(1, 30), min_size=1, max_size=5)


def labelled(**sizes):
    return np.random.default_rng(0).permutation(np.repeat(list(sizes), list(sizes.values())))


LABELS = labelled(fine=70, insult=20, threat=10)
SAMPLERS = [
    lambda labels, seed: balanced_subset(labels, 12, seed),
    lambda labels, seed: stratified_subset(labels, 12, seed),
    lambda labels, seed: k_shot(labels, 4, seed),
    lambda labels, seed: episodes([labels], 1, [4], seed)[0].support,
    lambda labels, seed: folds(labels, None, 5, seed)[0][1],
]


@pytest.mark.parametrize("sample", SAMPLERS)
def test_a_draw_depends_on_its_seed_and_not_on_the_container(sample):
    rows = sample(LABELS, 0)
    assert rows.dtype.kind == "i"
    assert not np.array_equal(rows, sample(LABELS, 1))
    for labels in (LABELS.tolist(), pd.Series(LABELS, index=range(100, 0, -1), dtype="category")):
        assert np.array_equal(rows, sample(labels, 0))


@pytest.mark.parametrize("sample", SAMPLERS)
@pytest.mark.parametrize("labels", [[], "ab", [[1], [2]], ["a", None], [1, np.nan], ["a", 1]])
def test_unusable_labels(sample, labels):
    with pytest.raises(HsdError, match="label"):
        sample(labels, 0)


def test_draws_stay_those_that_stored_results_were_made_from():
    assert k_shot(list("ab") * 10, 2, seed=0).tolist() == [8, 5, 12, 19]


def test_balanced_subset_shares_out_what_small_classes_lack():
    drawn = Counter(LABELS[balanced_subset(LABELS, 60, 0)])
    assert drawn == {"fine": 30, "insult": 20, "threat": 10}
    assert balanced_subset(LABELS, 500, 0).tolist() == list(range(100))


@seeded
@given(class_sizes, st.integers(0, 100))
def test_balanced_subset_is_as_even_as_feasible(sizes, size):
    labels = np.repeat(range(len(sizes)), sizes)
    rows = balanced_subset(labels, size, 0)
    counts = np.bincount(labels[rows], minlength=len(sizes))
    assert len(set(rows)) == len(rows) == min(size, len(labels))
    assert ((counts == sizes) | (counts >= counts.max() - 1)).all()


def test_stratified_subset_keeps_shares():
    drawn = Counter(LABELS[stratified_subset(LABELS, 20, 0)])
    assert drawn == {"fine": 14, "insult": 4, "threat": 2}
    with pytest.raises(HsdError, match="all 3 classes"):
        stratified_subset(LABELS, 2, 0)


@seeded
@given(class_sizes, st.integers(5, 100))
def test_stratified_subset_loses_no_class(sizes, size):
    labels = np.repeat(range(len(sizes)), sizes)
    rows = stratified_subset(labels, size, 0)
    assert len(set(rows)) == len(rows) == min(size, len(labels))
    assert set(labels[rows]) == set(labels)


def test_k_shot_is_nested_and_skip_continues_it():
    small, large = k_shot(LABELS, 3, 7), k_shot(LABELS, 10, 7)
    assert Counter(LABELS[small]) == {"fine": 3, "insult": 3, "threat": 3}
    assert len(set(large)) == 30
    assert [*small, *k_shot(LABELS, 7, 7, skip=3)] == large.tolist()
    assert LABELS[k_shot(LABELS, 0, 7)].size == 0


def test_k_shot_never_draws_fewer_than_k():
    with pytest.raises(HsdError, match=r"'threat' has 10 rows.* needs 11"):
        k_shot(LABELS, 11, 0)
    with pytest.raises(HsdError, match=r"'threat' has 10 rows.* needs 12"):
        k_shot(LABELS, 8, 0, skip=4)
    with pytest.raises(HsdError, match="k must be at least 0"):
        k_shot(LABELS, -1, 0)


def test_episodes():
    domains = [LABELS, labelled(yes=40, no=40)]
    drawn = episodes(domains, 40, [2, 16], seed=0)
    shapes = {(episode.domain, *episode.support.shape) for episode in drawn}
    assert shapes == {(0, 3, 2), (0, 3, 5), (1, 2, 2), (1, 2, 16)}
    for domain, support, query in drawn:
        rows = np.hstack([support, query])
        assert support.shape == query.shape and len(np.unique(rows)) == rows.size
        assert (domains[domain][rows] == np.unique(domains[domain])[:, None]).all()
    np.testing.assert_equal(episodes(domains, 5, [2, 16], seed=0), drawn[:5])


def test_episodes_check_every_domain_first():
    with pytest.raises(HsdError, match=r"'rare' has 1 row.*domain 1"):
        episodes([LABELS, labelled(rare=1, usual=9)], 0, [2], seed=0)
    for domains, shots in [([], [2]), ([LABELS], []), ([LABELS], [0])]:
        with pytest.raises(HsdError):
            episodes(domains, 1, shots, seed=0)


def test_folds_are_stratified():
    for _, test in folds(LABELS, None, 10, 0):
        assert Counter(LABELS[test]) == {"fine": 7, "insult": 2, "threat": 1}


@seeded
@given(st.lists(st.integers(0, 79), min_size=100, max_size=100), st.integers(0, 99))
def test_folds_partition_the_rows_and_keep_groups_whole(drawn, seed):
    # Every other row stands alone, so that each class can reach each fold.
    groups = np.where(np.arange(100) % 2, drawn, 100 + np.arange(100))
    pairs = folds(LABELS, groups, 3, seed)
    assert sorted(np.concatenate([test for _, test in pairs])) == list(range(100))
    for train, test in pairs:
        assert sorted([*train, *test]) == list(range(100))
        assert not set(groups[train]) & set(groups[test])
        assert set(LABELS[test]) == set(LABELS)
    np.testing.assert_equal(folds(LABELS, [f"g{-group}" for group in groups], 3, seed), pairs)


def test_folds_refuse():
    with pytest.raises(HsdError, match=r"'threat' has 10 rows.* needs 11"):
        folds(LABELS, None, 11, 0)
    with pytest.raises(HsdError, match="'threat' has 10 rows in 1 group"):
        folds(LABELS, np.where(LABELS == "threat", -1, np.arange(100)), 2, 0)
    with pytest.raises(HsdError, match="100 labels but 2 groups"):
        folds(LABELS, [1, 2], 2, 0)
    with pytest.raises(HsdError, match="at least 2"):
        folds(LABELS, None, 1, 0)


@pytest.mark.parametrize(
    ("exact", "least", "most", "expected"),
    [
        ([1.2, 2.7, 6.1], 0, [9, 9, 9], [1, 3, 6]),
        ([1.5, 2.5, 6.0], 0, [9, 9, 9], [2, 2, 6]),
        ([1.2, 2.7, 6.1], 0, [9, 2, 9], [2, 2, 6]),
        ([0.1, 0.1, 3.1, 6.7], 1, [9, 9, 9, 9], [1, 1, 2, 6]),
    ],
    ids=["largest remainder", "a tie", "a full class", "tiny classes"],
)
def test_quotas(exact, least, most, expected):
    assert quotas(exact, 10, least, most) == expected
