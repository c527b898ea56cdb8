import pytest
import torch
import torch.nn.functional as F
from numpy.testing import assert_allclose
from torch.func import functional_call
from torch.testing import assert_close

from hsd.models import ProtoMAML, ProtoNet
from hsd.models.few_shot.protomaml import prototype_head
from hsd.nn import hardware


def test_the_head_by_hand():
    vectors = torch.tensor([[0.0, 2.0], [3.0, 4.0], [2.0, 2.0]])
    weight, bias = prototype_head(vectors, torch.tensor([0, 1, 0]))
    assert weight.tolist() == [[2, 4], [6, 8]]
    assert bias.tolist() == [-5, -25]


def test_before_any_step_it_predicts_as_a_protonet(build, toy):
    maml, protonet = (
        build(cls, epochs=0).fit(toy.texts, toy.labels).predict_proba(toy.test_texts)
        for cls in (ProtoMAML, ProtoNet)
    )
    assert_allclose(maml, protonet, atol=1e-5)
    assert protonet.std() > 0.05


def test_with_no_inner_step_its_gradient_is_a_protonets(build, make_task, gradients):
    def run(method):
        network = method.make_network(3, seed=0)
        record = method.task_backward(network, make_task(network.reader))
        return record, gradients(network.reader)

    assert_close(run(build(ProtoMAML, inner_steps=0)), run(build(ProtoNet)), atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("trainable_layers", [None, 1])
def test_the_first_order_gradient_equals_autograds(
    build, make_task, gradients, differentiate, trainable_layers
):
    steps, rate = 2, 0.01
    method = build(
        ProtoMAML, trainable_layers=trainable_layers, inner_steps=steps, inner_learning_rate=rate
    )
    network = method.make_network(3, seed=0)
    reader, task = network.reader, make_task(network.reader)
    before = {name: weight.detach().clone() for name, weight in reader.named_parameters()}
    record = method.task_backward(network, task)
    found = gradients(reader)
    assert_close(dict(reader.named_parameters()), before, atol=0, rtol=0)

    def loss(weights, inputs, targets):
        vectors = functional_call(reader, {name: weights[name] for name in before}, (inputs,))
        return F.cross_entropy(vectors @ weights["W"].T + weights["b"], targets)

    if trainable_layers is None:
        reader.encoder.embeddings.words.sparse = False
    initial = {name: weight.clone().requires_grad_() for name, weight in before.items()}
    support = functional_call(reader, initial, (task.support,))
    centres = torch.stack([support[task.support_targets == k].mean(0) for k in range(3)])
    adapted = initial | {"W": 2 * centres, "b": -(centres**2).sum(1)}
    unadapted_loss = loss(adapted, task.query, task.query_targets).item()
    for _ in range(steps):
        # Partial derivatives, which then count as constants: that is what first order means.
        free = {name: weight.detach().requires_grad_() for name, weight in adapted.items()}
        step = differentiate(loss(free, task.support, task.support_targets), free)
        adapted = {name: adapted[name] - rate * step[name] for name in adapted}
    query_loss = loss(adapted, task.query, task.query_targets)

    assert query_loss.item() != pytest.approx(unadapted_loss, rel=1e-2)
    assert record["loss"] == pytest.approx(query_loss.item(), rel=1e-4)
    assert_close(found, differentiate(query_loss, initial), atol=1e-4, rtol=1e-3)


def test_the_head_is_differentiated_under_the_dropout_that_made_it(build, make_task):
    method = build(ProtoMAML, inner_steps=1)
    network, passes = method.make_network(3, seed=0).train(), []
    network.reader.register_forward_hook(lambda _, __, vectors: passes.append(vectors.detach()))
    with hardware.seeded(0):
        method.task_backward(network, make_task(network.reader))
    assert_close(passes[-1], passes[0])
    assert not torch.allclose(passes[1], passes[0])
