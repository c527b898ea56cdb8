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
from hsd.models import checkpoints
from hsd.models.definitions import features, head, kernel, pool
from hsd.models.definitions.adapter import pretraining
from hsd.models.definitions.kernel import Kernel, Reading, count_ngrams
from hsd.nn import low_rank
from hsd.nn.encoder import Encoder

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
    coefficients, left_out = near.regress(texts, values, weights)
    gram, plain = near(texts).numpy(), KernelRidge(alpha=kernel.RIDGE, kernel="precomputed")
    assert_allclose(np.diag(gram), 1 + kernel.NGRAM_WEIGHT, atol=1e-5)
    assert_allclose(coefficients, plain.fit(gram, values, weights.numpy()).dual_coef_, atol=1e-3)
    without_first = plain.fit(gram[1:, 1:], values[1:], weights[1:].numpy())
    assert_allclose(left_out[:1], without_first.predict(gram[:1, 1:]), atol=1e-3)


def test_shares_are_recovered_from_a_pool():
    random = torch.Generator().manual_seed(0)
    points = torch.randn(20_000, generator=random) + 3 * (torch.arange(20_000) < 400)
    rare = torch.sigmoid(3 * points - 4.5)  # the exact probability if both classes were as common
    found = pool.class_shares(torch.stack([rare, 1 - rare], 1), torch.ones(2), 200)
    assert found[0] == pytest.approx(0.02, abs=0.003)


def test_a_pool_evens_out_like_labels_and_only_ever_flags_less():
    def evened(*row):
        logits = torch.tensor([row] * 2)
        return (logits + pool.even_out(logits, torch.tensor([True, True, False])))[0].diff()

    assert_allclose(evened(3.0, 1, 9), [0, 7], atol=1e-4)
    assert_allclose(evened(3.0, 1, 1), [0, 0], atol=1e-4)
    assert_allclose(evened(9.0, 9, 1), [0, pool.LARGEST_SHIFT - 8], atol=1e-4)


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
    monkeypatch.setattr(head, "LANDMARKS", 8)
    random = np.random.default_rng(0)
    words = ["".join(random.choice(list("abcdefghijklmnopqrstuvwxyz"), 7)) for _ in range(60)]
    kinds, drawn = np.arange(60) % 2, random.integers(60, size=900)

    def read(rows):  # the encoder's part is noise
        vectors = random.normal(size=(len(rows), 2, 5)).astype(np.float16)
        return Reading(vectors, count_ngrams([words[row] for row in rows]))

    fitted = head.Head(torch.zeros(2, 5), torch.zeros(2), torch.ones(2) / 2)
    fitted.examples = head.Examples.fit(
        read(drawn), kinds[drawn], torch.zeros(900, 2), np.zeros((2, 5), np.float32), seed=0
    )
    chances = fitted.probabilities(read(range(60)))
    assert chances[range(60), kinds].min() > 0.6


@pytest.mark.parametrize("rare", [1, 2, 6])
def test_past_the_landmark_limit_a_label_may_have_few_examples(model, toy, monkeypatch, rare):
    monkeypatch.setattr(head, "LANDMARKS", 12)
    kept = [label != "fruit" or row < 3 * rare for row, label in enumerate(toy.labels)]
    model.fit(np.array(toy.texts)[kept], np.array(toy.labels)[kept])
    assert_allclose(model.predict_proba(toy.test_texts).sum(axis=1), 1)
    assert model.predict(["cat dog horse", "rain fog snow"]).tolist() == ["animal", "wet weather"]


def test_past_the_landmark_limit_it_still_learns(model, toy, monkeypatch):
    monkeypatch.setattr(head, "LANDMARKS", 9)
    model.set_params(definitions=None).fit(toy.texts, toy.labels)
    assert len(model.head_.examples.coefficients) == 9
    assert model.score(toy.test_texts, toy.test_labels) >= 0.9


def test_shares_are_given_or_come_from_the_pool(model, toy):
    even = model.fit(toy.texts, toy.labels).predict_proba(toy.test_texts)
    given = clone(model).set_params(class_shares={"Fruit": 0.02}).fit(toy.texts, toy.labels)
    expected = even * [0.49, 0.02, 0.49]
    assert_allclose(
        given.predict_proba(toy.test_texts), expected / expected.sum(1)[:, None], atol=1e-6
    )
    unlabelled = toy.test_texts[::3] * 60
    model.fit(toy.texts + unlabelled, toy.labels + [None, "", np.nan] * 100)
    assert model.shares_[0] > 0.85


def test_chosen_examples_keep_their_probabilities_whatever_the_pools_shares(model, toy):
    texts, labels = toy.texts + toy.test_texts[::3] * 60, toy.labels + [None] * 300
    chosen = clone(model).fit(texts, labels, chosen=True)
    even = model.set_params(class_shares=dict.fromkeys(WORDY, 1)).fit(texts, labels)
    assert chosen.shares_[0] > 0.7
    assert_allclose(chosen.predict_proba(toy.texts), even.predict_proba(toy.texts), atol=1e-5)


def test_predictions_do_not_depend_on_the_batch(model, toy, hsd_cache):
    texts = ["cat dog " * 400, "", "🙂", *toy.test_texts[:3]]
    together = model.fit(toy.texts, toy.labels).predict_proba(texts)
    shutil.rmtree(hsd_cache / "arrays")
    assert_allclose([model.predict_proba([text])[0] for text in texts], together, atol=1e-3)
    assert model.predict_proba([]).shape == (0, 3)


def test_a_long_text_is_read_to_its_end(model):
    first, second = model.predict_proba(["cat " * 300 + end * 40 for end in ("cat ", "plum ")])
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


def test_a_merged_adapter_equals_the_attached_one(tiny_encoder):
    attached, merged = (Encoder(tiny_encoder, 2, 32).eval() for _ in range(2))
    low_rank.attach(attached, rank=2)
    inputs = attached.prepare(attached.tokenize(["cat dog", "rain"]))
    for weight in attached.parameters():
        if weight.requires_grad:
            weight.detach().normal_(std=0.1)
    assert not torch.allclose(merged(inputs), attached(inputs), atol=0.02)
    low_rank.merge(merged, low_rank.weights(attached))
    torch.testing.assert_close(merged(inputs), attached(inputs), atol=5e-3, rtol=0)


def test_pretraining_teaches_definitions_and_the_adapter_travels_with_the_model(
    tiny_encoder, toy, toy_corpora, tmp_path, monkeypatch, short_second_stage
):
    monkeypatch.setattr(pretraining, "RATE", 1e-2)
    plain = hsd.DefinitionClassifier(toy.definitions, encoder=tiny_encoder, pretrain_epochs=40)
    trained = clone(plain.pretrain(toy_corpora[:1]))
    assert plain.score(toy.test_texts, toy.test_labels) < 0.7
    assert trained.score(toy.test_texts, toy.test_labels) >= 0.9
    read = toy_corpora[0].train[0]["text"]
    assert checkpoints.has_seen(
        trained.checkpoint_file, [f"RT {read.upper()}!", "new"]
    ).tolist() == [True, False]

    expected = trained.predict_proba(toy.test_texts)
    trained.save(tmp_path / "model")
    monkeypatch.setenv("HSD_CACHE", str(tmp_path / "another machine"))
    features._adapted.cache_clear()
    assert_allclose(
        hsd.load_model(tmp_path / "model").predict_proba(toy.test_texts), expected, atol=1e-3
    )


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


def test_the_fast_model_imitates_its_teacher_without_it(model, toy, tmp_path):
    draw = np.random.default_rng(0)
    texts = [" ".join(draw.choice(words.split(), 6)) for words in [*WORDY.values()] * 60]
    fast = hsd.FastClassifier(model).fit(texts)
    assert fast.agreement_ > 0.9
    assert fast.score(toy.test_texts, toy.test_labels) >= 0.9
    odd = ["", " ", "🙂", "cat\u200b  plum\n", "@ann http://a.b cat"]
    together = fast.predict_proba(odd)
    assert_allclose([fast.predict_proba([text])[0] for text in odd], together, atol=1e-6)
    fast.save(tmp_path)
    assert_array_equal(hsd.load_model(tmp_path).predict_proba(odd), together)
    assert fast.predict([]).tolist() == []

    table = fast.table_[[fast.tokenizer_.token_to_id(word) for word in ("cat", "plum", "cat")]]
    logits = (
        np.r_[table.max(0), table.mean(0)] @ fast.weights_ + fast.bias_ + np.log(fast.discount_)
    )
    assert_allclose(
        fast.predict_proba(["cat plum cat"])[0], np.exp(logits) / np.exp(logits).sum(), atol=1e-5
    )
    with pytest.raises(HsdError, match="at least 100 different"):
        fast.fit(["cat"] * 500)


def test_a_text_past_the_limit_is_named(model):
    with pytest.raises(HsdError, match=r"starts 'cat cat.* has over 2,000,000"):
        model.predict(["dog", "cat " * 500_001])
