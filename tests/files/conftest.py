from pathlib import Path

import numpy as np
import pytest


class Keywords:
    """A model whose probability for a label grows with how often a text names it."""

    def __init__(self, multi_label=False, labels=("fine", "muppet", "spam")):
        self.multi_label, self.classes_ = multi_label, np.array(labels)

    def predict_proba(self, texts):
        counts = [[text.count(label) for label in self.classes_] for text in texts]
        counts = np.array(counts, float).reshape(len(texts), len(self.classes_))
        if self.multi_label:
            return counts / (counts + 0.5)
        counts[:, 0] += 0.5
        return counts / counts.sum(1, keepdims=True)

    def margins(self, chances):
        return chances - (0.5 if self.multi_label else np.sort(chances)[:, -2:].mean(1)[:, None])

    def decide(self, chances):
        return (chances > 0.5).astype(int) if self.multi_label else self.classes_[chances.argmax(1)]


@pytest.fixture
def keywords():
    return Keywords


@pytest.fixture
def samples():
    """Small, model-written files, each in a form that is easy to misread."""
    return Path(__file__).with_name("samples")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path
