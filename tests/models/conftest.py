import pytest
import torch

from hsd.models.meta_training import Task
from hsd.models.network import Term


@pytest.fixture(autouse=True)
def torch_seed():
    torch.manual_seed(0)


@pytest.fixture
def build(tiny_encoder, toy):
    """`build(cls, **settings)` is a method on the tiny encoder, with the toy definitions."""

    def method(cls, **settings):
        usual = {
            "encoder": tiny_encoder,
            "definitions": toy.definitions,
            "meta_episodes": 2,
            "meta_shots": [2],
            "pretrain_epochs": 1,
            "epochs": 1,
        }
        taken = cls().get_params()
        return cls(**{name: value for name, value in usual.items() if name in taken} | settings)

    return method


@pytest.fixture
def make_task(toy):
    """`make_task(reader)` has two support and two query texts of each toy class."""

    def task(reader, start=0, classes=3):
        rows = [row for row in range(start, start + 12) if row % 3 < classes]
        terms = [Term(toy.labels[row], toy.definitions[toy.labels[row]]) for row in rows]
        inputs = reader.prepare([toy.texts[row] for row in rows], terms)
        targets, half = torch.tensor(rows) % 3, len(rows) // 2
        return Task(inputs[:half], targets[:half], inputs[half:], targets[half:])

    return task


@pytest.fixture
def gradients():
    """`gradients(module)` takes its gradients by name, as dense tensors, and clears them."""

    def take(module):
        found = {
            name: torch.zeros_like(weight) if weight.grad is None else weight.grad.to_dense()
            for name, weight in module.named_parameters()
            if weight.requires_grad
        }
        module.zero_grad()
        assert any(gradient.any() for gradient in found.values())
        return found

    return take


@pytest.fixture
def differentiate():
    """`differentiate(loss, {name: tensor})` is autograd's dense gradient under the same names."""

    def by_name(loss, weights):
        found = torch.autograd.grad(
            loss, list(weights.values()), retain_graph=True, materialize_grads=True
        )
        return {name: part.to_dense() for name, part in zip(weights, found, strict=True)}

    return by_name
