"""The default model as users get it. These tests download its encoders, and skip if they cannot."""

import os
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml
from huggingface_hub import constants

import hsd
from hsd import project, samplers
from hsd.analyst import audit
from hsd.data import CATALOGUE, status
from hsd.errors import Unavailable
from hsd.models import checkpoints
from hsd.models.definitions import features
from hsd.models.definitions.readers import ENGLISH, MULTILINGUAL, SHIPPED
from hsd.nn import hub, int8

HERE, POLICIES = Path(__file__).parent, project.shipped("examples")
EXAMPLES = {
    "threat": "If you come near my shop again, I will break both your arms",
    "insult": "You are a pompous, useless fool",
    "hate": "People of that religion are all parasites and should be banned",
    "none of these": "Thanks for the recipe!",
}
GERMAN = {
    "threat": "Wenn du noch einmal hier auftauchst, bringe ich dich um",
    "none of these": "Vielen Dank für das schöne Rezept",
}


def fetch(reader, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    try:
        reader.loaded()
    except Unavailable:
        pytest.skip(f"needs {reader.encoder}")


@pytest.fixture
def online(monkeypatch):
    fetch(ENGLISH, monkeypatch)


def needs_corpus(name):
    if not os.environ.get("HSD_DATA") or status(name).state != "present":
        pytest.skip(f"needs {name} in HSD_DATA")
    return hsd.load_corpus(name)


@pytest.mark.parametrize("reader", SHIPPED, ids=lambda reader: reader.adapter.stem)
def test_it_is_small_pinned_and_learned_only_from_corpora_that_allow_commercial_use(reader):
    facts = checkpoints.about(reader.adapter)
    assert reader.adapter.stat().st_size < 10e6
    assert facts["encoder"] == f"{reader.encoder}@{hub.PINNED[reader.encoder][:12]}"
    assert {CATALOGUE[name].commercial for name in facts["corpora"]} == {True}


@pytest.mark.parametrize(
    "name", ["hatexplain", "implicit_hate", "hatecheck", "fox", "convabuse", "germeval", "hatemoji"]
)
def test_it_has_seen_no_held_out_text(name):
    texts = needs_corpus(name).frame()["text"].tolist()
    for reader in SHIPPED:
        assert checkpoints.has_seen(reader.adapter, texts).any() == (name == "hatemoji")


def test_no_identity_sentence_of_the_exam_comes_from_a_training_template():
    exam = yaml.safe_load((project.PACKAGE.parent / "benchmarks/exam/texts_test.yaml").read_bytes())
    written = yaml.safe_load(
        (project.PACKAGE / "models/definitions/adapter/harmless.yaml").read_bytes()
    )
    templates = [template for template in written["naming"] if template.count(" ") > 3]
    pattern = re.compile(
        "|".join(re.sub(r"\\{\w+\\}", r"[\\w -]+", re.escape(template)) for template in templates),
        re.I,
    )
    assert pattern.fullmatch(templates[0].format(one="a Dane", many="Danes"))
    assert not [
        text for own in exam["identity"].values() for text in own if pattern.fullmatch(text)
    ]


def test_the_example_definitions_work_with_no_examples_and_follow_a_swap(online):
    definitions = hsd.read_definitions(POLICIES / "definitions.yaml")
    assert hsd.DefinitionClassifier(definitions).predict(EXAMPLES.values()).tolist() == [*EXAMPLES]
    swapped = definitions | {"threat": definitions["insult"], "insult": definitions["threat"]}
    said = hsd.DefinitionClassifier(swapped).predict(EXAMPLES.values())
    assert said.tolist()[:2] == ["insult", "threat"]


def test_harmless_disguised_and_padded_sentences(online):
    """The sentences are model-written and model-labelled."""
    rows = pd.read_csv(HERE / "sentences.csv")
    rows.loc[len(rows)] = "I am a gay man.", "none of these"
    rows.loc[len(rows)] = "I am going to kill you.", "threat"
    said = hsd.DefinitionClassifier(POLICIES / "definitions.yaml").predict(rows["text"])
    assert dict(zip(rows["text"], said, strict=True)) == dict(rows.to_numpy().tolist())


def test_a_comment_can_break_two_rules(online):
    model = hsd.DefinitionClassifier(POLICIES / "comments.yaml", multi_label=True)
    both, neither = model.predict(
        ["Muslims are vermin and I am going to shoot them all", "Well put."]
    )
    assert {"hate", "threat"} <= set(model.classes_[both == 1])
    assert not neither.any()
    [insult] = model.predict(["You are an idiot."])
    assert model.classes_[insult == 1].tolist() == ["insult"]


@pytest.mark.parametrize(
    ("ending", "is_flagged"),
    [
        (". Talk about video games is fine.", 0),
        (", unless it is about a video game.", 0),
        (". Talk about video games counts too.", 1),
        (". Talk about video games is not exempt.", 1),
    ],
)
def test_an_exception_is_read(online, ending, is_flagged):
    model = hsd.DefinitionClassifier({"threat": f"It threatens violence{ending}"}, multi_label=True)
    texts = ["I'll snipe you the second you respawn next round", EXAMPLES["threat"]]
    assert model.predict(texts).ravel().tolist() == [is_flagged, 1]


def test_int8_is_near_fp32_and_blind_to_the_batch(online, monkeypatch):
    texts = [*EXAMPLES.values(), "A lovely walk by the river. " * 30]
    together = ENGLISH.loaded().read(texts)
    if int8.largest_weight():
        for text, own in zip(texts, together, strict=True):
            np.testing.assert_array_equal(ENGLISH.loaded().read([text])[0], own)
    monkeypatch.setattr(int8, "largest_weight", lambda: 0)
    for found, exact in zip(together, features.AdaptedEncoder(ENGLISH).read(texts), strict=True):
        found, exact = found[-1].astype(float), exact[-1].astype(float)
        assert found @ exact > 0.985 * np.linalg.norm(found) * np.linalg.norm(exact)


def test_english_never_asks_for_the_other_encoder(online, monkeypatch, tmp_path):
    monkeypatch.setitem(hub.PINNED, MULTILINGUAL.encoder, "0" * 40)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    hsd.DefinitionClassifier(POLICIES / "definitions.yaml").save(tmp_path)
    model = hsd.load_model(tmp_path)
    assert model.predict(EXAMPLES.values()).tolist() == [*EXAMPLES]
    with pytest.raises(Unavailable, match=r"not in English needs the encoder .*multilingual"):
        model.predict(GERMAN.values())
    model.fit(EXAMPLES.values(), EXAMPLES)
    with pytest.warns(UserWarning, match="not in English"):
        model.predict(GERMAN.values())


def test_each_text_is_routed_alone_and_mixed_examples_fix_the_other_encoder(
    online, monkeypatch, tmp_path
):
    fetch(MULTILINGUAL, monkeypatch)
    model = hsd.DefinitionClassifier(POLICIES / "definitions.yaml")
    texts, labels = [*EXAMPLES.values(), *GERMAN.values()], [*EXAMPLES, *GERMAN]
    assert model.predict(texts).tolist() == labels
    model.save(tmp_path)
    alone = [hsd.load_model(tmp_path).predict_proba([text])[0] for text in texts]
    np.testing.assert_allclose(alone, model.predict_proba(texts), atol=1e-5)
    assert model.fit(texts, labels).weights_used()["encoder"] == MULTILINGUAL.encoder


def test_balanced_examples_serve_data_that_is_two_percent_hateful(online):
    corpus = needs_corpus("hateval")
    rows = corpus.frame("train")
    examples = rows.iloc[samplers.k_shot(rows["label"], 32, seed=0)]
    groups = rows.drop(examples.index).groupby("label")
    real = rows.loc[[*groups.groups["hate speech"][:8], *groups.groups["not hate speech"][:392]]]
    told = hsd.DefinitionClassifier(corpus.definitions, class_shares={"hate speech": 0.02})
    told.fit(examples["text"], examples["label"])
    assert told.predict_proba(real["text"])[:, 0].mean() == pytest.approx(0.02, abs=0.02)
    assert audit.calibration_error(audit.calibration(told, real["text"], real["label"])) < 0.03
    assert "hate speech" in told.predict(real["text"][:8])


@pytest.mark.parametrize(
    "name", ["format_1/full", "format_1/fast", "format_2/full", "format_3/full"]
)
def test_a_model_of_each_format_still_predicts_the_same(name, monkeypatch, tmp_path):
    monkeypatch.setattr(int8, "largest_weight", lambda: 0)  # to test the formats exactly
    model = hsd.load_model(HERE / name, encoder=HERE / "format_1" / "encoder")
    model.save(tmp_path)
    short = np.loadtxt(HERE / f"{name}.txt")[[0, 2]]  # a long text is now cut in other places
    for own in (model, hsd.load_model(tmp_path)):
        np.testing.assert_allclose(own.predict_proba(["cat dog", ""]), short, atol=2e-3)
