"""Texts laid end to end, so that no matrix product is spent on padding."""

from collections.abc import Callable, Iterator, Sequence, Sized
from functools import partial

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor
from torch.utils.checkpoint import checkpoint

from hsd.nn import hardware

ROW_MULTIPLE = 32  # few distinct shapes, so that bf16 kernels are compiled once and reused
WIDTH_MULTIPLE = 16
CHUNK_TOKENS = 4096  # bounds memory: roberta-base keeps about 3 GB of activations for these


class Packing:
    """Where each text lies in a (tokens, hidden) matrix, and attention within each text.

    Only attention sees padding, and a text's padded width follows from its own length. Its
    output therefore does not depend on which texts are packed beside it.
    """

    def __init__(self, lengths: Sequence[int]) -> None:
        sizes = np.asarray(lengths)
        starts = np.cumsum(sizes) - sizes
        self.tokens = int(sizes.sum())
        self.filler = -self.tokens % ROW_MULTIPLE
        positions = np.arange(self.tokens) - np.repeat(starts, sizes)

        widths = sizes + -sizes % WIDTH_MULTIPLE
        by_width = np.argsort(widths, kind="stable")
        padded_starts = np.empty_like(starts)
        padded_starts[by_width] = np.cumsum(widths[by_width]) - widths[by_width]
        self.real: list[Tensor] = []  # per width: (texts, width), False on padding
        rows = []
        for width in np.unique(widths):
            texts, offsets = np.flatnonzero(widths == width), np.arange(width)
            real = offsets < sizes[texts, None]
            self.real.append(_tensor(real))
            rows.append((starts[texts, None] + offsets * real).ravel())

        self.starts = _tensor(starts)
        self.positions = _tensor(np.pad(positions, (0, self.filler)))
        self._pad = _tensor(np.concatenate(rows))
        self._unpad = _tensor(np.pad(np.repeat(padded_starts, sizes) + positions, (0, self.filler)))
        self._sort, self._unsort = _tensor(by_width), _tensor(np.argsort(by_width))

    def fill(self, states: Tensor) -> Tensor:
        return F.pad(states, (0, 0, 0, self.filler))

    def attend(
        self,
        query: Tensor,
        key: Tensor,
        value: Tensor,
        *,
        first_only: bool,
        dropout: float,
        bias: Tensor | None,
    ) -> Tensor:
        """Attention over (tokens, heads, size). With `first_only`, `query` has a row per text."""
        if first_only:
            queries = query.index_select(0, self._sort)[:, None].split([len(r) for r in self.real])
        else:
            queries = self._blocks(query)
        blocks = []
        for q, k, v, real in zip(
            queries, self._blocks(key), self._blocks(value), self.real, strict=True
        ):
            mask = real[:, None, None, :]
            if bias is not None:
                mask = (
                    bias[:, : q.shape[1], : k.shape[1]].to(q.dtype).masked_fill(~mask, -torch.inf)
                )
            mixed = attention(
                q.transpose(1, 2), k.transpose(1, 2), v.transpose(1, 2), mask, dropout
            )
            blocks.append(mixed.transpose(1, 2).flatten(2).flatten(0, 1))
        return torch.cat(blocks).index_select(0, self._unsort if first_only else self._unpad)

    def _blocks(self, states: Tensor) -> tuple[Tensor, ...]:
        """One (texts, width, heads, size) block per width."""
        flat = states.index_select(0, self._pad).split([real.numel() for real in self.real])
        return tuple(
            block.unflatten(0, real.shape) for block, real in zip(flat, self.real, strict=True)
        )


def attention(query: Tensor, key: Tensor, value: Tensor, mask: Tensor, dropout: float) -> Tensor:
    """Apple's fused attention refuses dropout under `no_grad`, so there it is spelt out."""
    if not dropout or hardware.device().type != "mps":
        return F.scaled_dot_product_attention(query, key, value, mask, dropout)
    scores = query @ key.mT / query.shape[-1] ** 0.5
    scores = scores.masked_fill(~mask, -torch.inf) if mask.dtype == torch.bool else scores + mask
    return F.dropout(scores.softmax(-1), dropout) @ value


def padded(rows: Tensor, lengths: Sequence[int]) -> tuple[Tensor, Tensor]:
    """Rows that lie end to end as (texts, positions, hidden), and which positions are real.

    The backward pass of torch's `pad_sequence` copies the whole result once for each text.
    """
    is_real = _tensor(np.arange(max(lengths)) < np.asarray(lengths)[:, None])
    return rows.new_zeros(*is_real.shape, rows.shape[1]).index_put_((is_real,), rows), is_real


def chunks[Item: Sized](items: Sequence[Item], size: int | None = None) -> Iterator[list[Item]]:
    """Consecutive items, at most `size` tokens at a time, or else `CHUNK_TOKENS`."""
    chunk: list[Item] = []
    tokens = 0
    for item in items:
        if chunk and tokens + len(item) > (size or CHUNK_TOKENS):
            yield chunk
            chunk, tokens = [], 0
        chunk.append(item)
        tokens += len(item)
    if chunk:
        yield chunk


def in_chunks[Item: Sized](embed: Callable[[list[Item]], Tensor], items: Sequence[Item]) -> Tensor:
    """`embed(items)` with its exact gradient, in the memory of one chunk.

    All chunks but the last forget their activations. The backward pass computes them again, one
    chunk at a time and with the same dropout.
    """
    *earlier, last = chunks(items)
    if not torch.is_grad_enabled():
        return torch.cat([embed(chunk) for chunk in (*earlier, last)])
    # checkpoint() restores the random state of the devices that its tensor arguments are on.
    anchor = torch.empty(0, device=hardware.device())

    def run(_anchor: Tensor, chunk: list[Item]) -> Tensor:
        if len(earlier) > 2:
            hardware.release_memory()
        return embed(chunk)

    parts = [
        checkpoint(partial(run, chunk=chunk), anchor, use_reentrant=False) for chunk in earlier
    ]
    return torch.cat([*parts, run(anchor, last)])


def _tensor(array: np.ndarray) -> Tensor:
    return torch.from_numpy(array).to(hardware.device())
