"""The head against its equations, and the whole classifier on a tiny encoder."""

import json
import shutil

import numpy as np
import pytest
import torch
from numpy.testing import assert_allclose, assert_array_equal
from safetensors import safe_open
from safetensors.numpy import load_file, save_file
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.kernel_ridge import KernelRidge
from sklearn.model_selection import GridSearchCV

import hsd
from hsd import HsdError
from hsd.models.definitions import examples, kernel
from hsd.models.definitions.head import Head
from hsd.models.definitions.kernel import Kernel, Reading, Regression
from hsd.models.definitions.ngrams import count_ngrams

WORDY = {
    "animal": "cat dog horse sheep",
    "fruit": "apple pear plum cherry",
    "wet weather": "rain snow fog hail",
}


@pytest.fixture
def model(tiny_encoder):
    return hsd.DefinitionClassifier(WORDY, encoder=tiny_encoder)


def test_the_regression_and_its_leave_one_out_equal_plain_kernel_ridge(toy):
    random = np.random.default_rng(0)
    texts = Reading(random.normal(size=(9, 2, 5)).astype(np.float16), count_ngrams(toy.texts[:9]))
    values, weights = torch.randn(9, 2), torch.rand(9) + 0.5
    near = Kernel.of(texts, np.arange(9), np.zeros((2, 5), np.float32))
    coefficients, left_out = Regression(near, texts).fit(values, weights)
    gram, plain = near(texts).numpy(), KernelRidge(alpha=kernel.RIDGE, kernel="precomputed")
    assert_allclose(np.diag(gram), 1 + kernel.NGRAM_WEIGHT, atol=1e-5)
    assert_allclose(coefficients, plain.fit(gram, values, weights.numpy()).dual_coef_, atol=1e-3)
    without_first = plain.fit(gram[1:, 1:], values[1:], weights[1:].numpy())
    assert_allclose(left_out[:1], without_first.predict(gram[:1, 1:]), atol=1e-3)


def test_definitions_alone_classify_and_swapping_them_swaps_the_labels(model, toy):
    assert model.score(toy.test_texts, toy.test_labels) >= 0.9
    before = model.predict_proba(toy.test_texts)
    model.set_params(definitions=WORDY | {"animal": WORDY["fruit"], "fruit": WORDY["animal"]})
    assert_allclose(model.predict_proba(toy.test_texts), before[:, [1, 0, 2]], atol=1e-6)


def test_examples_alone_classify_and_enough_of_them_outvote_wrong_definitions(model, toy):
    wrong = dict(zip(WORDY, np.roll(list(WORDY.values()), 1).tolist(), strict=True))
    assert clone(model).set_params(definitions=wrong).score(toy.test_texts, toy.test_labels) < 0.2
    for definitions in (None, wrong):
        fitted = clone(model).set_params(definitions=definitions).fit(toy.texts, toy.labels)
        assert fitted.score(toy.test_texts, toy.test_labels) >= 0.9
    with pytest.raises(NotFittedError, match="definitions"):
        model.set_params(definitions=None).predict(toy.texts)


@pytest.mark.parametrize("rows", [[0], [0, 1], [0, 1, 2], [0, 0, 0, 1, 2], [1, *range(0, 24, 3)]])
def test_few_unbalanced_or_absent_examples(model, toy, rows):
    model.fit([toy.texts[row] for row in rows], [toy.labels[row] for row in rows])
    assert model.classes_.tolist() == list(WORDY)
    assert model.score(toy.test_texts, toy.test_labels) >= 0.7
    assert_allclose(model.predict_proba(toy.test_texts).sum(axis=1), 1)


def test_a_lone_example_corrects_its_own_text(model):
    assert model.fit(["cat dog"], ["fruit"]).predict(
        ["cat dog", "rain fog snow hail"]
    ).tolist() == [
        "fruit",
        "wet weather",
    ]


def test_past_the_landmark_limit_words_that_no_landmark_has_still_count(monkeypatch):
    monkeypatch.setattr(examples, "LANDMARKS", 8)
    random = np.random.default_rng(0)
    words = ["".join(random.choice(list("abcdefghijklmnopqrstuvwxyz"), 7)) for _ in range(60)]
    kinds, drawn = np.arange(60) % 2, random.integers(60, size=900)

    def read(rows):  # the encoder's part is noise
        vectors = random.normal(size=(len(rows), 2, 5)).astype(np.float16)
        return Reading(vectors, count_ngrams([words[row] for row in rows]))

    fitted = Head.fit(None, read(drawn), kinds[drawn], 2, np.zeros((2, 5), np.float32), seed=0)
    chances = fitted.probabilities(read(range(60)), per_rule=False)
    assert chances[range(60), kinds].min() > 0.6


@pytest.mark.parametrize("rare", [1, 2, 6])
def test_past_the_landmark_limit_a_label_may_have_few_examples(model, toy, monkeypatch, rare):
    monkeypatch.setattr(examples, "LANDMARKS", 12)
    kept = [label != "fruit" or row < 3 * rare for row, label in enumerate(toy.labels)]
    model.fit(np.array(toy.texts)[kept], np.array(toy.labels)[kept])
    assert_allclose(model.predict_proba(toy.test_texts).sum(axis=1), 1)
    assert model.predict(["cat dog horse", "rain fog snow"]).tolist() == ["animal", "wet weather"]


def test_past_the_landmark_limit_it_still_learns(model, toy, monkeypatch):
    monkeypatch.setattr(examples, "LANDMARKS", 9)
    model.set_params(definitions=None).fit(toy.texts, toy.labels)
    assert len(model.head_.choices[0].examples.coefficients) == 9
    assert model.score(toy.test_texts, toy.test_labels) >= 0.9


def test_given_shares_shift_the_probabilities_by_bayes_rule(model, toy):
    even = model.fit(toy.texts, toy.labels).predict_proba(toy.test_texts)
    given = clone(model).set_params(class_shares={"Fruit": 0.02}).fit(toy.texts, toy.labels)
    expected = even / model.shares_ * [0.49, 0.02, 0.49]
    assert_allclose(
        given.predict_proba(toy.test_texts), expected / expected.sum(1)[:, None], atol=1e-6
    )
    given.fit(toy.texts, toy.labels, chosen=True)
    assert_allclose(given.predict_proba(toy.test_texts), even, atol=1e-6)


@pytest.mark.parametrize("chosen", [False, True])
@pytest.mark.parametrize("examples", [0, 6])
def test_a_pool_of_any_mix_changes_nothing(model, toy, examples, chosen):
    texts, labels = toy.texts[:examples], toy.labels[:examples]
    alone = clone(model).fit(texts, labels).predict_proba(toy.test_texts)
    pool = [f"cat dog {n}" for n in range(60)] + ["[deleted]"] * 60
    model.fit(texts + pool, labels + [None, "", np.nan] * 40, chosen)
    assert_array_equal(model.predict_proba(toy.test_texts), alone)


@pytest.mark.parametrize("chosen", [False, True])
def test_given_shares_hold_over_a_pool_in_which_copies_count_once(model, toy, chosen):
    pool = [f"{text} {n}" for text in toy.test_texts for n in range(4)]
    model.set_params(class_shares={"animal": 0.6, "fruit": 0.1})
    texts = toy.texts + pool + pool[:1] * 3000
    model.fit(texts, toy.labels + [None] * (len(pool) + 3000), chosen)
    assert_allclose(model.predict_proba(pool).mean(0), [0.6, 0.1, 0.3], atol=0.01)


def test_a_label_with_no_example_is_not_switched_off(model, toy):
    others = [row for row, label in enumerate(toy.labels) if label != "fruit"]
    texts = [f"{toy.texts[row]} {n}" for row in others for n in range(10)]
    model.fit(texts, [toy.labels[row] for row in others for _ in range(10)])
    assert model.predict(toy.test_texts[1::3]).tolist() == ["fruit"] * 5


def test_copies_of_an_example_count_once_and_it_knows_its_examples(model, toy):
    once = clone(model).fit(toy.texts, toy.labels)
    model.fit(toy.texts + toy.texts[:1] * 500, toy.labels + toy.labels[:1] * 500)
    assert_array_equal(model.predict_proba(toy.test_texts), once.predict_proba(toy.test_texts))
    assert model.seen([toy.texts[3], "cat 123", ""]).tolist() == [True, False, False]


def test_a_reading_refits_to_the_same_model(model, toy):
    reading = Reading.join([model.read(toy.texts[:5]), model.read(toy.texts[5:])])
    quick = clone(model).fit_reading(reading, toy.labels)
    expected = model.fit(toy.texts, toy.labels).predict_proba(toy.test_texts)
    assert_allclose(quick.predict_reading(quick.read(toy.test_texts)), expected, atol=1e-6)


def test_a_threshold_decides_its_label(model):
    chances = np.array([[0.2, 0.5, 0.3], [0.1, 0.5, 0.4], [0.7, 0.1, 0.2]])
    assert model.decide(chances).tolist() == ["fruit", "fruit", "animal"]
    model.set_params(thresholds={"Animal": 0.2})
    assert model.decide(chances).tolist() == ["animal", "fruit", "animal"]
    model.set_params(thresholds={"animal": 0.8})
    assert model.decide(chances).tolist() == ["fruit", "fruit", "wet weather"]


def test_a_model_is_saved_with_the_definitions_that_it_was_fitted_with(model, toy, tmp_path):
    file = tmp_path / "rules.yaml"
    file.write_text("\n".join(f"{label}: {text}" for label, text in WORDY.items()))
    model.set_params(definitions=file, thresholds={"fruit": 0.9}).fit(toy.texts, toy.labels)
    file.write_text("other: cat\nwords: plum")
    model.save(tmp_path / "model")
    loaded = hsd.load_model(tmp_path / "model")
    assert (loaded.definitions, loaded.thresholds) == (WORDY, {"fruit": 0.9})
    assert model.fit([]).classes_.tolist() == ["other", "words"]


def test_it_replaces_its_own_file_and_no_other(model, tmp_path):
    model.save(tmp_path)
    model.save(tmp_path)
    save_file({"theirs": np.ones(2)}, tmp_path / "model.safetensors")
    with pytest.raises(HsdError, match="something else"):
        model.save(tmp_path)
    assert list(load_file(tmp_path / "model.safetensors")) == ["theirs"]


def test_predictions_do_not_depend_on_the_batch(model, toy, hsd_cache):
    texts = ["cat dog " * 400, "", "🙂", *toy.test_texts[:3]]
    together = model.fit(toy.texts, toy.labels).predict_proba(texts)
    shutil.rmtree(hsd_cache / "arrays")
    assert_allclose([model.predict_proba([text])[0] for text in texts], together, atol=1e-3)
    assert model.predict_proba([]).shape == (0, 3)


def test_a_long_text_is_read_to_its_end(model):
    texts = ["cat " * 300 + end for end in ("cat " * 12, ". " + "apple pear plum cherry " * 3)]
    first, second = model.predict_proba(texts)
    assert second[1] > first[1]


def test_it_works_with_searches_and_the_users_own_labels(model, toy):
    model.set_params(definitions=dict(zip([7, -1, 30], WORDY.values(), strict=True)))
    search = GridSearchCV(model, {"class_balance": [0, 1]}, cv=2, error_score="raise")
    assert search.fit(toy.texts, [7, -1, 30] * 8).predict(toy.test_texts[1:3]).tolist() == [-1, 30]


@pytest.mark.parametrize(
    ("change", "labels", "message"),
    [
        ({}, ["animal", "frut"], "'frut' in row 1 has no definition. Did you mean 'fruit'"),
        ({"definitions": {"a": "One."}}, [None, None], "at least two"),
        ({"definitions": {"a": "One.", "b": " "}}, [None, None], "must be text"),
        ({"definitions": {"a": "One.", "A ": "Two."}}, [None, None], "defined twice"),
        ({"class_shares": {"fruit": 2}}, [None, None], "leaves nothing"),
        ({"class_shares": {"fruit": 0}}, [None, None], "class_shares"),
    ],
)
def test_bad_input(model, change, labels, message):
    with pytest.raises(HsdError, match=message):
        model.set_params(**change).fit(["cat", "plum"], labels)


@pytest.mark.parametrize("labels", [list(WORDY), [3, 1, 2], [0.5, 1.5, 2.5]])
def test_a_saved_model_predicts_the_same_and_holds_no_text(model, toy, tmp_path, labels):
    model.set_params(
        definitions=dict(zip(labels, WORDY.values(), strict=True)), class_shares={labels[0]: 0.1}
    )
    model.fit([*toy.texts, "a secret"], [*labels * 8, labels[0]]).save(tmp_path / "model")
    loaded = hsd.load_model(tmp_path / "model")
    assert_array_equal(loaded.predict_proba(toy.test_texts), model.predict_proba(toy.test_texts))
    assert loaded.predict(toy.test_texts).tolist() == model.predict(toy.test_texts).tolist()
    assert loaded.get_params()["definitions"] == model.definitions
    [file] = (tmp_path / "model").iterdir()
    assert b"secret" not in file.read_bytes()


def test_a_model_that_cannot_be_used_says_why(model, tmp_path, make_encoder):
    model.save(tmp_path)
    file = tmp_path / "model.safetensors"
    with pytest.raises(HsdError, match="other weights"):
        hsd.load_model(tmp_path, encoder=make_encoder("roberta", seed=1))
    with pytest.raises(HsdError, match="something else"):
        model.save(model.encoder)
    with safe_open(file, "np") as opened:
        about = json.loads(opened.metadata()["hsd"])
    file.write_bytes(file.read_bytes()[:-4] + b"flip")
    with pytest.raises(HsdError, match="not the ones that were saved"):
        hsd.load_model(tmp_path)
    save_file(load_file(file), file, {"hsd": json.dumps(about | {"format": 99})})
    with pytest.raises(HsdError, match="newer hsd"):
        hsd.load_model(tmp_path)
    file.write_bytes(file.read_bytes()[:-9])
    with pytest.raises(HsdError, match="damaged"):
        hsd.load_model(tmp_path)
    with pytest.raises(HsdError, match="not a saved model"):
        hsd.load_model(tmp_path / "absent")


def test_a_text_past_the_limit_is_named(model):
    with pytest.raises(HsdError, match=r"starts 'cat cat.* has over 2,000,000"):
        model.predict(["dog", "cat " * 500_001])
