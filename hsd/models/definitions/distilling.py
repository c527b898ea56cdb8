"""Teach static token embeddings to predict as a fitted DefinitionClassifier does.

A token's embedding is a small network's reading of what the teacher's encoder makes of that token
alone, plus a correction of its own. So a token that no text had still gets a sensible one.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
import torch.nn.functional as F
from tokenizers import Tokenizer
from torch import Tensor, nn

from hsd import metrics
from hsd.cache import ArrayCache, digest
from hsd.models.definitions.features import adapted, fingerprints
from hsd.nn import hardware, hub
from hsd.nn.layers import dropout
from hsd.nn.training import Record, shuffled_batches, train
from hsd.progress import in_parts

if TYPE_CHECKING:
    from hsd.models.definitions.classifier import DefinitionClassifier
    from hsd.models.definitions.fast import FastClassifier

SIZE, STEPS, BATCH_SIZE, RATE = 64, 1200, 128, 3e-3
COMMON_TOKENS = 32_768  # a larger vocabulary's other tokens are read only if a text has them


class Student(nn.Module):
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
    fast: "FastClassifier",
    teacher: "DefinitionClassifier",
    texts: list[str],
    known: np.ndarray,
    seed: int,
) -> float:
    """Give `fast` its arrays, and return its macro F1 against the teacher on held-out texts.

    `known` has each text's class number, or -1. The labelled texts come first.
    """
    fast.tokenizer_ = Tokenizer.from_str(
        hub.tokenizer(str(teacher.encoder)).backend_tokenizer.to_str()
    )
    fast.tokenizer_.no_truncation()
    fast.tokenizer_.no_padding()
    fast.discount_ = teacher.shares_**teacher.class_balance
    # The student learns the probabilities that the teacher decides by, where rare classes count.
    wanted = F.normalize(torch.from_numpy(teacher.predict_proba(texts) / fast.discount_).float(), 1)
    decided, labelled = wanted.argmax(1).numpy(), np.flatnonzero(known >= 0)
    wanted[labelled] = (wanted[labelled] + torch.eye(wanted.shape[1])[known[labelled]]) / 2
    words, tokens = fast.split(texts)
    counts = words @ tokens
    counts = counts.multiply(1 / counts.sum(axis=1)).tocsr().astype(np.float32)
    with hardware.seeded(seed):
        student = Student(_tokens_alone(teacher, counts), wanted.shape[1]).to(hardware.device())

    def backward(rows: np.ndarray) -> Record:
        part = counts[rows]
        inputs = (part.indices.astype(int), part.data, part.indptr[:-1].astype(int))
        logits = student(*(torch.from_numpy(array).to(hardware.device()) for array in inputs))
        loss = F.cross_entropy(logits, wanted[rows].to(logits.device))
        loss.backward()
        return {"loss": loss.item()}

    taught = len(texts) - len(texts) // 10
    epochs = int(np.clip(STEPS * BATCH_SIZE // taught, 3, 20))
    batches = shuffled_batches(taught, BATCH_SIZE, epochs, seed)
    train({student: RATE}, batches, backward, seed=seed, min_rate=0, title="distilling")
    with torch.no_grad():
        fast.table_ = (
            student.embed(torch.arange(counts.shape[1], device=hardware.device())).cpu().numpy()
        )
        fast.weights_, fast.bias_ = (
            w.detach().cpu().numpy() for w in (student.out.weight.T, student.out.bias)
        )
    return metrics.scores(teacher.classes_[decided[taught:]], fast.predict(texts[taught:]))[
        "f1_macro"
    ]


def _tokens_alone(teacher: "DefinitionClassifier", counts: Any) -> Tensor:
    """(vocabulary, hidden), standardised. Blocks of tokens are cached for the next model."""
    model = adapted(str(teacher.encoder), teacher.checkpoint_file)
    first, last = model.encoder.tokenize([""])[0]
    ids = np.union1d(np.arange(min(COMMON_TOKENS, counts.shape[1])), counts.indices).tolist()
    store = ArrayCache("tokens")
    weights = fingerprints(str(teacher.encoder), teacher.checkpoint_file)

    def read(blocks: list[list[int]]) -> Iterator[np.ndarray]:
        for block in blocks:
            means = model.means([[first, token, last] for token in block]).mean(1)
            yield means.half().cpu().numpy()

    table = torch.zeros(counts.shape[1], model.encoder.size)
    for part in in_parts(len(ids), 1024, "reading tokens"):
        key = digest(weights, ids[part])
        found = store.remember({key: ids[part]}, read)
        table[ids[part]] = (
            torch.frombuffer(bytearray(found[key]), dtype=torch.half)
            .view(-1, table.shape[1])
            .float()
        )
    table[ids] = (table[ids] - table[ids].mean(0)) / table[ids].std(0).clamp(min=1e-6)
    return table
