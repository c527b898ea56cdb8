"""What every method promises as a scikit-learn estimator."""

import pickle
import random

import numpy as np
import pandas as pd
import pytest
import torch
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import GridSearchCV, cross_val_score

from hsd.errors import HsdError
from hsd.models import FAMILIES, SVM, ProtoNet, RoBERTaUntrained, method, method_class
from hsd.nn import packing


@pytest.fixture(scope="module")
def tiny_bert(make_encoder):
    return make_encoder("bert")


OTHERS = [
    "roberta_tokens_bilstm",
    "mtl_learned_roberta_tokens",
    "roberta_finetuned",
    "roberta_features",
]


@pytest.fixture(params=[*FAMILIES["define_your_terms"], *FAMILIES["classic_ml"], *OTHERS])
def model(request, build, tiny_bert, toy_corpora):
    own = {"encoder": tiny_bert} if request.param == "HateBERT" else {}
    model = build(method_class(request.param), **own)
    return with_any(model, auxiliary=toy_corpora[0], hidden_size=16, trees=20)


def with_any(model, **settings):
    return model.set_params(**{k: v for k, v in settings.items() if k in model.get_params()})


def test_it_learns_a_toy_task(model, toy):
    with_any(model, epochs=12, batch_size=8, support_shots=2, query_shots=2, labels_on="support")
    with_any(model, learning_rate=3e-3, attention_learning_rate=3e-3, head_learning_rate=1e-2)
    assert model.fit(toy.texts, toy.labels).score(toy.test_texts, toy.test_labels) >= (
        0.9 if hasattr(model, "epochs") else 0.85
    )
    if losses := [record["loss"] for record in getattr(model, "history_", [])]:
        assert np.mean(losses[-4:]) < np.mean(losses[:4]) / 2


@pytest.mark.parametrize("names", [["z", "a", "m"], [7, -1, 30]])
def test_it_returns_the_users_own_labels(model, toy, names):
    with_any(model, definitions=dict(zip(names, toy.definitions.values(), strict=True)))
    model.fit(toy.texts, names * 8)
    chances, predicted = model.predict_proba(toy.test_texts), model.predict(toy.test_texts).tolist()
    assert model.classes_.tolist() == sorted(names)
    assert predicted == [sorted(names)[best] for best in chances.argmax(1)]
    assert {type(label) for label in predicted} == {type(names[0])}
    assert_allclose(chances.sum(1), 1)


def test_it_works_with_model_selection(model, toy):
    setting, values = next(
        (name, values)
        for name, values in {"epochs": [1, 0], "min_texts": [1, 2], "C": [0.01, 1.0]}.items()
        if hasattr(model, name)
    )
    search = GridSearchCV(model, {setting: np.array(values)}, cv=2, error_score="raise")
    search.fit(toy.texts, toy.labels)
    scores = cross_val_score(model, toy.texts, toy.labels, cv=2, error_score="raise")
    assert search.cv_results_["mean_test_score"][0] == scores.mean()
    assert set(search.predict(toy.test_texts)) <= set(toy.labels)


def test_the_seed_alone_decides_the_result(model, toy):
    def run(seed):
        fitted = with_any(clone(model), random_state=seed).fit(toy.texts, toy.labels)
        return fitted.predict_proba(toy.test_texts)

    def global_state():
        numpy_state = pickle.dumps(np.random.get_state())  # noqa: NPY002
        return random.getstate(), numpy_state, torch.get_rng_state().tolist()

    first = run(1)
    torch.manual_seed(99)
    before = global_state()
    assert_array_equal(run(1), first)
    assert global_state() == before
    assert not hasattr(model, "epochs") or not np.array_equal(run(2), first)


def test_fitting_leaves_the_settings_as_given(model, toy):
    given = clone(model).get_params()
    assert clone(model.fit(toy.texts, toy.labels)).get_params() == given
    with pytest.raises(NotFittedError):
        clone(model).predict(toy.texts)


def test_predictions_do_not_depend_on_the_batch(model, toy, monkeypatch):
    texts = ["cat dog " * 400, "", *toy.test_texts[:4], "plum " * 20, "🙂 unheard-of"]
    together = model.fit(toy.texts, toy.labels).predict_proba(texts)
    assert np.isfinite(together).all()
    assert_allclose(model.predict_proba(texts[::-1])[::-1], together, atol=1e-5)
    assert_allclose([model.predict_proba([text])[0] for text in texts], together, atol=1e-5)
    monkeypatch.setattr(method, "PREDICTION_ROWS", 3)
    monkeypatch.setattr(packing, "CHUNK_TOKENS", 16)
    assert_allclose(model.predict_proba(texts), together, atol=1e-5)
    assert model.predict_proba([]).shape == (0, 3)
    assert model.predict([]).tolist() == []


def test_one_example_per_class(model, toy):
    with_any(model, epochs=30, learning_rate=3e-3, head_learning_rate=1e-2)
    texts, labels = toy.texts[:3], toy.labels[:3]
    assert model.fit(texts, labels).predict(texts).tolist() == labels


def test_bad_input_gets_a_clear_error(model, toy):
    two = toy.labels[:2]
    for texts, labels, message in [
        ("ab", two, "not one str"),
        (pd.DataFrame({"text": ["cat", "plum"]}), two, "not one DataFrame"),
        (["cat", float("nan")], two, "Row 1 is nan"),
        (["cat", "dog"], ["animal", "animal"], "at least two labels"),
        ([], [], "at least two labels"),
        (["cat", "plum", "fog"], two, "3 texts but 2 labels"),
        (["cat", "plum"], ["animal", 1], "all text or all numbers"),
    ]:
        with pytest.raises(HsdError, match=message):
            model.fit(texts, labels)
    model.fit(toy.texts, toy.labels)
    for texts, message in [("cat", "not one str"), (["cat", None], "Row 1 is None")]:
        with pytest.raises(HsdError, match=message):
            model.predict(texts)
    with pytest.raises(HsdError, match="=-1"):
        with_any(model, random_state=-1, max_length=-1).fit(toy.texts, toy.labels)


@pytest.mark.parametrize(
    ("cls", "setting", "value"),
    [
        (ProtoNet, "distance", "cosine"),
        (ProtoNet, "epochs", -1),
        (ProtoNet, "epochs", 2.5),
        (ProtoNet, "epochs", 2.0),
        (ProtoNet, "trainable_layers", 0),
        (ProtoNet, "learning_rate", "2e-5"),
        (ProtoNet, "learning_rate", -1.0),
        (ProtoNet, "learning_rate", {}),
        (ProtoNet, "learning_rate", {"16": 1e-5}),
        (SVM, "C", 0),
        (SVM, "word_ngrams", (1, 2, 3)),
    ],
)
def test_a_bad_setting_is_named(build, toy, cls, setting, value):
    with pytest.raises(HsdError, match=setting):
        build(cls, **{setting: value}).fit(toy.texts, toy.labels)


@pytest.mark.parametrize("cls", [SVM, RoBERTaUntrained])
def test_columns_are_read_by_position_and_unlabelled_rows_are_left_out(build, toy, cls):
    rows = {"text": ["fog"] * 3 + toy.texts, "label": [None, "", np.nan, *toy.labels]}
    frame = pd.DataFrame(rows, index=range(27, 0, -1))
    found = build(cls).fit(frame["text"], frame["label"]).predict_proba(np.array(toy.test_texts))
    assert_array_equal(found, build(cls).fit(toy.texts, toy.labels).predict_proba(toy.test_texts))


@pytest.mark.parametrize("cls", [SVM, ProtoNet])
def test_two_classes(build, toy, cls):
    is_fruit = [label == "fruit" for label in toy.labels]
    model = with_any(build(cls), epochs=10, learning_rate=3e-3).fit(toy.texts, is_fruit)
    assert model.predict(["apple pear plum cherry", "cat dog rain fog"]).tolist() == [True, False]


def test_no_seed_gives_a_new_result_each_time(build, toy):
    model = build(RoBERTaUntrained, random_state=None)
    first, second = (model.fit(toy.texts, toy.labels).predict_proba(toy.texts) for _ in range(2))
    assert not np.array_equal(first, second)


def test_a_misspelt_method_gets_the_nearest_name():
    with pytest.raises(HsdError, match="Did you mean 'ProtoMAML'"):
        method_class("protomam")
