"""The joint embedding of a text and a definition (Figure 1 of Define Your Terms).

    Q = H_text[CLS] W_q,   K = H_definition W_k,   V = H_text W_v
    JE(text, definition) = [softmax(Q K' / sqrt(size)) V  for each head] W_out

Keys and values pair up by position, so the keys are cut or padded with zeros to the text's length,
and only the text's real tokens are attended to. No batch then changes a text's vector.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hsd.errors import HsdError
from hsd.nn.encoder import Encoder, Input
from hsd.nn.network import Reader, Term
from hsd.nn.packing import in_chunks, padded


class JointAttention(nn.Module):
    """`nn.MultiheadAttention`, for the first query row alone."""

    def __init__(self, size: int, heads: int) -> None:
        super().__init__()
        if size % heads:
            raise HsdError(f"{heads} attention heads do not divide the encoder's width of {size}.")
        self.heads = heads
        self.query, self.value, self.out = (nn.Linear(size, size) for _ in range(3))
        self.key = nn.Linear(size, size, bias=False)  # a key bias cancels in the softmax
        for layer in (self.query, self.key, self.value):
            nn.init.xavier_uniform_(layer.weight, gain=0.5**0.5)
        for layer in (self.query, self.value, self.out):
            nn.init.zeros_(layer.bias)

    def forward(self, states: Tensor, lengths: Sequence[int], keys: Tensor) -> Tensor:
        """The texts' (tokens, hidden) states lie end to end. Each text has a row of `keys`."""
        starts = torch.tensor([0, *lengths[:-1]]).cumsum(0)
        queries = self.query(states[starts, None])
        keys = F.pad(keys, (0, 0, 0, max(lengths) - keys.shape[1]))  # a negative amount cuts
        values, is_real = padded(self.value(states), lengths)

        q, k, v = (self._by_head(part) for part in (queries, keys, values))
        scores = q @ k.mT / q.shape[-1] ** 0.5
        weights = scores.masked_fill(~is_real[:, None, None], -torch.inf).softmax(-1)
        return self.out((weights @ v).flatten(1))

    def _by_head(self, states: Tensor) -> Tensor:
        """(texts, positions, hidden) to (texts, heads, positions, hidden / heads)."""
        return states.unflatten(2, (self.heads, -1)).transpose(1, 2)


@dataclass
class JointInput:
    text: Input
    wording: str
    definition: Input

    def __len__(self) -> int:
        return len(self.text)


class JointReader(Reader):
    def __init__(self, encoder: Encoder, heads: int) -> None:
        super().__init__(encoder)
        self.attention = JointAttention(encoder.size, heads)

    def prepare(self, texts: Sequence[str], terms: Sequence[Term] | None = None) -> list[Input]:
        wordings = [""] * len(texts) if terms is None else [str(term) for term in terms]
        distinct = list(dict.fromkeys(wordings))
        definitions = dict(zip(distinct, super().prepare(distinct), strict=True))
        return [
            JointInput(text, wording, definitions[wording])
            for text, wording in zip(super().prepare(texts), wordings, strict=True)
        ]

    def forward(self, inputs: Sequence[JointInput]) -> Tensor:
        definitions = {item.wording: item.definition for item in inputs}  # each is encoded once
        numbers = {wording: number for number, wording in enumerate(definitions)}
        keys = self.attention.key(self.encoder(list(definitions.values())))
        keys, _ = padded(keys, [*map(len, definitions.values())])

        def embed(chunk: list[JointInput]) -> Tensor:
            states = self.encoder([item.text for item in chunk])
            own_keys = keys[[numbers[item.wording] for item in chunk]]
            return self.attention(states, [*map(len, chunk)], own_keys)

        return in_chunks(embed, inputs)
