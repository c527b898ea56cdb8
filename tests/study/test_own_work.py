"""A researcher's own corpus and estimator, named in a params file."""

import sys

import pandas as pd
import pytest

from hsd import HsdError
from hsd.study import Study

MODULE = """
from sklearn.dummy import DummyClassifier
from hsd.models import ProtoNet

class Variant(ProtoNet):
    pass

def always():
    return DummyClassifier(strategy="constant", constant="{}")
"""
RULES = {"rude": "It insults.", "fine": "It is polite."}


@pytest.fixture
def params(project, write_params, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    (project / "my_models.py").write_text(MODULE.format("rude"))
    words = [first + second for first in "abcdef" for second in "ghijk"]
    posts = pd.DataFrame({"post": words, "verdict": ["Rude", "fine", "fine"] * 10})
    posts.to_csv("posts.csv", index=False)
    file = {"file": "posts.csv", "definitions": write_params("rules", **RULES)}
    yield write_params(
        extends="demo.yaml",
        corpus_files={"posts": file | {"text": "post", "label": "verdict"}},
        estimators={"always": "my_models:always", "Variant": "my_models:Variant"},
        corpora=["posts"],
        methods=["always"],
        folds=2,
        seeds=1,
    )
    sys.modules.pop("my_models", None)


def accuracy(study):
    return study.cross_validation(study.models())["accuracy"].mean()


def test_they_are_scored_and_an_edit_takes_effect(params, project):
    assert accuracy(Study(params)) == pytest.approx(1 / 3)
    assert accuracy(Study(params, settings={"always": {"constant": "fine"}})) == pytest.approx(
        2 / 3
    )
    (project / "my_models.py").write_text(MODULE.format("fine"))
    assert accuracy(Study(params)) == pytest.approx(2 / 3)


def test_a_variant_starts_from_the_settings_of_its_parent(params):
    given = {"ProtoNet": {"epochs": 9}, "Variant": {"learning_rate": "1e-3"}}
    variant = Study(params, settings=given).parameters.model("Variant")
    assert (variant.meta_episodes, variant.epochs, variant.learning_rate) == (60, 9, 1e-3)
    with pytest.raises(HsdError, match="Did you mean 'epochs'"):
        Study(params, settings={"Variant": {"epoch": 1}})


def test_their_definitions_can_be_reworded(params, write_params):
    reworded = RULES | {"rude": "It is unkind."}
    assert Study(params).corpora[0].definitions == RULES
    for given in (reworded, {"posts": reworded}, write_params("other", posts=reworded)):
        assert Study(params, definitions=given).corpora[0].definitions == reworded
    with pytest.raises(HsdError, match="Did you mean 'posts'"):
        Study(params, definitions={"post": reworded}).parameters.load(["posts"])
