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
    "told_br": [9255, 11745],
    "cold": [18041, 19439],
    "edos": [4854, 15146],
    "edos_categories": [443, 2271, 1665, 475],
    "germeval": [1688 + 1202, 3321 + 2330],
    "multilingual_hatecheck": [25511, 11071],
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
    ("hatemoji", "official"): (4728, 591, 593),
    ("goemotions", "copy"): (43410, 5426, 5427),
    ("gahd", "official"): (7701, 1649 - 1, 1646),  # one text is blank
    ("cold", "official"): (25726, 6431, 5323),
    ("korean", "official"): (7896, 0, 471),
    ("edos", "official"): (14000, 2000, 4000),
    ("germeval", "official"): (5009, 0, 3532),
    ("convabuse", "official"): (2501, 831, 853),
    ("unhealthy", "official validation and test"): (4427, 0, 4425),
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
    ("dynahate_binary", "binary copy"): "7df04e480afa3657251b",
    ("measuring_hate", "binary copy"): "4316b6e7ccdcf51b2158",
    ("hatemoji", "official"): "6d40732e858c1b42837d",
    ("goemotions", "copy"): "16cfa63eb416d312e440",
    ("holistic_bias", "official v1.1"): "79cb515460213ddeef4e",
    ("gahd", "official"): "d5c67042342a6a7b3cad",
    ("told_br", "official"): "21cecffea788a72304e7",
    ("cold", "official"): "4cb8c4718f57e18bc4d5",
    ("korean", "official"): "d4c9e2aefc42c4208c66",
    ("edos", "official"): "04dbd8026ee690d6a8ff",
    ("edos_categories", "official"): "560fcc07efb1a4b88919",
    ("germeval", "official"): "7996e3a07d8882bf22f7",
    ("convabuse", "official"): "103c1ee8362127102ea9",
    ("unhealthy", "official validation and test"): "81aa2183fac4635a7eb9",
    ("multilingual_hatecheck", "official"): "8af221d7c21e4ef663e5",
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
