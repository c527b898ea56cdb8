import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline, make_union
from sklearn.svm import LinearSVC

import hsd
from hsd import samplers
from hsd.data.cleaning import duplicate_key
from hsd.models import SVM
from hsd.models.benchmark.classic.ngrams import WORD, Block
from hsd.models.benchmark.classic.weighting import Weighting


@pytest.mark.parametrize(
    ("block", "expected"),
    [
        (Block("word", (1, 1)), ["<user>", "mice", "running", "the", "were", "zzqx"]),
        (Block("word", (1, 1), "stem"), ["<user>", "mice", "run", "the", "were", "zzqx"]),
        (Block("word", (1, 1), "lemma"), ["<user>", "be", "mouse", "run", "the", "zzqx"]),
        (Block("word", (1, 1), "known"), ["mice", "running", "the", "were"]),
        (Block("word", (1, 1), stop_words="remove"), ["<user>", "mice", "running", "zzqx"]),
        (Block("word", (2, 2), stop_words="only"), ["the were"]),
    ],
)
def test_word_forms_and_stop_words(block, expected):
    assert block.count(["<user> The mice were running zzqx"])[1] == expected


def test_tags_are_counted():
    counts, names = Block("tag", (1, 1)).count(["the dog chased the cat"])
    assert dict(zip(names, counts.toarray()[0], strict=True)) == {"DT": 2, "NN": 2, "VBN": 1}


@pytest.mark.parametrize(
    ("tf", "idf", "first_row"),
    [
        ("raw", "none", [3, 1]),
        ("log", "idf", [1 + np.log(3), 1 + np.log(3 / 2)]),
        ("inverse", "none", [3 / 4, 1 / 2]),
        (
            "raw",
            "redundancy",
            [3 * (np.log(2) + 0.75 * np.log(0.75) + 0.25 * np.log(0.25)), np.log(2)],
        ),
    ],
)
def test_weights_follow_their_formulas(tf, idf, first_row):
    counts = csr_matrix([[3.0, 1, 0], [1, 0, 0]])
    found = Weighting.fit(counts, tf, idf, min_texts=1)(counts).toarray()[0]
    assert_allclose(found, np.array(first_row) / np.linalg.norm(first_row))
    assert counts[0, 0] == 3


def test_the_search_scores_as_gridsearchcv_over_the_plain_pipeline():
    corpus = hsd.load_corpus("demo_tone")
    texts, labels, unseen = (
        corpus.train[:]["text"],
        corpus.train[:]["label"],
        corpus.test[:]["text"],
    )
    ours = SVM(grid={"C": [0.1, 10], "tf": ["log", "raw"]}).fit(texts, labels)

    def plain(sublinear):
        words = TfidfVectorizer(
            token_pattern=WORD.pattern, ngram_range=(1, 2), sublinear_tf=sublinear
        )
        characters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=sublinear)
        return make_union(words, characters)

    theirs = GridSearchCV(
        make_pipeline(plain(True), LinearSVC(class_weight="balanced", random_state=0)),
        {"featureunion": [plain(True), plain(False)], "linearsvc__C": [0.1, 10]},
        scoring="f1_macro",
        cv=samplers.folds(labels, list(map(duplicate_key, texts)), 3, seed=0),
    ).fit(texts, labels)
    expected = theirs.cv_results_["mean_test_score"].reshape(2, 2).T.ravel()
    assert len(set(expected)) > 1
    assert_allclose(ours.search_["f1_macro"], expected)
    assert ours.predict(unseen).tolist() == theirs.predict(unseen).tolist()


def test_context_is_counted_apart_from_the_post():
    model = SVM(context=True, character_ngrams=None).fit(["a\nb", "b\na"], ["x", "y"])
    assert model.predict(["a\nb", "b\na", "\nb"]).tolist() == ["x", "y", "x"]


def test_weights_name_the_telling_ngrams(toy):
    weights = SVM(character_ngrams=None).fit(toy.texts, toy.labels).weights()
    assert weights["fruit"].idxmax()[1] in ("apple", "pear", "plum", "cherry")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"grid": {"c": [1]}}, "Did you mean 'C'"),
        ({"grid": {"C": []}}, "grid"),
        ({"word_ngrams": (2, 1)}, "shorter length"),
        ({"character_ngrams": None, "stop_words": "only"}, "no n-gram"),
    ],
)
def test_bad_settings(toy, settings, message):
    with pytest.raises(hsd.HsdError, match=message):
        SVM(**settings).fit(toy.texts, toy.labels)


@pytest.mark.parametrize(
    "settings",
    [{}, {"min_texts": 3, "context": True, "grid": {"word_form": ["stem"], "tf": ["inverse"]}}],
)
@pytest.mark.parametrize("two_classes", [False, True])
def test_a_loaded_svm_predicts_the_same(tmp_path, settings, two_classes):
    rows = hsd.load_corpus("demo_tone").frame()[::3]
    texts, labels = rows["text"], rows["label"] == "normal" if two_classes else rows["label"]
    model = SVM(C=np.float64(1), **settings).fit(texts[::2], labels[::2])
    model.save(tmp_path)
    loaded = hsd.load_model(tmp_path)
    assert_allclose(loaded.predict_proba(texts), model.predict_proba(texts))
    assert loaded.weights().equals(model.weights())
    assert (loaded.C, loaded.tf) == (1, "inverse" if settings else "log")
