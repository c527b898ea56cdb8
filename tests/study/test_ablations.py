"""Wrong definitions and mean pooling, which ask whether the joint embedding reads definitions."""

import pandas as pd
import pytest

from hsd.models import JEProtoNet
from hsd.models.few_shot.joint_embedding import JointReader
from hsd.models.few_shot.meta_training import Domain
from hsd.nn.network import Network
from hsd.study import ablations, rewording

DEFINITIONS = {"rude": "It is meant to hurt.", "fine": "It is ordinary, polite talk."}


def test_meaningless_definitions_keep_only_their_length_and_tell_labels_apart():
    found = rewording.meaningless(DEFINITIONS)
    assert found == rewording.meaningless(DEFINITIONS)
    assert list(found) == list(DEFINITIONS)
    assert [len(own.split()) for own in found.values()] == [5, 5]
    assert found["rude"] != found["fine"]
    assert not set(" ".join(found.values()).split()) & set(" ".join(DEFINITIONS.values()).split())


@pytest.mark.parametrize("in_meta_training", [True, False])
def test_what_each_stage_reads(make_study, monkeypatch, project, in_meta_training):
    monkeypatch.setenv("HSD_CACHE", str(project / "cache"))
    study = make_study(seeds=1, ks=[2], training_corpora=["demo_tone"])
    models = study.models("JE_ProtoNet", "ProtoNet")
    study.few_shot(models)
    meta_trained, fine_tuned = [], []

    def domain(corpus):
        meta_trained.append(corpus.definitions)
        return Domain(corpus)

    def terms(self, labels, usual=JEProtoNet.terms):
        fine_tuned.append(self.definitions)
        return usual(self, labels)

    monkeypatch.setattr("hsd.models.few_shot.meta_training.Domain", domain)
    monkeypatch.setattr(JEProtoNet, "terms", terms)
    results = ablations.without_definitions(study, models, in_meta_training)

    def wrong(real):
        return [rewording.shuffled(real), rewording.meaningless(real)]

    tone = study.few_shot_plan.training[0].definitions
    assert fine_tuned == wrong(study.corpora[0].definitions)
    assert meta_trained == ([*wrong(tone), tone] if in_meta_training else [])
    assert results["variant"].nunique() == len(results) == 3


@pytest.mark.parametrize("name", ["JE_ProtoNet", "JE_ProtoNet_CLS"])
def test_blank_definitions_change_only_the_fine_tuning(make_study, monkeypatch, name):
    study = make_study(seeds=1, ks=[2], training_corpora=["demo_tone"], epochs=2)
    models, checkpoints, defined = study.models(name), [], []
    study.few_shot_plan.other_corpora.apply(models[name], study.store)

    def load(network, path, usual=Network.load):
        checkpoints.append(path)
        usual(network, path)

    def prepare(reader, texts, terms=None, usual=JointReader.prepare):
        defined.append(terms is not None)
        return usual(reader, texts, terms)

    monkeypatch.setattr(Network, "load", load)
    monkeypatch.setattr(JointReader, "prepare", prepare)
    study.few_shot(models)
    assert any(defined)
    defined.clear()
    ablations.blank_in_fine_tuning(study, models)
    assert set(defined) == {False}
    assert checkpoints == checkpoints[:1] * 2


def test_mean_pooling_trains_as_the_joint_embedding_does(make_study):
    study = make_study(settings={"JE_ProtoNet": {"epochs": 4, "meta_learning_rate": 0.5}})
    joint, plain = study.models("JE_ProtoNet", "ProtoNet").values()
    own, shared = (ablations._mean_pooled(study, joint, flag) for flag in (True, False))
    assert (own.epochs, own.meta_learning_rate) == (4, 0.5)
    assert (shared.epochs, shared.meta_learning_rate) == (4, plain.meta_learning_rate)


def test_each_change_is_set_against_the_real_definitions(runs):
    real = runs("JE_ProtoNet", 0.4)
    levels = {"shuffled definitions": 0.4, "meaningless definitions": 0.3, "mean pooling": 0.5}
    changed = [runs("JE_ProtoNet", level, name, [16, 64], 0.005) for name, level in levels.items()]
    assert ablations.effects(pd.concat([real, *changed]))["finding"].to_dict() == {
        "shuffled definitions": "no difference larger than 0.02",
        "meaningless definitions": "worse",
        "mean pooling": "better",
    }
    assert ablations.effects(real).empty
