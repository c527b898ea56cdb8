"""The frozen lower layers of an encoder, whose output is computed once per text."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import torch
from torch import Tensor, nn

from hsd.cache import ArrayCache
from hsd.errors import HsdError
from hsd.nn import hardware, hub
from hsd.nn.layers import Embeddings, Layer, Tokens, can_pack
from hsd.nn.packing import Packing, chunks
from hsd.progress import in_parts

VERSION = 1
ROWS_AT_ONCE = 512


def trunk_states(encoder: str, depth: int, texts: Sequence[Tokens], cached: bool) -> list[Tensor]:
    """Each text's (tokens, hidden) states after the first `depth` layers."""
    weights = hub.fingerprint(encoder)
    setup = [VERSION, weights, depth, hardware.device().type, str(hardware.precision())]

    def compute(new: Sequence[Tokens]) -> list[Tensor]:
        trunk = _trunk(encoder, depth, weights)
        with hardware.keeping_freed_memory():
            return [states for chunk in chunks(new) for states in _run(trunk, chunk)]

    if not cached:
        return compute(texts)
    result = []
    for part in in_parts(len(texts), ROWS_AT_ONCE, "reading"):
        found = ArrayCache("trunk").remember(
            setup,
            texts[part],
            lambda new: [states.view(torch.uint8).numpy() for states in compute(new)],
            np.uint8,  # NumPy has no bf16
        )
        result += [
            torch.from_numpy(raw).view(hardware.precision()).view(len(text), -1)
            for raw, text in zip(found, texts[part], strict=True)
        ]
    return result


def last_layer(encoder: str, texts: Sequence[Tokens]) -> list[Tensor]:
    """Each text's (tokens, hidden) states from the whole frozen encoder."""
    config = hub.model(encoder).config
    if not can_pack(config):
        raise HsdError(f"Frozen features need a BERT, RoBERTa or MPNet encoder, not {encoder}.")
    return [part.float() for part in trunk_states(encoder, config.num_hidden_layers, texts, True)]


def frozen(module: nn.Module) -> nn.Module:
    """`module` on the device, with its matrices converted once to the working precision."""
    for part in module.modules():
        if isinstance(part, nn.Linear):
            part.to(hardware.precision())
    return module.to(hardware.device()).eval().requires_grad_(False)


@lru_cache(maxsize=2)
def _trunk(encoder: str, depth: int, _fingerprint: str) -> list[nn.Module]:
    model = hub.model(encoder)
    return [frozen(Embeddings(model)), *(frozen(Layer(model, index)) for index in range(depth))]


@torch.no_grad()
def _run(trunk: list[nn.Module], texts: list[Tokens]) -> tuple[Tensor, ...]:
    embeddings, *layers = trunk
    lengths = [len(text) for text in texts]
    packing = Packing(lengths)
    with hardware.mixed_precision():
        states = embeddings(texts, packing)
        for layer in layers:
            states = layer(states, packing)
    return states[: packing.tokens].to("cpu", hardware.precision()).split(lengths)
