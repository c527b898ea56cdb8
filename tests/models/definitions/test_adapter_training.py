"""The adapter's losses against their equations, its batches, and that it learns."""

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from numpy.testing import assert_allclose
from sklearn.base import clone

import hsd
from hsd.models import checkpoints
from hsd.models.definitions import features
from hsd.models.definitions.adapter import blunt, everyday, pretraining
from hsd.nn import low_rank
from hsd.nn.encoder import Encoder


def test_the_losses_pass_over_what_is_unknown():
    scores = torch.tensor([[2.0, 1, -1, 9]])
    fits = torch.tensor([[1, 0.5, 0, np.nan]])
    assert pretraining.ranking_loss(scores, fits) == pytest.approx(-scores[0, :3].log_softmax(0)[0])
    expected = 4 * F.binary_cross_entropy_with_logits(scores[:, :3], fits[:, :3])
    assert pretraining.yes_or_no_loss(scores, fits) == pytest.approx(expected)


def test_a_case_fits_its_own_wording_wholly_and_its_kinds_by_half():
    assert [everyday._fit("spam", 1, "spam", worded) for worded in (1, "texts", 0)] == [1, 0.5, 0]
    assert everyday._fit("spam", "near", "spam", "texts") == 0
    assert everyday._fit("spam", "texts", "threat", "texts") == 0
    assert np.isnan(everyday._fit("spam", "texts", "advertising", "texts"))
    batch = everyday.draw(np.random.default_rng(0))
    assert batch.truth.shape == (len(batch.texts), len(batch.wordings))
    assert (batch.truth[:, :-2] == 1).any(axis=0).all()


def test_a_merged_adapter_equals_the_attached_one(tiny_encoder):
    attached, merged = (Encoder(tiny_encoder, 2, 32).eval() for _ in range(2))
    low_rank.attach(attached, rank=2)
    inputs = attached.prepare(attached.tokenize(["cat dog", "rain"]))
    for weight in attached.parameters():
        if weight.requires_grad:
            weight.detach().normal_(std=0.1)
    assert not torch.allclose(merged(inputs), attached(inputs), atol=0.02)
    for index, layer in enumerate(merged.layers):
        low_rank.merge(layer, index, low_rank.weights(attached))
    torch.testing.assert_close(merged(inputs), attached(inputs), atol=5e-3, rtol=0)


def test_pretraining_teaches_definitions_and_the_adapter_travels_with_the_model(
    tiny_encoder, toy, toy_corpora, tmp_path, monkeypatch
):
    monkeypatch.setattr(pretraining, "RATE", 1e-2)
    monkeypatch.setitem(pretraining.WEIGHTS, pretraining.EVERYDAY, 2)
    plain = hsd.DefinitionClassifier(toy.definitions, encoder=tiny_encoder, pretrain_steps=60)
    trained = clone(plain.pretrain(toy_corpora[:1]))
    assert plain.score(toy.test_texts, toy.test_labels) < 0.7
    assert trained.score(toy.test_texts, toy.test_labels) >= 0.9
    read = toy_corpora[0].train[0]["text"]
    assert checkpoints.has_seen(
        trained.checkpoint_file, [f"RT {read.upper()}!", "new"]
    ).tolist() == [True, False]

    expected = trained.predict_proba(toy.test_texts)
    trained.save(tmp_path / "model")
    monkeypatch.setenv("HSD_CACHE", str(tmp_path / "another machine"))
    features._loaded.cache_clear()
    assert_allclose(
        hsd.load_model(tmp_path / "model").predict_proba(toy.test_texts), expected, atol=1e-3
    )


def test_a_blunt_threat_fits_threats_alone_and_no_exception():
    batch = blunt.draw(np.random.default_rng(0), multilingual=False)
    assert batch.truth.shape == (len(batch.texts), len(batch.wordings))
    threat, near_miss, case = np.nan_to_num(batch.truth[[0, 1, 2 * blunt.TEXTS_PER_KIND]]).tolist()
    assert case == [0.5, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]
    assert threat == [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0]  # five kinds, "harmful", and the rest
    assert near_miss == [0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]  # "harmless"
    assert blunt.texts_of("I {hate|loathe} you{| all}") == [
        *("I hate you all", "I loathe you", "I loathe you all")  # HateCheck has the fourth
    ]
