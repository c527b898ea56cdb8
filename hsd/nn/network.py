"""A network is a reader, which turns texts into vectors, under a head, which scores classes."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch
from safetensors.torch import load_file
from torch import Tensor, nn

from hsd.errors import HsdError
from hsd.nn import checkpoints, hub
from hsd.nn.encoder import Encoder, Input
from hsd.nn.layers import Tokens
from hsd.nn.packing import in_chunks


class Term(NamedTuple):
    """A label and what it means."""

    label: str
    definition: str

    def __str__(self) -> str:
        return f"{self.label}: {self.definition}"


class Reader(nn.Module):
    """Reads a text as its first token's state. Subclasses let training texts carry a label."""

    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder = encoder

    def prepare(self, texts: Sequence[str], terms: Sequence[Term] | None = None) -> list[Input]:
        """`terms` has each text's gold label. Texts to predict come without."""
        tokens = self.encoder.tokenize(texts)
        if terms is not None:
            endings = {term: self.ending(term)[: self.encoder.longest // 2] for term in set(terms)}
            tokens = [
                [*text[:-1][: self.encoder.longest - len(endings[term]) - 1], *endings[term], end]
                for text, term in zip(tokens, terms, strict=True)
                for end in text[-1:]
            ]
        return self.encoder.prepare(tokens)

    def ending(self, term: Term) -> Tokens:
        """What goes between a labelled text and its final [SEP]."""
        return []

    def forward(self, inputs: Sequence[Input]) -> Tensor:
        return in_chunks(lambda chunk: self.encoder(chunk, first_only=True), inputs)


class ClassificationHead(nn.Module):
    """RoBERTa's head: a dense layer with tanh, then one output per class."""

    def __init__(self, size: int, classes: int) -> None:
        super().__init__()
        self.dense, self.out = nn.Linear(size, size), nn.Linear(size, classes)
        self.dropout = nn.Dropout(0.1)
        for layer in (self.dense, self.out):
            nn.init.normal_(layer.weight, std=0.02)
            nn.init.zeros_(layer.bias)

    def features(self, vectors: Tensor) -> Tensor:
        return self.dropout(torch.tanh(self.dense(self.dropout(vectors))))

    def forward(self, vectors: Tensor) -> Tensor:
        return self.out(self.features(vectors))


class PoolerHead(ClassificationHead):
    """BERT's head. Its dense layer, the pooler, is pretrained, and no dropout comes before it."""

    def __init__(self, size: int, classes: int, pooler: Any) -> None:
        super().__init__(size, classes)
        if hasattr(pooler, "dense"):
            self.dense.load_state_dict(pooler.dense.state_dict())

    def features(self, vectors: Tensor) -> Tensor:
        return self.dropout(torch.tanh(self.dense(vectors)))


class Network(nn.Module):
    def __init__(self, reader: Reader, head: nn.Module) -> None:
        super().__init__()
        self.reader = reader
        self.head: Any = head

    def forward(self, inputs: Sequence[Input]) -> Tensor:
        return self.head(self.reader(inputs))

    def transferable(self) -> dict[str, Tensor]:
        """The weights that a checkpoint holds: all that train, less those tied to one label set."""
        return {
            name: weight.detach()
            for name, weight in self.named_parameters()
            if weight.requires_grad and name.startswith(("reader.", "head.dense."))
        }

    def learned(self) -> dict[str, Tensor]:
        """All that a fitted network holds, but for the encoder's frozen weights."""
        return {
            name: tensor.detach()
            for name, tensor in self.state_dict(keep_vars=True).items()
            if tensor.requires_grad or not name.startswith("reader.encoder.")
        }

    def load(self, path: Path) -> None:
        """Start from a checkpoint of `transferable` weights."""
        same_encoder = checkpoints.about(path)["encoder"] == hub.fingerprint(
            self.reader.encoder.name
        )
        stored, own = load_file(path), self.transferable()
        unshared = stored.keys() ^ own.keys()
        if not same_encoder or any(name.startswith("reader.") for name in unshared):
            raise HsdError(
                f"The checkpoint {path} was made with another method, encoder or trainable_layers."
            )
        for name in stored.keys() & own.keys():
            own[name].copy_(stored[name])
