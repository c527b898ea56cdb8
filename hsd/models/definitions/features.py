"""A text's features: its mean token in each of the adapted encoder's last layers."""

import threading
from collections.abc import Sequence
from contextlib import nullcontext
from functools import lru_cache
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from safetensors import safe_open
from safetensors.torch import load_file
from torch import Tensor

from hsd.cache import ArrayCache
from hsd.errors import HsdError
from hsd.models.definitions.plain import plain
from hsd.nn import checkpoints, hardware, hub, int8, low_rank
from hsd.nn.encoder import Encoder
from hsd.nn.layers import Tokens
from hsd.nn.packing import Packing, chunks
from hsd.nn.trunk import frozen
from hsd.progress import in_parts

VERSION = 4
LAYERS = 6
SCALE = 10.0  # of cosines
PIECE_TOKENS = 62  # a longer text is read in pieces
USUAL_PIECE, SHORTEST_PIECE = 16, 5  # in a larger one, chatter drowns out a short threat
SENTENCE_ENDS = ".!?\n。！？؟।"  # noqa: RUF001
POLES = ["Hurtful, hostile or disrespectful language.", "An ordinary post that insults nobody."]
LONGEST_TEXT = 2_000_000  # characters, which take minutes to read
CACHED_TEXTS = 300_000
ROWS_AT_ONCE, INT8_CHUNK_TOKENS = 512, 512
_ONE_AT_A_TIME = threading.Lock()  # a widget and a cell, or a server's threads, share one encoder


class Reader(NamedTuple):
    """An encoder, and the adapter that is merged into it."""

    encoder: str
    adapter: Path | None

    def features(self, texts: Sequence[str]) -> tuple[np.ndarray, list[np.ndarray]]:
        """(texts, layers, hidden), and each text's (pieces, hidden) in the last layer. Cached."""
        require_readable(texts)
        config, store = hub.config(self.encoder), ArrayCache("features", CACHED_TEXTS)
        layers, size = min(LAYERS, config.num_hidden_layers), config.hidden_size
        vectors, pieces = np.empty((len(texts), layers, size), np.float16), []
        for part in in_parts(len(texts), ROWS_AT_ONCE, "reading"):
            found = store.remember(self.setup(), texts[part], self._read, np.float16)
            for row, flat in enumerate(found, part.start):
                vectors[row], more = np.split(flat.reshape(-1, size), [layers])
                pieces.append(more.copy() if len(more) else vectors[row, -1:])
        return vectors, pieces

    def extra(self, name: str) -> Tensor | None:
        """A tensor that comes with the adapter. Those inside older saved models have none."""
        if self.adapter:
            with safe_open(self.adapter, "pt") as file:
                if name in file.offset_keys():
                    return file.get_tensor(name).float()
        return None

    def setup(self) -> tuple[Any, ...]:
        """All that its features depend on."""
        weights = [name and hub.fingerprint(str(name)) for name in self]
        precision = int8.largest_weight() or str(hardware.precision())
        return (VERSION, *weights, hardware.device().type, precision)

    def loaded(self) -> AdaptedEncoder:
        return _loaded(self, self.setup())

    def _read(self, texts: list[str]) -> list[np.ndarray]:
        with _ONE_AT_A_TIME:
            return self.loaded().read(texts)


def require_readable(texts: Sequence[str]) -> None:
    if len(longest := max(texts, key=len, default="")) > LONGEST_TEXT:
        raise HsdError(
            f"The text that starts {longest[:30]!r} has over {LONGEST_TEXT:,} characters. Split it."
        )


class AdaptedEncoder:
    @torch.no_grad()
    def __init__(self, reader: Reader) -> None:
        name, file = reader
        if file and checkpoints.about(file)["weights"] != hub.signature(name):
            raise HsdError(f"The adapter {file} was made for other weights than {name}'s.")
        self.encoder = encoder = Encoder(name, None, PIECE_TOKENS + 2, trains=False).eval()
        self.tokenizer = hub.bare_tokenizer(name)
        adapter = load_file(file) if file else {}
        self.centre = adapter.get("centre", torch.zeros(encoder.size)).float()
        self.in_int8 = encoder.embeddings is not None and bool(int8.largest_weight())
        poles = [self.tokenizer.encode(pole).ids for pole in POLES]
        if encoder.embeddings is not None and self.in_int8:
            encoder.mixed_precision = nullcontext
            packing = Packing([len(pole) for pole in poles])
            states = encoder.embeddings(poles, packing)
            for index, layer in enumerate(encoder.layers):
                low_rank.merge(layer, index, adapter)
                states = int8.quantise(layer, states, packing)
            last = states[: packing.tokens].split([len(pole) for pole in poles])
            self.poles = torch.stack([own.mean(0) for own in last]) - self.centre
        else:
            self.encoder = Encoder(name, None, PIECE_TOKENS + 2)  # a copy, which may be changed
            for index, layer in enumerate(self.encoder.layers if file else ()):
                low_rank.merge(layer, index, adapter)
            frozen(self.encoder)
            self.poles = self.means(poles)[:, -1]

    def read(self, texts: Sequence[str]) -> list[np.ndarray]:
        """For each text, a row per layer, and then a row per piece if it has several."""
        plain_texts = [plain(text) for text in texts]
        pieces = list(
            map(in_pieces, plain_texts, self.tokenizer.encode_batch(plain_texts), strict=True)
        )
        means = self.means([piece for own in pieces for piece in own])
        return [
            (own[0] if len(own) == 1 else torch.cat([self._pooled(own), own[:, -1]])).half().numpy()
            for own in means.split([len(own) for own in pieces])
        ]

    def means(self, texts: list[Tokens]) -> Tensor:
        """(texts, layers, hidden)"""
        # Texts of like length attend together, and small chunks stay in the processor's cache.
        order = np.argsort([len(text) for text in texts], kind="stable")
        by_length = [texts[row] for row in order]
        with hardware.keeping_freed_memory():
            if self.in_int8:
                groups = list(chunks(by_length, INT8_CHUNK_TOKENS))
                means = torch.cat(hardware.a_thread_each(self._chunk_means, groups))
            else:
                means = torch.cat([self._chunk_means(group) for group in chunks(by_length)])
        means[:, -1] -= self.centre
        return means[np.argsort(order).tolist()]

    @torch.no_grad()
    def _chunk_means(self, texts: list[Tokens]) -> Tensor:
        return self.encoder.layer_means(texts, LAYERS).cpu()

    def _pooled(self, pieces: Tensor) -> Tensor:
        """The pieces that read as most hostile count most, or chatter would hide them."""
        hostile, harmless = F.normalize(self.poles) @ F.normalize(pieces[:, -1]).T
        return (pieces * (SCALE * (hostile - harmless)).softmax(0)[:, None, None]).sum(0)


def in_pieces(text: str, encoding: Any) -> list[Tokens]:
    """The text's tokens, each once. A long text is cut where sentences end, if it has any."""
    if len(encoding) <= PIECE_TOKENS + 2:
        return [encoding.ids]
    first, *words, last = encoding.ids
    marks = [text[end - 1 : end] in SENTENCE_ENDS for _, end in encoding.offsets[1:-1]]
    ends = {place + 1 for place, is_end in enumerate(marks[:-4]) if is_end} | {len(words)}
    pieces, start = [], 0
    while left := len(words) - start:
        sizes = [size for size in range(SHORTEST_PIECE, PIECE_TOKENS + 1) if start + size in ends]
        even = ceil(left / ceil(left / PIECE_TOKENS))
        size = min(sizes, key=lambda size: abs(size - USUAL_PIECE), default=even)
        pieces.append([first, *words[start : start + size], last])
        start += size
    return pieces


@lru_cache(maxsize=2)
def _loaded(reader: Reader, _setup: object) -> AdaptedEncoder:
    return AdaptedEncoder(reader)
