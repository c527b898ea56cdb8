"""The default model as users get it. These tests download its encoder, and skip if they cannot."""

import os
from pathlib import Path

import numpy as np
import pytest
from huggingface_hub import constants

import hsd
from hsd import project, samplers
from hsd.analyst import audit
from hsd.data import CATALOGUE, status
from hsd.data.cleaning import duplicate_key
from hsd.errors import Unavailable
from hsd.models import checkpoints
from hsd.models.definitions.adapter import everyday
from hsd.models.definitions.adapter.tasks import read_yaml
from hsd.models.definitions.classifier import ADAPTER, ENCODER
from hsd.nn import hub

EXAMPLES = {
    "threat": "If you come near my shop again, I will break both your arms",
    "insult": "You are a pompous, useless fool",
    "hate": "People of that religion are all parasites and should be banned",
    "none of these": "Thanks for the recipe!",
}


@pytest.fixture
def online(monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    try:
        hub.model(ENCODER), hub.tokenizer(ENCODER)
    except Unavailable:
        pytest.skip(f"needs {ENCODER}")


def test_it_is_small_and_learned_only_from_corpora_that_allow_commercial_use():
    assert ADAPTER.stat().st_size < 10e6
    assert {CATALOGUE[name].commercial for name in checkpoints.about(ADAPTER)["corpora"]} == {True}


@pytest.mark.parametrize(
    "name", ["toxigen", "hatexplain", "implicit_hate", "covid", "hatecheck", "davidson"]
)
def test_it_has_seen_no_held_out_text(name):
    if not os.environ.get("HSD_DATA") or status(name).state != "present":
        pytest.skip(f"needs {name} in HSD_DATA")
    texts = hsd.load_corpus(name).frame()["text"].tolist()
    assert checkpoints.has_seen(ADAPTER, texts).any() == (name == "davidson")
    written = {
        duplicate_key(text) for kind in read_yaml("everyday").values() for text in kind["texts"]
    }
    assert not written & set(map(duplicate_key, texts))


def test_a_catch_all_label_never_takes_a_text_that_another_label_fits():
    kinds, random, caught = read_yaml("everyday"), np.random.default_rng(0), 0
    for _ in range(50):
        texts, task = everyday.draw(["a hateful text"], random)
        assert (task.shares.sum(axis=1) == 1).all()
        if "harmless" in task.shares:
            rest = set(np.array(texts)[task.shares["harmless"] == 1])
            barred = [
                kind for name, kind in kinds.items() if kind["abusive"] or name in task.shares
            ]
            assert not rest & {text for kind in barred for text in kind["texts"]}
            caught += 1
    assert caught > 10


def test_the_example_definitions_work_with_no_examples_and_follow_a_swap(online):
    definitions = hsd.read_definitions(project.shipped("examples") / "definitions.yaml")
    assert hsd.DefinitionClassifier(definitions).predict(EXAMPLES.values()).tolist() == list(
        EXAMPLES
    )
    swapped = definitions | {"threat": definitions["insult"], "insult": definitions["threat"]}
    assert hsd.DefinitionClassifier(swapped).predict(EXAMPLES.values()).tolist()[:2] == [
        "insult",
        "threat",
    ]


def test_balanced_examples_serve_data_that_is_two_percent_hateful(online):
    if not os.environ.get("HSD_DATA") or status("hateval").state != "present":
        pytest.skip("needs hateval in HSD_DATA")
    corpus = hsd.load_corpus("hateval")
    rows = corpus.frame("train")
    examples = rows.iloc[samplers.k_shot(rows["label"], 32, seed=0)]
    groups = rows.drop(examples.index).groupby("label")
    real = rows.loc[[*groups.groups["hate speech"][:8], *groups.groups["not hate speech"][:392]]]

    def fitted(pool=(), **settings):
        model = hsd.DefinitionClassifier(corpus.definitions, **settings)
        return model.fit([*examples["text"], *pool], [*examples["label"], *[None] * len(pool)])

    naive, pooled, told = fitted(), fitted(real["text"]), fitted(class_shares={"hate speech": 0.02})
    errors = [abs(m.predict_proba(real["text"])[:, 0].mean() - 0.02) for m in (naive, pooled, told)]
    assert errors[2] < 0.02 and errors[1] < 0.7 * errors[0]
    assert audit.calibration_error(audit.calibration(told, real["text"], real["label"])) < 0.03
    assert "hate speech" in told.predict(real["text"][:8])


@pytest.mark.parametrize("name", ["format_1/full", "format_1/fast", "format_2/full"])
def test_a_model_of_each_format_still_predicts_the_same(name):
    folder = Path(__file__).parent
    model = hsd.load_model(folder / name, encoder=folder / "format_1" / "encoder")
    found = model.predict_proba(["cat dog", "plum @ann " * 90, ""])
    np.testing.assert_allclose(found, np.loadtxt(folder / f"{name}.txt"), atol=2e-3)
