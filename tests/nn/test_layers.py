import pytest
import torch
from torch import nn
from torch.testing import assert_close

from hsd.nn.layers import dropout, word_vectors


@pytest.mark.parametrize("rate", [0.1, 0.5, 0.9])
@pytest.mark.parametrize("shape", [(25_000, 4), (33_333, 3)])
def test_dropouts_rate_and_scale(shape, rate):
    states = torch.ones(shape, requires_grad=True)
    dropped = dropout(states, rate)
    assert dropped.unique().tolist() == pytest.approx([0, 1 / (1 - rate)])
    assert (dropped == 0).float().mean(0).tolist() == pytest.approx([rate] * shape[1], abs=0.012)
    dropped.sum().backward()
    assert_close(states.grad, dropped)


def test_values_that_share_a_draw_drop_independently():
    dropped = dropout(torch.ones(25_000, 4), 0.5)
    assert_close(torch.corrcoef(dropped.T), torch.eye(4), atol=0.03, rtol=0)


def test_a_rate_of_zero_changes_nothing():
    states = torch.randn(8, 4)
    assert torch.equal(dropout(states, 0), states)


def test_a_tuple_of_ids_is_one_token_at_their_mean():
    table = nn.Embedding.from_pretrained(torch.tensor([[9.0], [1], [2], [6]]), freeze=False)
    vectors = word_vectors(table, [[1, (2, 3)], [(2, 3), (1,)]])
    assert vectors.flatten().tolist() == [1, 4, 4, 1]
    vectors.sum().backward()
    assert table.weight.grad.flatten().tolist() == [0, 2, 1, 1]
