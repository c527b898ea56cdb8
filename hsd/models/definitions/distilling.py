"""Teach static token embeddings to predict as a fitted DefinitionClassifier does.

A token's embedding is a small network's reading of what the teacher's encoder makes of that token
alone, plus a correction of its own. So a token that no text had still gets a sensible one.
"""

from collections.abc import Iterator

import numpy as np
import torch
import torch.nn.functional as F
from scipy.sparse import csr_matrix, vstack
from torch import Tensor, nn

from hsd.cache import ArrayCache
from hsd.models.definitions.classifier import DefinitionClassifier
from hsd.models.definitions.deciding import is_labelled
from hsd.models.definitions.features import Reader
from hsd.models.definitions.student import Student, batches, split
from hsd.nn import hardware, hub
from hsd.nn.layers import dropout
from hsd.nn.training import Record, shuffled_batches, train
from hsd.progress import in_parts

SIZE, STEPS, BATCH_SIZE, RATE = 64, 1200, 128, 3e-3
COMMON_TOKENS = 32_768  # a larger vocabulary's other tokens are read only if a text has them


class Learner(nn.Module):
    def __init__(self, alone: Tensor, classes: int) -> None:
        super().__init__()
        self.alone = alone.to(hardware.device())
        self.read = nn.Sequential(nn.Linear(alone.shape[1], 256), nn.ReLU(), nn.Linear(256, SIZE))
        self.corrections = nn.Parameter(torch.zeros(len(alone), SIZE))
        self.out = nn.Linear(2 * SIZE, classes)

    def embed(self, ids: Tensor) -> Tensor:
        with hardware.mixed_precision():
            return (
                self.read(dropout(self.alone[ids], 0.1 * self.training)).float()
                + self.corrections[ids]
            )

    def forward(self, ids: Tensor, counts: Tensor, offsets: Tensor) -> Tensor:
        distinct, places = ids.unique(return_inverse=True)
        table = self.embed(distinct)
        largest = F.embedding_bag(places, table, offsets, mode="max")
        mean = F.embedding_bag(places, table, offsets, mode="sum", per_sample_weights=counts)
        return self.out(dropout(torch.cat([largest, mean], 1), 0.1 * self.training))


def distil(
    teacher: DefinitionClassifier, texts: list[str], targets: np.ndarray, seed: int
) -> Student:
    """`targets` has the labels that some of the texts have, as `as_targets` gives them."""
    reader = teacher.readers_[0]
    tokenizer, wanted = hub.bare_tokenizer(reader.encoder), _wanted(teacher, texts, targets)
    parts = (split(tokenizer, batch) for batch in batches(texts))
    counts = vstack([words @ tokens for words, tokens in parts], format="csr")
    counts = counts.multiply(1 / counts.sum(axis=1)).tocsr().astype(np.float32)
    with hardware.seeded(seed):
        learner = Learner(_tokens_alone(reader, counts), wanted.shape[1]).to(hardware.device())
    measure = F.binary_cross_entropy_with_logits if teacher.multi_label else F.cross_entropy

    def backward(rows: np.ndarray) -> Record:
        part = counts[rows]
        inputs = (part.indices.astype(int), part.data, part.indptr[:-1].astype(int))
        logits = learner(*(torch.from_numpy(array).to(hardware.device()) for array in inputs))
        loss = measure(logits, wanted[rows].to(logits.device))
        loss.backward()
        return {"loss": loss.item()}

    epochs = int(np.clip(STEPS * BATCH_SIZE // len(texts), 3, 20))
    steps = shuffled_batches(len(texts), BATCH_SIZE, epochs, seed)
    train({learner: RATE}, steps, backward, seed=seed, min_rate=0, title="distilling")
    with torch.no_grad():
        table = learner.embed(torch.arange(counts.shape[1], device=hardware.device()))
    # Laid out as they are once saved, or some processors would round a loaded model differently.
    arrays = (table, learner.out.weight.T.contiguous(), learner.out.bias)
    return Student(tokenizer, *(array.detach().cpu().numpy() for array in arrays))


def _wanted(teacher: DefinitionClassifier, texts: list[str], targets: np.ndarray) -> Tensor:
    """What the teacher decides by, where rare labels count for more, mixed with any label."""
    chances, known = teacher.predict_proba(texts), is_labelled(targets)
    raised = chances / teacher.discount_
    if teacher.multi_label:
        wanted, labels = raised / (raised + 1 - chances), targets[known]
    else:
        wanted, labels = (
            raised / raised.sum(1, keepdims=True),
            np.eye(raised.shape[1])[targets[known]],
        )
    wanted[known] = (wanted[known] + labels) / 2
    return torch.from_numpy(wanted).float()


def _tokens_alone(reader: Reader, counts: csr_matrix) -> Tensor:
    """(vocabulary, hidden), standardised. Blocks of tokens are cached for the next model."""
    model = reader.loaded()
    first, last = model.tokenizer.encode("").ids
    ids = np.union1d(np.arange(min(COMMON_TOKENS, counts.shape[1])), counts.indices).tolist()

    def read(blocks: list[list[int]]) -> Iterator[np.ndarray]:
        for block in blocks:
            yield model.means([[first, token, last] for token in block]).mean(1).half().numpy()

    table = torch.zeros(counts.shape[1], model.encoder.size)
    for part in in_parts(len(ids), 1024, "reading tokens"):
        [found] = ArrayCache("tokens").remember(reader.setup(), [ids[part]], read, np.float16)
        table[ids[part]] = torch.from_numpy(found).view(-1, table.shape[1]).float()
    table[ids] = (table[ids] - table[ids].mean(0)) / table[ids].std(0).clamp(min=1e-6)
    return table
