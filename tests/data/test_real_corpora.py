"""Counts on the real corpora. Each test runs only if `HSD_DATA` holds its corpus."""

import os
from functools import cache

import pytest

from hsd.cache import digest
from hsd.data import CATALOGUE, load_corpus, status
from hsd.data.cleaning import duplicate_key

DATA = os.environ.get("HSD_DATA")
pytestmark = pytest.mark.skipif(not DATA, reason="HSD_DATA is not set")

# Rows per label, in the catalogue's order, as published or as counted in the official file.
LABELS = {
    "davidson": [1430, 19190, 4163],
    "olid": [3876 + 213, 524 + 27, 8840 + 620],
    "hatexplain": [5935, 5480, 7814],
    "implicit_hate": [1538, 1269, 863, 797, 1133, 666],
    "fox": [435, 1093],
    "stormfront": [1196, 9507],
    "hatecheck": [2563, 1165],
}

# Train, validation and test rows.
SIZES = {
    ("trac", "official"): (12000, 0, 3001),
    ("olid", "official"): (13240, 0, 860),
    ("hateval", "tweeteval"): (9000 - 7, 1000 - 1, 2970),  # eight lines are blank
    ("sbic", "dev and test only"): (4666, 0, 4691),
    ("toxigen", "official"): (9900 - 2740, 0, 2740),
    ("toxigen", "train file only"): (8960 - 2740, 0, 2740),
    ("hatexplain", "official"): (15383, 1922, 1924),
    ("hatexplain", "tab-separated copy"): (15383, 1922, 1924),
    ("implicit_hate", "official"): (6346 - 80 - 1340, 0, 1340),  # 80 rows are "other"
    ("covid", "official"): (18000, 0, 2000),
    ("covid", "degraded text"): (18000 - 1, 0, 2000),  # one line is blank
    ("emotion", "official"): (6838, 886, 3259),
    ("emotion", "tweeteval"): (3257, 374, 1421),
    ("hatecheck", "official"): (0, 0, 3728),
}

# Of every id, text, label and split. A change here makes the stored runs on that corpus stale.
DIGESTS = {
    ("davidson", "official"): "2e446ee2277408fed80e",
    ("trac", "official"): "ea71b80e225eae5c86e1",
    ("olid", "official"): "9ae72418f4cd1b07fdee",
    ("hateval", "tweeteval"): "17cb408880b556607e84",
    ("sbic", "dev and test only"): "0b0c1a41afffc4e213b8",
    ("dynahate", "dev and test only"): "3531d3447f6ba086c96d",
    ("toxigen", "train file only"): "f585170565cbb4ee7327",
    ("hatexplain", "tab-separated copy"): "5e38d3bc1d4fa2f14188",
    ("implicit_hate", "official"): "c8ca03d4a46405396367",
    ("covid", "degraded text"): "fd49ac5efba8a6ce080a",
    ("fox", "official"): "40c49df8186b3cf030dc",
    ("stormfront", "official"): "a721c82a4c74f7e5a04d",
    ("emotion", "tweeteval"): "da609f47e11c49af1d29",
    ("hatecheck", "official"): "14863074219c2dab4b61",
}

cached = cache(load_corpus)


@pytest.fixture(autouse=True)
def data_folder(monkeypatch):
    monkeypatch.setenv("HSD_DATA", DATA)


def real(name, edition=None):
    found = status(name)
    if found.state != "present" or edition not in (None, found.edition):
        pytest.skip(f"{name} is not in HSD_DATA in this edition")
    return cached(name)


@pytest.mark.parametrize("name", [name for name in CATALOGUE if not CATALOGUE[name].embedded])
def test_every_label_has_rows(name):
    corpus = real(name)
    rows = corpus.frame()
    assert set(rows["label"]) == set(corpus.definitions)
    assert rows["id"].is_unique
    assert not {"user", "user_id", "author", "annotator", "mentions"} & set(rows.columns)


@pytest.mark.parametrize("name", LABELS)
def test_published_label_counts(name):
    counts = real(name).frame()["label"].value_counts()
    assert [counts[label] for label in CATALOGUE[name].labels] == LABELS[name]


@pytest.mark.parametrize(("name", "edition"), SIZES)
def test_published_sizes(name, edition):
    corpus = real(name, edition)
    assert (len(corpus.train), len(corpus.validation), len(corpus.test)) == SIZES[name, edition]


@pytest.mark.parametrize(
    "name", ["davidson", "toxigen", "implicit_hate", "covid", "fox", "stormfront"]
)
def test_our_splits_are_stratified_and_share_no_near_duplicate(name):
    train, test = real(name).frame("train"), real(name).frame("test")
    assert not set(map(duplicate_key, train["text"])) & set(map(duplicate_key, test["text"]))
    shares = [rows["label"].value_counts(normalize=True) for rows in (train, test)]
    assert (shares[0] - shares[1]).abs().max() < 0.005


@pytest.mark.parametrize(("name", "edition"), DIGESTS)
def test_rows_have_not_changed(name, edition):
    rows = real(name, edition).frame()[["id", "text", "label", "split"]]
    assert digest(rows.to_numpy().tolist()) == DIGESTS[name, edition]
