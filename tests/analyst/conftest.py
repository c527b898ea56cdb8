import re

import numpy as np
import pandas as pd
import pytest

import hsd
from hsd.models.definitions.deciding import Deciding
from hsd.models.estimator import settings

WORDS = {
    "animal": "cat dog horse sheep",
    "fruit": "apple pear plum cherry",
    "wet": "rain snow fog hail",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def definitions():
    return dict(WORDS)


@pytest.fixture
def model(tiny_encoder):
    return hsd.DefinitionClassifier(WORDS, encoder=tiny_encoder)


@pytest.fixture
def comments():
    """400 different texts, of which one in twenty is about fruit."""
    draw = np.random.default_rng(0)
    labels = ["fruit" if row % 20 == 0 else ("animal", "wet")[row % 2] for row in range(400)]
    texts = [" ".join(draw.choice(WORDS[label].split(), 14)) for label in labels]
    return pd.DataFrame({"text": texts, "label": labels})


@pytest.fixture
def start(comments, definitions, tiny_encoder):
    """`start(texts, definitions, **options)` opens labels.jsonl, as running the cell again does."""

    def labelling(texts=comments[["text"]], rules=definitions, **options):
        return hsd.Labelling(texts, rules, encoder=tiny_encoder, **options)

    return labelling


@pytest.fixture
def answer(comments):
    """`answer(labelling, count)` gives so many right answers, and returns their texts."""
    truth = dict(comments.to_numpy())

    def give(labelling, count):
        asked = []
        for _ in range(count):
            asked.append(labelling.text)
            labelling.answer(truth[asked[-1]])
        return asked

    return give


@pytest.fixture
def spoken():
    """`spoken(classes)` reads each text, such as "0.9 0.1 #7", as its probabilities."""
    return lambda classes=("bad", "fine"), **settings: Spoken(labels=classes, **settings)


@settings
class Spoken(Deciding):
    labels: tuple = ()
    multi_label: bool = False
    thresholds: dict | None = None

    classes_ = property(lambda self: np.array(self.labels))
    discount_ = property(lambda self: np.ones(len(self.labels)))
    is_multi_label = property(lambda self: self.multi_label)

    def predict_proba(self, texts):
        count = len(self.labels) - (not self.multi_label)
        given = [re.findall(r"\d\.[\de-]+", text) or [0] * count for text in texts]
        chances = np.array(given, float).reshape(len(given), count)
        return chances if self.multi_label else np.column_stack([chances, 1 - chances.sum(axis=1)])

    def seen(self, texts):
        return np.zeros(len(texts), bool)
