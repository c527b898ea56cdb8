import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import hsd
from hsd import HsdError
from hsd.models.definitions import student

WORDY = {
    "animal": "cat dog horse sheep",
    "fruit": "apple pear plum cherry",
    "wet weather": "rain snow fog hail",
}


@pytest.fixture
def model(tiny_encoder):
    return hsd.DefinitionClassifier(WORDY, encoder=tiny_encoder)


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
    assert_array_equal(fast.predict_proba([" cat plum \n"]), fast.predict_proba(["cat plum"]))
    assert fast.predict([]).tolist() == []

    table = fast.student_.table[
        [fast.student_.tokenizer.token_to_id(word) for word in ("cat", "plum", "cat")]
    ]
    logits = (
        np.r_[table.max(0), table.mean(0)] @ fast.student_.weights
        + fast.student_.bias
        + np.log(fast.discount_)
    )
    assert_allclose(
        fast.predict_proba(["cat plum cat"])[0], np.exp(logits) / np.exp(logits).sum(), atol=1e-5
    )
    with pytest.raises(HsdError, match="at least 100 different"):
        fast.fit(["cat"] * 500)


def test_several_labels_are_distilled_and_saved(model, toy, tmp_path):
    draw = np.random.default_rng(0)
    texts = [" ".join(draw.choice(words.split(), 6)) for words in [*WORDY.values()] * 60]
    labels = [[label] for label in WORDY] * 10 + [None] * 150
    hsd.FastClassifier(model.set_params(multi_label=True)).fit(texts, labels).save(tmp_path)
    fast = hsd.load_model(tmp_path)
    assert fast.multi_label
    assert fast.score(toy.test_texts, [[label] for label in toy.test_labels]) >= 0.9
    assert fast.seen([texts[0], "cat 123"]).tolist() == [True, False]
    assert not fast.set_params(thresholds=dict.fromkeys(WORDY, 1)).predict(toy.test_texts).any()


def test_memory_does_not_grow_with_the_length_of_the_texts(tiny_tokenizer, monkeypatch):
    monkeypatch.setattr(student, "CHARACTERS_AT_ONCE", 100_000)
    table = np.ones((len(tiny_tokenizer), 64), np.float32)
    tiny = student.Student(tiny_tokenizer.backend_tokenizer, table, np.ones((128, 2)), np.ones(2))
    texts = ["cat dog " * 1000] * 300  # 150 MB of vectors, if gathered at once
    tracemalloc.start()
    assert_allclose(tiny.logits(texts), 129, rtol=1e-4)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8e6
