import pytest
import torch
from torch.testing import assert_close

from hsd.models import RoBERTaUntrained
from hsd.nn import hub, trunk
from hsd.nn.trunk import trunk_states

A, B, C = [0, 10, 11, 2], [0, 12, 2], [0, 10, (11, 12), 2]


@pytest.fixture
def computed(monkeypatch):
    """The texts that have gone through the frozen layers."""
    seen, run = [], trunk._run
    monkeypatch.setattr(trunk, "_run", lambda part, texts: seen.extend(texts) or run(part, texts))
    return seen


def test_each_text_is_computed_once(tiny_encoder, computed):
    a, b, again = trunk_states(tiny_encoder, 1, [A, B, A], cached=True)
    assert computed == [A, B]
    later = trunk_states(tiny_encoder, 1, [B, C, A], cached=True)
    assert computed == [A, B, C]
    assert_close([later[0], later[2], again], [b, a, a], atol=0, rtol=0)


def test_another_depth_or_encoder_has_its_own_entries(tiny_encoder, make_encoder):
    [states] = trunk_states(tiny_encoder, 1, [A], cached=True)
    for encoder, depth in [(tiny_encoder, 0), (make_encoder("roberta", seed=1), 1)]:
        assert not torch.allclose(trunk_states(encoder, depth, [A], cached=True)[0], states)


def test_uncached_texts_leave_nothing_on_disk(tiny_encoder, hsd_cache):
    uncached = trunk_states(tiny_encoder, 1, [A, B], cached=False)
    assert not list(hsd_cache.iterdir())
    assert_close(trunk_states(tiny_encoder, 1, [A, B], cached=True), uncached, atol=0, rtol=0)


@pytest.mark.parametrize("trainable_layers", [None, 1])
def test_training_changes_only_its_own_copy_of_the_top(build, toy, tiny_encoder, trainable_layers):
    shared = hub.model(tiny_encoder)
    before = {name: weight.clone() for name, weight in shared.state_dict().items()}
    states = trunk_states(tiny_encoder, 1, [A], cached=False)
    model = build(RoBERTaUntrained, trainable_layers=trainable_layers, learning_rate=1e-2)
    encoder = model.fit(toy.texts, toy.labels).network_.reader.encoder
    top = before["encoder.layer.1.output.dense.weight"]
    assert not torch.allclose(encoder.layers[-1].down.weight, top)
    assert_close(dict(shared.state_dict()), before, atol=0, rtol=0)
    assert_close(trunk_states(tiny_encoder, 1, [A], cached=False), states, atol=0, rtol=0)
