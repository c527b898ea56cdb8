"""A text's features: its mean token in each of the adapted encoder's last layers."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from safetensors.torch import load_file
from torch import Tensor

from hsd.cache import ArrayCache, digest
from hsd.data.cleaning import tidy
from hsd.errors import HsdError
from hsd.nn import checkpoints, hardware, hub, low_rank
from hsd.nn.encoder import Encoder
from hsd.nn.layers import Tokens
from hsd.nn.packing import in_chunks
from hsd.nn.trunk import frozen
from hsd.progress import in_parts

VERSION = 1
LAYERS = 6
SCALE = 10.0  # turns cosines into logits
WHOLE_TOKENS, WINDOW, STRIDE = 128, 62, 48  # a longer text is read in overlapping windows
POLES = ["Hurtful, hostile or disrespectful language.", "An ordinary post that insults nobody."]
LONGEST_TEXT = 2_000_000  # characters, which take minutes to read
CACHE_BYTES = 2 * 2**30
ROWS_AT_ONCE = 512


def features(encoder: str, checkpoint: Path | None, texts: Sequence[str]) -> np.ndarray:
    """(texts, layers, hidden) in half precision. Each text is encoded once, and then cached."""
    if len(longest := max(texts, key=len, default="")) > LONGEST_TEXT:
        raise HsdError(
            f"The text that starts {longest[:30]!r} has over {LONGEST_TEXT:,} characters. Split it."
        )
    model = adapted(encoder, checkpoint)
    setup = digest(
        VERSION,
        fingerprints(encoder, checkpoint),
        hardware.device().type,
        str(hardware.precision()),
    )
    store = ArrayCache("features", CACHE_BYTES)
    result = np.empty((len(texts), *model.poles.shape[1:]), np.float16)
    for part in in_parts(len(texts), ROWS_AT_ONCE, "reading"):
        keys = [digest(setup, text) for text in texts[part]]
        by_key = dict(zip(keys, texts[part], strict=True))
        found = store.remember(by_key, lambda new: model.read(new).half().cpu().numpy())
        flat = np.frombuffer(b"".join(found[key] for key in keys), np.float16)
        result[part] = flat.reshape(len(keys), *result.shape[1:])
    return result


class AdaptedEncoder:
    def __init__(self, name: str, checkpoint: Path | None) -> None:
        self.encoder = Encoder(name, None, WHOLE_TOKENS)
        self.centre = torch.zeros(self.encoder.size)
        if checkpoint:
            if checkpoints.about(checkpoint)["weights"] != hub.signature(name):
                raise HsdError(
                    f"The adapter {checkpoint} was made for other weights than {name}'s."
                )
            saved = load_file(checkpoint)
            low_rank.merge(self.encoder, saved)
            self.centre = saved["centre"].float()
        frozen(self.encoder)
        self.poles = self.means(self.encoder.tokenize(POLES))

    def read(self, texts: Sequence[str]) -> Tensor:
        tokens = self.encoder.tokenizer([tidy(text) for text in texts], verbose=False)["input_ids"]
        windows = [self._windows(text) for text in tokens]
        means = self.means([window for own in windows for window in own])
        # The windows that read as most hostile count most, or padding with chatter would hide them.
        hostile, harmless = F.normalize(self.poles[:, -1]) @ F.normalize(means[:, -1]).T
        counts = [len(own) for own in windows]
        parts = zip(means.split(counts), (SCALE * (hostile - harmless)).split(counts), strict=True)
        return torch.stack(
            [(own * logits.softmax(0)[:, None, None]).sum(0) for own, logits in parts]
        )

    @torch.no_grad()
    def means(self, texts: list[Tokens]) -> Tensor:
        means = in_chunks(lambda chunk: self.encoder.layer_means(chunk, LAYERS), texts)
        means[:, -1] -= self.centre.to(means.device)
        return means

    def _windows(self, text: Tokens) -> list[Tokens]:
        if len(text) <= self.encoder.max_length:
            return [text]
        first, *words, last = text
        starts = [*range(0, len(words) - WINDOW, STRIDE), len(words) - WINDOW]
        return [[first, *words[start : start + WINDOW], last] for start in starts]


def adapted(name: str, checkpoint: Path | None) -> AdaptedEncoder:
    return _adapted(name, checkpoint, fingerprints(name, checkpoint))


def fingerprints(name: str, checkpoint: Path | None) -> tuple[str, str | None]:
    return hub.fingerprint(name), hub.fingerprint(str(checkpoint)) if checkpoint else None


@lru_cache(maxsize=2)
def _adapted(name: str, checkpoint: Path | None, _fingerprints: object) -> AdaptedEncoder:
    return AdaptedEncoder(name, checkpoint)
