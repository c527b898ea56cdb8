import pytest
import torch

from hsd.models.definitions.meanings import bars_of


def test_a_parts_bar_clears_ordinary_comments_and_abuse_in_general():
    ordinary, hostile, other = torch.eye(3)

    def part(near_ordinary, near_hostile=0.0):
        rest = (1 - near_ordinary**2 - near_hostile**2) ** 0.5
        return near_ordinary * ordinary + near_hostile * hostile + rest * other

    parts = torch.stack([part(0), part(0.28), part(0.6), part(0.6), part(0, 0.8), part(0, 0.22)])
    is_lone = torch.tensor([False, False, False, True, True, True])
    bars = bars_of(parts, ordinary.expand(50, 3), hostile, is_lone)
    assert bars.tolist() == pytest.approx([2.25, 2.8 + 0.5, 4, 3, 3.5, 2.75])
