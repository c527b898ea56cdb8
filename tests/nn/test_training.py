import math

import numpy as np
import pytest
import torch
from torch import nn
from torch.testing import assert_close

from hsd.errors import HsdError
from hsd.nn.training import classification_backward, cosine, shuffled_batches, train


def test_the_cosine_by_hand():
    assert [cosine(5.0, 1.0, done) for done in (0, 1 / 3, 1 / 2, 1)] == pytest.approx([5, 4, 3, 1])


def test_a_rate_below_the_minimum_is_not_raised():
    assert cosine(1e-6, 1e-5, 0.5) == 1e-6


@pytest.mark.parametrize("min_rate", [None, 0.01])
def test_the_loop_equals_adamw_under_torchs_cosine_schedule(min_rate):
    batches = list(torch.randn(6, 5, 3))
    targets = torch.tensor([0, 1, 1, 0, 1])

    def network():
        torch.manual_seed(1)
        return nn.Sequential(nn.Linear(3, 4), nn.Tanh(), nn.Linear(4, 2))

    ours, theirs = network(), network()
    history = train(
        {ours[0]: 0.1, ours[2]: 0.03},
        batches,
        lambda batch: classification_backward(ours(batch), targets),
        seed=0,
        min_rate=min_rate,
    )

    groups = [{"params": theirs[n].parameters(), "lr": rate} for n, rate in [(0, 0.1), (2, 0.03)]]
    optimizer = torch.optim.AdamW(groups)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, len(batches), min_rate or 0)
    for batch, record in zip(batches, history, strict=True):
        loss = nn.functional.cross_entropy(theirs(batch), targets)
        assert record["loss"] == pytest.approx(loss.item(), rel=1e-4)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        if min_rate is not None:
            schedule.step()
    assert_close(ours.state_dict(), theirs.state_dict())


def test_each_step_runs_in_training_mode_with_its_own_random_numbers():
    layer = nn.Linear(1, 1).eval()

    def draws(seed):
        def backward(_):
            assert layer.training
            return {"loss": torch.rand(()).item()}

        return [record["loss"] for record in train({layer: 0.1}, range(3), backward, seed=seed)]

    assert draws(0) == draws(0)
    assert len({*draws(0), *draws(1)}) == 6
    assert not layer.training


@pytest.mark.parametrize("loss", [math.nan, math.inf])
def test_divergence_stops_training(loss):
    with pytest.raises(HsdError, match="diverged at step 2"):
        train({nn.Linear(1, 1): 0.1}, [1.0, loss], lambda value: {"loss": value}, seed=0)


def test_each_epoch_covers_every_row_in_a_new_order():
    batches = shuffled_batches(10, 4, epochs=2, seed=0)
    assert [len(batch) for batch in batches] == [4, 4, 2] * 2
    first, second = np.concatenate(batches).reshape(2, 10).tolist()
    assert sorted(first) == sorted(second) == list(range(10))
    assert first != second


def test_a_damaged_file_of_progress_starts_the_training_again(tmp_path):
    layer, resume = torch.nn.Linear(1, 1), tmp_path / "progress"
    resume.write_bytes(b"cut short")
    history = train({layer: 0.1}, range(3), lambda _: {"loss": 1.0}, seed=0, resume=resume)
    assert len(history) == 3


def test_clipping_does_not_insist_on_fused_kernels(monkeypatch):
    # As on Apple's MPS, where `foreach=True` raises.
    for check in ("_device_has_foreach_support", "_has_foreach_support"):
        monkeypatch.setattr(f"torch.nn.utils.clip_grad.{check}", lambda *_: False)
    layer = nn.Linear(2, 1, bias=False)
    before = layer.weight.detach().clone()

    def backward(_):
        layer(torch.tensor([30.0, 40.0])).backward()
        return {"loss": 0.0}

    train({layer: 1.0}, [0], backward, seed=0, method="sgd", max_norm=1.0)
    assert_close(before - layer.weight.detach(), torch.tensor([[0.6, 0.8]]))
