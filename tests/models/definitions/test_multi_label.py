"""Several labels: each rule is judged alone."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.base import clone
from sklearn.model_selection import cross_val_score

import hsd
from hsd import HsdError
from hsd.models.definitions import examples

RULES = {"animal": "cat dog horse sheep", "fruit": "apple pear plum cherry"}


@pytest.fixture
def model(tiny_encoder):
    return hsd.DefinitionClassifier(RULES, multi_label=True, encoder=tiny_encoder)


def listed(labels):
    return [[label] if label in RULES else [] for label in labels]


@pytest.fixture
def rows(toy):
    """Texts of an animal, of fruit, of neither, and of both."""
    both = [f"{a} {b}" for a, b in zip(toy.texts[::3], toy.texts[1::3], strict=True)]
    return toy.texts + both, listed(toy.labels) + [["Fruit", "animal"]] * len(both)


def test_a_text_may_break_both_rules_or_neither(model, rows, tmp_path):
    texts = ["cat dog horse apple pear plum", "rain fog snow", "sheep cat dog", "plum pear apple"]
    model.fit(*rows).save(tmp_path)
    assert model.predict(texts).tolist() == [[1, 1], [0, 0], [1, 0], [0, 1]]
    assert_array_equal(hsd.load_model(tmp_path).predict_proba(texts), model.predict_proba(texts))
    assert model.predict([]).shape == (0, 2)


@pytest.mark.parametrize("landmarks", [12, 3072])
@pytest.mark.parametrize("fitted", [False, True])
def test_another_rule_changes_no_score(model, rows, toy, fitted, landmarks, monkeypatch):
    monkeypatch.setattr(examples, "LANDMARKS", landmarks)
    alone = clone(model).set_params(definitions={"animal": RULES["animal"]})
    if fitted:
        texts, labels = rows
        model.fit(texts, labels)
        alone.fit(texts, [[name for name in own if name == "animal"] for own in labels])
    assert_allclose(
        alone.predict_proba(toy.test_texts), model.predict_proba(toy.test_texts)[:, :1], atol=1e-5
    )


def test_lists_tables_and_missing_labels_agree(model, rows, toy):
    texts, labels = rows
    expected = clone(model).fit(texts, labels).predict_proba(toy.test_texts)
    table = pd.DataFrame({"Fruit": "", "animal": ""}, range(len(texts)))
    for name in table:
        table[name] = [int(name.lower() in map(str.lower, own)) for own in labels]
    for given in (table, table.to_numpy()[:, ::-1], pd.Series(labels), iter(labels)):
        assert_array_equal(model.fit(texts, given).predict_proba(toy.test_texts), expected)
    model.fit([*texts, "cat", "dog"], [*labels, None, np.nan])
    assert_array_equal(model.predict_proba(toy.test_texts), expected)


def test_examples_alone_serve_and_it_cross_validates(model, rows, toy):
    model.set_params(definitions=None)
    labels = [[name.lower() for name in own] for own in rows[1]]
    assert model.fit(rows[0], labels).score(toy.test_texts, listed(toy.test_labels)) >= 0.8
    table = np.array([[name in own for name in RULES] for own in listed(toy.labels)], int)
    assert cross_val_score(model, toy.texts, table, cv=2, scoring="f1_macro").min() > 0.8


def test_a_rule_with_no_example_stays_on(model, toy):
    before = model.predict_proba(toy.test_texts[1::3])[:, 1]
    others = [row for row, label in enumerate(toy.labels) if label != "fruit"]
    model.fit([toy.texts[row] for row in others], listed(toy.labels[row] for row in others))
    assert_allclose(model.predict_proba(toy.test_texts[1::3])[:, 1], before, atol=0.02)


def test_thresholds_and_shares_are_for_each_rule(model, toy):
    chances = np.array([[0.3, 0.3], [0.6, 0.6]])
    assert model.decide(chances).tolist() == [[0, 0], [1, 1]]
    assert model.set_params(thresholds={"animal": 0.3}).decide(chances).tolist() == [[1, 0], [1, 1]]
    even = model.predict_proba(toy.test_texts)
    rare = model.set_params(class_shares={"fruit": 0.2}).predict_proba(toy.test_texts)
    assert_allclose(rare / (1 - rare), even / (1 - even) * [1, 0.25], rtol=1e-5)


def test_bad_labels(model):
    with pytest.raises(HsdError, match="'frut' in row 1 has no definition"):
        model.fit(["cat", "plum"], [[], ["animal", "frut"]])
    with pytest.raises(HsdError, match="set multi_label=True"):
        model.set_params(multi_label=False).fit(["cat"], [["animal"]])
