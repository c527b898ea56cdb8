"""The one encoder under every transformer method."""

from collections import deque
from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Any

import torch
from torch import Tensor, nn

from hsd.errors import HsdError
from hsd.nn import hardware, hub
from hsd.nn.layers import Embeddings, Layer, Tokens, can_pack, word_vectors
from hsd.nn.packing import Packing, padded
from hsd.nn.trunk import trunk_states

# What `Encoder.forward` starts from: a text's tokens, or its states after the frozen layers.
Input = Any


class Encoder(nn.Module):
    """A pretrained encoder whose top `trainable_layers` layers train (None: all, with embeddings).

    BERT, RoBERTa, MPNet and their relatives run packed, and the output of their frozen layers is
    cached. Other architectures run as transformers ships them, in padded groups of like length.
    """

    def __init__(
        self, name: str, trainable_layers: int | None, max_length: int, trains: bool = True
    ) -> None:
        """One that never `trains` shares the pretrained weights, and so loads at once."""
        super().__init__()
        model = hub.model(name) if trains else hub.bare_model(name)
        depth = model.config.num_hidden_layers
        if trainable_layers is not None and trainable_layers > depth:
            raise HsdError(f"trainable_layers is {trainable_layers}, but {name} has only {depth}.")
        self.name, self.size = name, model.config.hidden_size
        self.frozen_layers = None if trainable_layers is None else depth - trainable_layers
        self.longest = getattr(model.config, "max_position_embeddings", 512) - 2
        if trains:
            self.longest = min(self.longest, self.tokenizer.model_max_length)
        self.max_length = min(max_length, self.longest)
        self.stock = self.embeddings = None
        self.mixed_precision: Callable[[], Any] = hardware.mixed_precision
        if can_pack(model.config):
            if self.frozen_layers is None:
                self.embeddings = Embeddings(model, copy=trains)
            self.layers = nn.ModuleList(
                Layer(model, index, copy=trains) for index in range(self.frozen_layers or 0, depth)
            )
            self.requires_grad_(trains)
        else:
            self.stock = deepcopy(model) if trains else model
            self._trainable_part_of_stock(depth).requires_grad_(trains)

    @property
    def tokenizer(self) -> Any:
        return hub.tokenizer(self.name)

    def tokenize(self, texts: Sequence[str]) -> list[Tokens]:
        """`[CLS] text [SEP]`, cut to `max_length` tokens."""
        return self.tokenizer(
            list(texts), truncation=True, max_length=self.max_length, return_attention_mask=False
        )["input_ids"]

    def pieces(self, text: str) -> list[int]:
        """The ids of a text that is to follow another, with no special tokens."""
        return self.tokenizer.encode(f" {text}", add_special_tokens=False)

    def prepare(self, texts: Sequence[Tokens], cached: bool = True) -> list[Input]:
        """Do the work that training cannot change."""
        if self.stock is not None or self.frozen_layers is None:
            return list(texts)
        return trunk_states(self.name, self.frozen_layers, texts, cached)

    def forward(self, inputs: Sequence[Input], first_only: bool = False) -> Tensor:
        """The (tokens, hidden) states of all texts end to end, or only each text's first token."""
        return self._last_layers(inputs, 1, first_only)[0]

    def layer_means(self, inputs: Sequence[Input], count: int) -> Tensor:
        """(texts, count, hidden): each text's mean token in each of the last `count` layers."""
        lengths = torch.tensor([len(text) for text in inputs], device=hardware.device())
        owners = torch.arange(len(inputs), device=lengths.device).repeat_interleave(lengths)
        sums = [
            states.new_zeros(len(inputs), self.size).index_add(0, owners, states)
            for states in self._last_layers(inputs, count, first_only=False)
        ]
        return torch.stack(sums, dim=1) / lengths[:, None, None]

    def _last_layers(self, inputs: Sequence[Input], count: int, first_only: bool) -> list[Tensor]:
        packing = Packing([len(text) for text in inputs])
        with self.mixed_precision():
            if self.stock is not None:
                outputs = self._run_stock(self.stock, inputs, count).float().unbind(1)
                return [states[packing.starts] if first_only else states for states in outputs]
            if self.embeddings is not None:
                states = self.embeddings(inputs, packing)
            else:
                states = packing.fill(torch.cat(list(inputs)).to(hardware.device()).float())
            last: deque[Tensor] = deque(maxlen=count)
            for layer in self.layers:
                states = layer(states, packing, first_only and layer is self.layers[-1])
                last.append(states)
        return [states[: packing.tokens] for states in last]

    @staticmethod
    def _run_stock(model: Any, texts: Sequence[Tokens], count: int) -> Tensor:
        """(tokens, count, hidden)"""
        lengths = [len(text) for text in texts]
        vectors = word_vectors(model.get_input_embeddings(), texts).split(lengths)
        groups: dict[int, list[int]] = {}
        for row, length in enumerate(lengths):
            groups.setdefault(length.bit_length(), []).append(row)
        states: dict[int, Tensor] = {}
        for rows in groups.values():
            own = torch.cat([vectors[row] for row in rows])
            inputs, real = padded(own, [lengths[row] for row in rows])
            output = model(
                inputs_embeds=inputs, attention_mask=real.long(), output_hidden_states=True
            )
            layers = [*output.hidden_states[1:-1], output.last_hidden_state][-count:]
            states |= dict(zip(rows, torch.stack(layers, dim=2), strict=True))
        return torch.cat([states[row][:length] for row, length in enumerate(lengths)])

    def _trainable_part_of_stock(self, depth: int) -> nn.Module:
        assert self.stock is not None
        if self.frozen_layers is None:
            return self.stock
        for part in self.stock.modules():
            if isinstance(part, nn.ModuleList) and len(part) == depth:
                return part[self.frozen_layers :]
        raise HsdError(f"{self.name} shares its layers, so leave trainable_layers unset.")
