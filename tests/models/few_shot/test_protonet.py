import math
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from numpy.testing import assert_allclose
from scipy.spatial.distance import cdist
from scipy.special import softmax
from torch.testing import assert_close

from hsd.models import MeanProtoNet, ProtoNet
from hsd.models.few_shot.meta_training import Task


def test_prototypes_are_class_means():
    vectors = torch.tensor([[1.0, 0.0], [5.0, 5.0], [3.0, 4.0], [2.0, 2.0]])
    assert ProtoNet().prototypes(vectors, torch.tensor([1, 0, 1, 1])).tolist() == [[5, 5], [2, 2]]


@pytest.mark.parametrize(("distance", "expected"), [("squared", [-25, -4]), ("plain", [-5, -2])])
def test_logits_are_minus_the_distances(distance, expected):
    centres = torch.tensor([[4.0, 5.0], [1.0, -1.0]])
    assert ProtoNet(distance=distance).logits(torch.ones(1, 2), centres).tolist() == [expected]


@pytest.mark.parametrize(("distance", "margins"), [("squared", (3, -9)), ("plain", (1, -3))])
def test_an_episodes_loss_by_hand(distance, margins):
    # The prototypes are 0 and 3. The query at 1 is on its own side, and the one at 0 is not.
    support = [torch.tensor([x], requires_grad=True) for x in (-1.0, 1.0, 2.0, 4.0)]
    query = [torch.tensor([1.0]), torch.tensor([0.0])]
    task = Task(support, torch.tensor([0, 0, 1, 1]), query, torch.tensor([0, 1]))
    record = ProtoNet(distance=distance).task_backward(SimpleNamespace(reader=torch.stack), task)
    loss = sum(math.log(1 + math.exp(-margin)) for margin in margins) / 2
    assert record == pytest.approx({"loss": loss, "accuracy": 0.5}, rel=1e-5)
    assert all(vector.grad.isfinite().all() and vector.grad.any() for vector in support)


@pytest.mark.parametrize(
    ("distance", "metric"), [("squared", "sqeuclidean"), ("plain", "euclidean")]
)
def test_it_predicts_from_the_means_of_all_its_examples(build, toy, distance, metric):
    model = build(ProtoNet, distance=distance, learning_rate=1e-3).fit(toy.texts, toy.labels)
    vectors = model.embed(toy.texts)
    centres = [vectors[np.array(toy.labels) == label].mean(0) for label in model.classes_]
    expected = softmax(-cdist(model.embed(toy.test_texts), centres, metric), axis=1)
    assert_allclose(model.predict_proba(toy.test_texts), expected, atol=1e-5)


@pytest.mark.parametrize("k", [2, 7, 16, 30])
def test_fine_tuning_episodes_are_balanced_and_disjoint_and_use_every_example(k):
    targets = np.tile(np.arange(3), k)
    episodes = list(ProtoNet(epochs=1)._episodes(targets, seed=0))
    hand = min(k, 10)
    for support, query in episodes:
        assert len({*support, *query}) == 3 * hand
        assert np.bincount(targets[support]).tolist() == [hand // 2] * 3
        assert np.bincount(targets[query]).tolist() == [hand - hand // 2] * 3
    assert {row for support, query in episodes for row in support + query} == set(range(3 * k))


def test_mean_pooling_is_the_mean_of_a_texts_tokens(build, toy):
    model = build(MeanProtoNet, epochs=0).fit(toy.texts, toy.labels)
    encoder = model.network_.reader.encoder
    states = [encoder(encoder.prepare(encoder.tokenize([text]))) for text in toy.texts]
    assert_close(torch.tensor(model.embed(toy.texts)), torch.stack([own.mean(0) for own in states]))


def test_mean_pooling_can_start_from_the_plain_checkpoint(build, toy_corpora):
    plain = build(ProtoNet).pretrain(toy_corpora).checkpoint
    assert build(MeanProtoNet, meta_pooling="first").pretrain(toy_corpora).checkpoint == plain
    assert build(MeanProtoNet).pretrain(toy_corpora).checkpoint != plain
