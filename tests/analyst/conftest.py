import numpy as np
import pandas as pd
import pytest

import hsd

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
