"""The joint embedding of a text and a definition (Figure 1 of Define Your Terms).

    JE(text, definition) = MultiHead(query = H_text, key = H_definition, value = H_text)[CLS]

Keys and values pair up by position, so the definition is padded with zeros to the text's length
and only the text's real tokens are attended to. No batch then changes a text's vector.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from hsd.errors import HsdError
from hsd.nn.encoder import Encoder, Input
from hsd.nn.network import Reader, Term
from hsd.nn.packing import in_chunks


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

    def forward(self, texts: Sequence[Tensor], keys: Tensor, which: Tensor) -> Tensor:
        """`keys` is (definitions, positions, hidden), and text i reads definition `which[i]`."""
        states = pad_sequence(list(texts), batch_first=True)  # (texts, positions, hidden)
        positions = torch.arange(states.shape[1], device=states.device)
        padding = positions >= positions.new_tensor([len(text) for text in texts])[:, None]
        keys = F.pad(keys, (0, 0, 0, len(positions) - keys.shape[1])).unflatten(2, (self.heads, -1))
        query = self.query(states[:, 0]).unflatten(1, (self.heads, -1))

        scores = torch.einsum("ths,dphs->tdhp", query, keys)[torch.arange(len(texts)), which]
        scores = scores.masked_fill(padding[:, None], -torch.inf) / query.shape[2] ** 0.5
        pooled = scores.softmax(2) @ states  # (texts, heads, hidden)
        # The weights sum to one, so projecting after pooling equals projecting every token.
        values = torch.einsum(
            "thi,hsi->ths", pooled, self.value.weight.unflatten(0, query.shape[1:])
        )
        return self.out(values.flatten(1) + self.value.bias)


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
        keys = pad_sequence(list(keys.split([*map(len, definitions.values())])), batch_first=True)

        def embed(chunk: list[JointInput]) -> Tensor:
            states = self.encoder([item.text for item in chunk]).split([*map(len, chunk)])
            which = torch.tensor([numbers[item.wording] for item in chunk])
            return self.attention(states, keys, which)

        return in_chunks(embed, inputs)
