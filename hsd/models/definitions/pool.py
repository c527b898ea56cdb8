"""What unlabelled texts tell: which definitions are too broad, and how common each class is."""

import torch
import torch.nn.functional as F
from torch import Tensor

LARGEST_SHIFT = 2.0  # in logits, so that a pool of nothing but abuse cannot excuse the worst of it


def even_out(logits: Tensor, hostile: Tensor) -> Tensor:
    """Offsets that stop one broad wording from taking every text.

    The `hostile` labels get equal parts of their texts, and so do the other labels. Between the two
    it only ever flags less, since a pool may well be just 2% hostile.
    """
    even = match_shares(logits, torch.ones(logits.shape[1]))
    if hostile.all() or not hostile.any():
        return even
    chances, offsets = logits.softmax(1), torch.zeros_like(even)
    for group in (hostile, ~hostile):
        belongs = chances[:, group].sum(1) + 1e-9
        offsets[group] = match_shares(logits[:, group], torch.ones(int(group.sum())), belongs)
    if chances[:, hostile].sum(1).mean() > hostile.float().mean():
        shift = even[~hostile].mean() - even[hostile].mean()
        return even + hostile * (shift - LARGEST_SHIFT).clamp(min=0)
    return offsets


def match_shares(logits: Tensor, shares: Tensor, weights: Tensor | None = None) -> Tensor:
    """Offsets, with a mean of zero, under which the mean probabilities are the `shares`."""
    weights = torch.ones(len(logits)) if weights is None else weights
    offsets = torch.zeros(logits.shape[1])
    for _ in range(100):
        offsets += (shares / (weights @ (logits + offsets).softmax(1))).log()
        offsets -= offsets.mean()
    return offsets


def class_shares(balanced: Tensor, counts: Tensor, rounds: int) -> Tensor:
    """Steps towards the shares that make the pool likeliest (Saerens et al. 2002).

    `counts` are a prior. Each round also magnifies any error in the probabilities.
    """
    shares = F.normalize(counts, 1, 0)
    for _ in range(rounds):
        shares = F.normalize(F.normalize(balanced * shares, 1).sum(0) + counts, 1, 0)
    return shares
