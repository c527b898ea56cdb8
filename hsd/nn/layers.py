"""The embeddings and layers of BERT and its relatives, run over packed texts."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hsd.nn import hardware
from hsd.nn.packing import Packing

# A tuple of ids stands for one token whose embedding is their mean.
Tokens = list[int | tuple[int, ...]]

_FEED_FORWARD = "intermediate.dense output.dense output.LayerNorm"
_BERT = (
    "encoder.layer attention.self.query attention.self.key attention.self.value "
    f"attention.output.dense attention.output.LayerNorm {_FEED_FORWARD}"
)
# Per architecture: where its layers are, then a layer's parts in the order that `Layer` takes them.
LAYOUTS = {
    "bert": _BERT,
    "roberta": _BERT,
    "xlm-roberta": _BERT,
    "camembert": _BERT,
    "mpnet": "encoder.layer attention.attn.q attention.attn.k attention.attn.v "
    f"attention.attn.o attention.LayerNorm {_FEED_FORWARD}",
    "distilbert": "transformer.layer attention.q_lin attention.k_lin attention.v_lin "
    "attention.out_lin sa_layer_norm ffn.lin1 ffn.lin2 output_layer_norm",
}
FROM_ZERO = ("bert", "distilbert")


def can_pack(config: Any) -> bool:
    return (
        config.model_type in LAYOUTS
        and _setting(config, "hidden_act", "activation") == "gelu"
        and getattr(config, "position_embedding_type", "absolute") == "absolute"
    )


class Embeddings(nn.Module):
    """A model's word and position embeddings: a copy, unless the caller gives them up."""

    def __init__(self, model: Any, copy: bool = True) -> None:
        super().__init__()
        stock, config = deepcopy(model.embeddings) if copy else model.embeddings, model.config
        self.words, self.positions = stock.word_embeddings, stock.position_embeddings
        self.words.sparse = hardware.device().type == "cpu"
        self.segments = getattr(stock, "token_type_embeddings", None)
        self.norm, self.dropout = (
            stock.LayerNorm,
            _setting(config, "hidden_dropout_prob", "dropout"),
        )
        # RoBERTa and its relatives count positions from just past the padding index.
        self.first_position = 0 if config.model_type in FROM_ZERO else config.pad_token_id + 1

    def forward(self, texts: Sequence[Tokens], packing: Packing) -> Tensor:
        states = packing.fill(word_vectors(self.words, texts))
        states = states + self.positions(packing.positions + self.first_position)
        if self.segments is not None:
            states = states + self.segments.weight[0]
        return dropout(self.norm(states), self.dropout * self.training)


class Layer(nn.Module):
    """One transformer layer of a model: a copy, unless the caller gives it up."""

    position_bias: Tensor | None

    def __init__(self, model: Any, index: int, copy: bool = True) -> None:
        super().__init__()
        layers, *parts = LAYOUTS[model.config.model_type].split()
        stock = model.get_submodule(layers)[index]
        own = [stock.get_submodule(part) for part in parts]
        own = deepcopy(own) if copy else own
        self.query, self.key, self.value, self.mix, self.mix_norm = own[:5]
        self.up, self.down, self.norm = own[5:]
        config = model.config
        self.heads, self.precision = config.num_attention_heads, hardware.precision()
        self.dropout = _setting(config, "hidden_dropout_prob", "dropout")
        self.attention_dropout = _setting(
            config, "attention_probs_dropout_prob", "attention_dropout"
        )
        self.register_buffer("position_bias", _position_bias(model), persistent=False)

    def forward(self, states: Tensor, packing: Packing, first_only: bool = False) -> Tensor:
        """(tokens, hidden) states, or with `first_only` just the first token of each text.

        A classifier reads only that token, so its last layer skips five sixths of the work.
        """
        drop = self.dropout * self.training
        inputs = states.to(self.precision)
        if first_only:
            states = states.index_select(0, packing.starts)
        attended = packing.attend(
            self.query(states if first_only else inputs).unflatten(1, (self.heads, -1)),
            self.key(inputs).unflatten(1, (self.heads, -1)),
            self.value(inputs).unflatten(1, (self.heads, -1)),
            first_only=first_only,
            dropout=self.attention_dropout * self.training,
            bias=self.position_bias,
        )
        states = self.mix_norm(states + dropout(self.mix(attended), drop))
        return self.norm(states + dropout(self.down(F.gelu(self.up(states))), drop))


def word_vectors(table: nn.Module, texts: Sequence[Tokens]) -> Tensor:
    """The (tokens, hidden) embeddings of all texts, end to end."""
    tokens = [token for text in texts for token in text]
    merged = {row: token for row, token in enumerate(tokens) if isinstance(token, tuple)}
    ids = [0 if isinstance(token, tuple) else token for token in tokens]
    vectors = table(torch.tensor(ids, device=hardware.device()))
    for pieces in dict.fromkeys(merged.values()):
        rows = [row for row, token in merged.items() if token == pieces]
        vectors[rows] = table(torch.tensor(pieces, device=hardware.device())).mean(0)
    return vectors


def dropout(states: Tensor, rate: float) -> Tensor:
    if not rate or states.device.type != "cpu" or states.numel() % 4:
        return F.dropout(states, rate)
    # Drawing random numbers is serial on a CPU, so each 64-bit draw serves four values.
    draws = torch.empty(states.numel() // 4, dtype=torch.int64).random_(-(2**63), None)
    keep = draws.view(torch.int16).view_as(states) >= round((rate - 0.5) * 2**16)
    return states * keep.to(states.dtype) / (1 - rate)


def _position_bias(model: Any) -> Tensor | None:
    """MPNet's (heads, query, key) bias by relative position, computed once per model."""
    if model.config.model_type != "mpnet":
        return None
    if not hasattr(model, "packed_position_bias"):
        width = model.config.max_position_embeddings + 16
        bias = model.encoder.compute_position_bias(torch.zeros(1, width))[0]
        model.packed_position_bias = bias.to(hardware.precision())
    return model.packed_position_bias


def _setting(config: Any, name: str, distilbert_name: str) -> Any:
    return getattr(config, distilbert_name if config.model_type == "distilbert" else name)
