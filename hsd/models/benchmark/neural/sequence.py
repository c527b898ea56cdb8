"""Sequence encoders and poolings. `states` is (texts, positions, size), and `real` marks words.

Padding never reaches a real position, so a text's output does not depend on its batch.
"""

from typing import Literal

import torch
from torch import Tensor, nn

from hsd.nn.layers import dropout

Architecture = Literal["wide_cnn", "deep_cnn", "cnn_gru", "rnn", "birnn", "bilstm"]
Pooling = Literal["max", "attention", "last"]


class Convolution(nn.Module):
    """`filters` pattern detectors for each width, in words."""

    def __init__(self, size: int, filters: int, widths: tuple[int, ...]) -> None:
        super().__init__()
        self.size = filters * len(widths)
        self.banks = nn.ModuleList(nn.Conv1d(size, filters, w, padding=w // 2) for w in widths)

    def forward(self, states: Tensor, real: Tensor) -> Tensor:
        inputs = (states * real[..., None]).transpose(1, 2)
        found = [bank(inputs)[..., : real.shape[1]] for bank in self.banks]
        return torch.cat(found, dim=1).relu().transpose(1, 2)


class Recurrent(nn.Module):
    """One recurrent layer. Its second direction reads each text from that text's own last word.

    Reversing the texts here keeps torch's fast kernels, which its packed sequences would lose.
    """

    def __init__(self, size: int, hidden: int, cell: type[nn.Module], directions: int) -> None:
        super().__init__()
        self.size = hidden * directions
        self.cells = nn.ModuleList(cell(size, hidden, batch_first=True) for _ in range(directions))

    def forward(self, states: Tensor, real: Tensor) -> Tensor:
        forwards = self.cells[0](states)[0]
        if len(self.cells) == 1:
            return forwards
        return torch.cat([forwards, _reverse(self.cells[1](_reverse(states, real))[0], real)], 2)


class Stack(nn.Module):
    """The layers of an architecture, each followed by dropout.

    Under max pooling, a feature must drop out at `all_positions` at once. Otherwise the maximum
    would find a survivor, scaled up, and be far larger in training than in prediction.
    """

    def __init__(
        self, kind: Architecture, size: int, hidden: int, rate: float, all_positions: bool = False
    ) -> None:
        super().__init__()
        self.all_positions = all_positions
        recipes: dict[str, list[tuple]] = {
            "wide_cnn": [(Convolution, hidden, (3, 4, 5))],
            "deep_cnn": [(Convolution, hidden, (3,))] * 3,
            "cnn_gru": [(Convolution, hidden, (2, 3, 4)), (Recurrent, hidden, nn.GRU, 1)],
            "rnn": [(Recurrent, hidden, nn.RNN, 1)],
            "birnn": [(Recurrent, hidden, nn.RNN, 2)],
            "bilstm": [(Recurrent, hidden, nn.LSTM, 2)] * 2,
        }
        self.layers, self.size, self.rate = nn.ModuleList(), size, rate
        for layer_class, *shape in recipes[kind]:
            layer = layer_class(self.size, *shape)
            self.layers.append(layer)
            self.size = layer.size
        self.two_way = kind in ("birnn", "bilstm")

    def forward(self, states: Tensor, real: Tensor) -> Tensor:
        for layer in self.layers:
            states, rate = layer(states, real).contiguous(), self.rate * self.training
            if self.all_positions:
                states = states * dropout(torch.ones_like(states[:, :1]), rate)
            else:
                states = dropout(states, rate)
        return states


class Head(nn.Module):
    """Pools the positions into one vector, and scores the classes with a small perceptron.

    Attention is additive: weight_t = softmax over t of v . tanh(W h_t).
    """

    def __init__(self, below: Stack, pooling: Pooling, classes: int) -> None:
        super().__init__()
        size, self.pooling, self.two_way = below.size, pooling, below.two_way
        if pooling == "attention":
            self.score = nn.Sequential(nn.Linear(size, size), nn.Tanh(), nn.Linear(size, 1))
        self.out = nn.Sequential(nn.Linear(size, size), nn.ReLU(), nn.Linear(size, classes))

    def forward(self, states: Tensor, real: Tensor) -> Tensor:
        return self.out(self.pool(states, real))

    def pool(self, states: Tensor, real: Tensor) -> Tensor:
        padding = ~real[..., None]
        if self.pooling == "max":
            return states.masked_fill(padding, -torch.inf).max(1).values
        if self.pooling == "attention":
            return (self.score(states).masked_fill(padding, -torch.inf).softmax(1) * states).sum(1)
        last, half = _reverse(states, real)[:, 0], states.shape[2] // 2
        # The backward direction has read the whole text when it reaches the first word.
        return torch.cat([last[:, :half], states[:, 0, half:]], 1) if self.two_way else last


def _reverse(states: Tensor, real: Tensor) -> Tensor:
    """Each text's words in reverse, with its padding still at the end."""
    positions = torch.arange(real.shape[1], device=real.device)
    source = (real.sum(1, keepdim=True) - 1 - positions).where(real, positions)
    rows = source + real.shape[1] * torch.arange(len(real), device=real.device)[:, None]
    return states.flatten(0, 1).index_select(0, rows.flatten()).view(states.shape)
