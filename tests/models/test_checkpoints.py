from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from numpy.testing import assert_array_equal
from safetensors.torch import load_file, save_file
from sklearn.base import clone
from torch.testing import assert_close

from hsd.errors import HsdError
from hsd.models import (
    METHODS,
    MLDG,
    JEProtoNet,
    JEProtoNetCLS,
    JEProtoNetUntrained,
    ProtoMAML,
    ProtoNet,
    RoBERTaBinary,
    RoBERTaRetrained,
    checkpoints,
    method_class,
)
from hsd.models.few_shot import meta_training
from hsd.nn import training

PRETRAINED = [c for c in map(method_class, METHODS) if c().pretrains_on]


@pytest.mark.parametrize("trainable_layers", [None, 1])
@pytest.mark.parametrize("cls", PRETRAINED)
def test_every_fit_starts_from_the_checkpoint(build, toy, toy_corpora, cls, trainable_layers):
    method = build(cls, trainable_layers=trainable_layers)
    model = method.pretrain(toy_corpora)
    assert (type(model), method.checkpoint) == (cls, None)
    assert clone(model).checkpoint == model.checkpoint

    def vectors(estimator):
        return estimator.fit(toy.texts, toy.labels).embed(toy.test_texts)

    first = vectors(model)
    assert_array_equal(vectors(model), first)
    assert not np.array_equal(vectors(method), first)
    start = clone(model).set_params(epochs=0).fit(toy.texts, toy.labels).network_.transferable()
    for name, weight in load_file(model.checkpoint).items():
        assert (
            torch.equal(start[name], weight)
            if name in start
            else name.startswith(("head.", "seen"))
        )


@pytest.mark.parametrize("cls", [ProtoNet, ProtoMAML, MLDG, JEProtoNet, RoBERTaBinary])
def test_pretraining_lowers_the_loss(build, toy_corpora, cls):
    settings = {
        "meta_episodes": 20,
        "meta_learning_rate": 3e-3,
        "meta_attention_learning_rate": 3e-3,
        "meta_head_learning_rate": 1e-2,
        "inner_steps": 1,
        "inner_head_learning_rate": 0.5,
        "pretrain_epochs": 8,
        "pretrain_learning_rate": 5e-3,
    }
    taken = {name: value for name, value in settings.items() if name in cls().get_params()}
    model = build(cls, trainable_layers=2, **taken).pretrain(toy_corpora)
    losses = [record["loss"] for record in checkpoints.about(model.checkpoint)["history"]]
    assert np.mean(losses[-5:]) < 0.7 * np.mean(losses[:5])


def test_one_huge_gradient_does_not_steer_meta_training(build, toy_corpora, monkeypatch):
    def weights(spike, **settings):
        def backward(self, network, domains, episode, step):
            record = meta_training.MetaTraining.episode_backward(
                self, network, domains, episode, step
            )
            for weight in network.transferable():
                network.get_parameter(weight).grad *= spike if step == 1 else 1e3
            return record

        monkeypatch.setattr(ProtoNet, "episode_backward", backward)
        model = build(
            ProtoNet, trainable_layers=1, meta_episodes=4, meta_learning_rate=1e-3, **settings
        )
        file = Path(model.pretrain(toy_corpora).checkpoint)
        found = load_file(file)["reader.encoder.layers.0.up.weight"].clone()
        file.unlink()
        return found

    assert_close(weights(1e3), weights(1e6), atol=1e-4, rtol=0)
    unclipped = weights(1e3, meta_max_norm=None) - weights(1e6, meta_max_norm=None)
    assert unclipped.abs().max() > 1e-3


def test_work_stored_before_clipping_is_that_of_no_clipping(build):
    assert "meta_max_norm" not in checkpoints.recipe(build(ProtoNet, meta_max_norm=None))
    assert checkpoints.recipe(build(ProtoNet))["meta_max_norm"] == 1


@pytest.mark.parametrize("cls", [ProtoMAML, MLDG, JEProtoNet, RoBERTaBinary, RoBERTaRetrained])
def test_a_killed_run_resumes_to_the_same_weights(build, toy_corpora, monkeypatch, cls):
    method = build(cls, batch_size=10)
    if "meta_episodes" in method.get_params():
        method.set_params(meta_episodes=4)
    path = Path(method.pretrain(toy_corpora).checkpoint)
    weights = {name: weight.clone() for name, weight in load_file(path).items()}
    about = checkpoints.about(path)
    path.unlink()

    steps, step = [], torch.optim.AdamW.step

    def step_or_die(optimizer):
        steps.append(optimizer)
        if len(steps) == 3:
            raise KeyboardInterrupt
        step(optimizer)

    monkeypatch.setattr(training, "SAVE_EVERY_SECONDS", -1)
    monkeypatch.setattr(torch.optim.AdamW, "step", step_or_die)
    with pytest.raises(KeyboardInterrupt):
        method.pretrain(toy_corpora)
    assert not path.exists()
    method.pretrain(toy_corpora)

    assert len(steps) == 4 + 1  # only the broken step ran twice
    assert_close(load_file(path), weights, atol=0, rtol=0)
    assert checkpoints.about(path) == about
    assert not path.with_suffix(".resume").exists()


def test_fine_tuning_settings_reuse_the_checkpoint(build, toy_corpora, monkeypatch):
    first = build(ProtoNet).pretrain(toy_corpora)
    monkeypatch.delattr(meta_training, "train")
    second = build(ProtoNet, epochs=9, learning_rate=0.1, random_state=4).pretrain(toy_corpora)
    assert second.checkpoint == first.checkpoint


def test_another_recipe_or_other_data_make_another_checkpoint(build, toy_corpora, make_encoder):
    changes = [
        {},
        {"meta_episodes": 1},
        {"meta_shots": [1]},
        {"meta_learning_rate": 1e-3},
        {"distance": "plain"},
        {"labels_on": "support"},
        {"trainable_layers": 1},
        {"max_length": 5},
        {"encoder": make_encoder("roberta", seed=1)},
    ]
    three, two = toy_corpora
    others = [
        [three],
        [three, replace(two, train=two.train.select(range(10)))],
        [three, replace(two, definitions=dict.fromkeys(two.definitions, "it names"))],
    ]
    paths = [build(JEProtoNet, **change).pretrain(toy_corpora).checkpoint for change in changes]
    paths += [build(JEProtoNet).pretrain(corpora).checkpoint for corpora in others]
    assert len(set(paths)) == len(paths)


def test_settings_from_numpy_name_the_same_checkpoint(build, toy_corpora):
    plain, from_grid = (build(ProtoNet, meta_episodes=count) for count in (2, np.int64(2)))
    assert from_grid.pretrain(toy_corpora).checkpoint == plain.pretrain(toy_corpora).checkpoint


def test_je_protonet_cls_shares_je_protonets_checkpoint(build, toy_corpora, monkeypatch):
    shared = build(JEProtoNet).pretrain(toy_corpora).checkpoint
    monkeypatch.delattr(meta_training, "train")
    assert build(JEProtoNetCLS).pretrain(toy_corpora).checkpoint == shared


def test_the_untrained_control_is_je_protonet_without_episodes(build, toy, toy_corpora):
    models = [build(JEProtoNetUntrained), build(JEProtoNet, meta_episodes=0).pretrain(toy_corpora)]
    models = [model.fit(toy.texts, toy.labels) for model in models]
    assert [model.checkpoint for model in models] == [None, None]
    assert_array_equal(*(model.predict_proba(toy.test_texts) for model in models))


def test_the_history_records_the_k_that_fitted(build, toy_corpora):
    model = build(ProtoNet, meta_shots=[16]).pretrain(toy_corpora[:1])
    history = checkpoints.about(model.checkpoint)["history"]
    assert [(record["corpus"], record["shots"]) for record in history] == [("three", 4)] * 2


def test_pretraining_needs_a_corpus(build):
    with pytest.raises(HsdError, match="at least one corpus"):
        build(ProtoNet).pretrain([])


def test_a_checkpoint_of_another_network_is_refused(build, toy, toy_corpora, make_encoder):
    path = build(ProtoNet, trainable_layers=1).pretrain(toy_corpora).checkpoint
    for model in [
        build(ProtoNet),
        build(ProtoNet, trainable_layers=2),
        build(ProtoNet, trainable_layers=1, encoder=make_encoder("roberta", seed=1)),
        build(JEProtoNet, trainable_layers=1),
    ]:
        with pytest.raises(HsdError, match="another method, encoder or trainable_layers"):
            model.set_params(checkpoint=path).fit(toy.texts, toy.labels)


@pytest.mark.parametrize(
    "damage",
    [
        Path.unlink,
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[:-100]),
        lambda path: save_file({"weight": torch.ones(1)}, path),
    ],
    ids=["missing", "empty", "cut short", "foreign"],
)
def test_a_damaged_checkpoint_is_named(build, toy, toy_corpora, damage):
    model = build(ProtoNet).pretrain(toy_corpora)
    damage(Path(model.checkpoint))
    with pytest.raises(HsdError, match="missing or damaged") as error:
        model.fit(toy.texts, toy.labels)
    assert model.checkpoint in str(error.value)
