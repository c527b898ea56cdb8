import pytest
import torch
import torch.nn.functional as F
from torch.testing import assert_close

from hsd.nn import hardware, int8, packing

needs_int8 = pytest.mark.skipif(not int8.largest_weight(), reason="needs an x86 processor")


@needs_int8
@pytest.mark.parametrize("after_gelu", [False, True])
def test_a_product_is_near_the_exact_one_and_blind_to_its_neighbours(after_gelu):
    weight, bias, states = torch.randn(48, 64), torch.randn(48), torch.randn(32, 64)
    states[0] *= 1000
    states = F.gelu(states) if after_gelu else states
    smoothing = None if after_gelu else torch.rand(64) / 2 + 0.75
    matrix = int8.Int8Linear(weight, bias, int8.largest_weight(), smoothing, after_gelu)
    found, exact = matrix(states.clone()), F.linear(states, weight, bias)
    assert ((found - exact).norm(dim=1) / exact.norm(dim=1)).max() < 0.03
    assert torch.equal(matrix(states[5:7].clone()), found[5:7])


@pytest.mark.parametrize("biased", [False, True])
def test_attention_spelt_out_for_apple_equals_the_fused_kind(biased, monkeypatch):
    query, key, value = torch.randn(3, 2, 2, 5, 4)
    mask = torch.tensor([True, True, True, False, False])
    mask = torch.randn(5, 5).masked_fill(~mask, -torch.inf) if biased else mask.expand(5, 5)
    expected = packing.attention(query, key, value, mask, 0)
    monkeypatch.setattr(hardware, "device", lambda: torch.device("mps"))
    monkeypatch.setattr(F, "scaled_dot_product_attention", None)
    assert_close(packing.attention(query, key, value, mask, 1e-12), expected)
    assert not torch.allclose(packing.attention(query, key, value, mask, 0.5), expected)
