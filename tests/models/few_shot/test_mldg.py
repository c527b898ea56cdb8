import math

import pytest
import torch
import torch.nn.functional as F
from numpy.testing import assert_allclose
from torch.func import functional_call
from torch.testing import assert_close

from hsd.errors import HsdError
from hsd.models import MLDG
from hsd.models.few_shot.meta_training import Domain


@pytest.mark.parametrize("trainable_layers", [None, 1])
def test_the_first_order_gradient_equals_autograds(
    build, make_task, differentiate, gradients, trainable_layers
):
    alpha, beta, steps, rate = 0.3, 0.7, 3, 2.0
    method = build(
        MLDG,
        trainable_layers=trainable_layers,
        alpha=alpha,
        beta=beta,
        inner_steps=steps,
        inner_head_learning_rate=rate,
    )
    network = method.make_network(2, seed=0)
    first, second = make_task(network.reader), make_task(network.reader, start=12, classes=2)
    before = {name: weight.detach().clone() for name, weight in network.named_parameters()}
    for weight in network.parameters():
        weight.grad = torch.zeros_like(weight)  # as the training loop leaves them
    record = method._pair_backward(network, first, second)
    found = gradients(network)
    assert_close(dict(network.named_parameters()), before, atol=0, rtol=0)

    def features(weights, inputs):
        reader = {n.removeprefix("reader."): w for n, w in weights.items() if "reader." in n}
        vectors = functional_call(network.reader, reader, (inputs,))
        return torch.tanh(vectors @ weights["head.dense.weight"].T + weights["head.dense.bias"])

    def loss(weights, task):
        support, gold = features(weights, task.support).detach(), F.one_hot(task.support_targets)
        out, bias = torch.zeros(gold.shape[1], support.shape[1]), torch.zeros(gold.shape[1])
        for _ in range(steps):
            error = ((support @ out.T + bias).softmax(1) - gold) / len(gold)
            out, bias = out - rate * error.T @ support, bias - rate * error.sum(0)
        return F.cross_entropy(features(weights, task.query) @ out.T + bias, task.query_targets)

    if trainable_layers is None:
        network.reader.encoder.embeddings.words.sparse = False
    theta = {name: weight.clone().requires_grad_() for name, weight in before.items()}
    f = loss(theta, first)
    step = differentiate(f, theta)
    g = loss({name: theta[name] - alpha * step[name] for name in theta}, second)

    assert g.item() != pytest.approx(loss(theta, second).item(), rel=1e-3)
    assert record["loss"] == pytest.approx(f.item(), rel=1e-5)
    assert_close(found, differentiate(f + beta * g, theta), atol=1e-6, rtol=1e-3)


@pytest.mark.parametrize("classes", [2, 3])
def test_each_tasks_output_layer_starts_at_zero(build, make_task, classes):
    method = build(MLDG, inner_head_learning_rate=0)
    network = method.make_network(2, seed=0)
    record = method.task_backward(network, make_task(network.reader, classes=classes), 1.0)
    assert record["loss"] == pytest.approx(math.log(classes))


def test_fine_tuning_starts_from_a_zero_output_layer(build, toy, toy_corpora):
    model = build(MLDG, epochs=0).pretrain(toy_corpora).fit(toy.texts, toy.labels)
    assert_allclose(model.predict_proba(toy.test_texts), 1 / 3)


def test_the_two_tasks_come_from_different_corpora(build, toy_corpora, monkeypatch):
    names, task = [], Domain.task
    monkeypatch.setattr(Domain, "task", lambda d, *rest: names.append(d.name) or task(d, *rest))
    build(MLDG, meta_episodes=12, inner_steps=1).pretrain(toy_corpora)
    assert set(zip(names[::2], names[1::2], strict=True)) == {("two", "three"), ("three", "two")}


def test_one_corpus_is_not_enough(build, toy_corpora):
    with pytest.raises(HsdError, match="at least two corpora"):
        build(MLDG).pretrain(toy_corpora[:1])
