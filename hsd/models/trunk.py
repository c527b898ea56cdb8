"""The frozen lower layers of an encoder, whose output is computed once per text."""

from collections.abc import Sequence
from functools import lru_cache

import torch
from torch import Tensor, nn

from hsd.cache import ArrayCache, digest
from hsd.errors import HsdError
from hsd.models import hardware, hub
from hsd.models.layers import Embeddings, Layer, Tokens, can_pack
from hsd.models.packing import Packing, chunks

VERSION = 1


def trunk_states(encoder: str, depth: int, texts: Sequence[Tokens], cached: bool) -> list[Tensor]:
    """Each text's (tokens, hidden) states after the first `depth` layers."""
    weights = hub.fingerprint(encoder)
    store = ArrayCache("trunk")
    setup = digest(VERSION, weights, depth, hardware.device().type, str(hardware.precision()))
    keys = [digest(setup, text) for text in texts]
    found = store.get(keys) if cached else {}
    missing = {key: text for key, text in zip(keys, texts, strict=True) if key not in found}
    for chunk in chunks(list(missing.values())):
        states = _run(_trunk(encoder, depth, weights), chunk)
        computed = {
            digest(setup, text): state.view(torch.uint8).numpy().tobytes()
            for text, state in zip(chunk, states, strict=True)
        }
        found |= computed
        if cached:
            store.put(computed)
    tensors = {
        key: torch.frombuffer(bytearray(found.pop(key)), dtype=hardware.precision())
        for key in dict.fromkeys(keys)
    }
    return [tensors[key].view(len(text), -1) for key, text in zip(keys, texts, strict=True)]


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
