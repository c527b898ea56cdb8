"""A low-rank adapter (Hu et al. 2021): each frozen matrix W acts as W + up @ down."""

from collections.abc import Iterator, Mapping

import torch
from torch import Tensor, nn

from hsd.errors import HsdError
from hsd.nn import hardware
from hsd.nn.encoder import Encoder
from hsd.nn.trunk import frozen


class LowRank(nn.Module):
    def __init__(self, base: nn.Linear, rank: int) -> None:
        super().__init__()
        self.base = base
        self.down = nn.Linear(base.in_features, rank, bias=False)
        self.up = nn.Linear(rank, base.out_features, bias=False)
        nn.init.zeros_(self.up.weight)  # so that training starts from the encoder as published

    def forward(self, states: Tensor) -> Tensor:
        states = states.to(hardware.precision())
        return self.base(states) + self.up(self.down(states))


def attach(encoder: Encoder, rank: int) -> None:
    """Freeze the encoder's top layers, and give each of their matrices a trainable adapter."""
    if encoder.stock is not None:
        raise HsdError(f"An adapter needs a BERT, RoBERTa or MPNet encoder, not {encoder.name}.")
    frozen(encoder)
    for _, layer, part in list(_matrices(encoder)):
        setattr(layer, part, LowRank(getattr(layer, part), rank).to(hardware.device()))


def weights(encoder: Encoder) -> dict[str, Tensor]:
    """The adapter alone, named by each layer's place in the whole encoder."""
    return {
        f"{name}.{half}": getattr(getattr(layer, part), half).weight.detach().half().cpu()
        for name, layer, part in _matrices(encoder)
        for half in ("down", "up")
    }


def merge(layer: nn.Module, index: int, adapter: Mapping[str, Tensor]) -> None:
    """Give a layer matrices with the adapter added in, after which it costs nothing to run."""
    for part, matrix in layer.named_children():
        if f"{index}.{part}.up" in adapter:
            up, down = (adapter[f"{index}.{part}.{half}"].float() for half in ("up", "down"))
            merged = torch.addmm(matrix.get_parameter("weight").detach(), up, down)
            matrix.weight = nn.Parameter(merged, requires_grad=False)


def _matrices(encoder: Encoder) -> Iterator[tuple[str, nn.Module, str]]:
    for index, layer in enumerate(encoder.layers, encoder.frozen_layers or 0):
        for part, module in layer.named_children():
            if isinstance(module, nn.Linear | LowRank):
                yield f"{index}.{part}", layer, part
