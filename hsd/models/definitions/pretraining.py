"""Train the adapter: a text should lie nearest to the definition of its own label.

    loss = cross-entropy of softmax over labels of [ SCALE cos(text, definition) + log share ]

With each label's share of the task inside the softmax, the cosines need not carry it, and so they
suit a new task whose shares are different.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
import torch.nn.functional as F
from torch import Tensor

from hsd.data import Corpus
from hsd.models import hardware
from hsd.models.definitions import adapter
from hsd.models.definitions.features import SCALE, tidy
from hsd.models.definitions.tasks import Task, tasks_of
from hsd.models.encoder import Encoder
from hsd.models.training import Record, shuffled_batches, train

RANK, LAYERS, MAX_LENGTH = 16, 8, 64
BATCH_SIZE, RATE = 48, 5e-4
TASKS_PER_STEP = 4  # a batch's texts are encoded once, and serve this many of their tasks
LABELS_PER_STEP = 8


def train_adapter(
    name: str, depth: int, corpora: Sequence[Corpus], epochs: int, seed: int, resume: Path
) -> tuple[dict[str, Tensor], list[Record]]:
    encoder = Encoder(name, min(LAYERS, depth), MAX_LENGTH)
    with hardware.seeded(seed):
        adapter.attach(encoder, RANK)
    texts = [[tidy(text) for text in corpus.train[:]["text"]] for corpus in corpora]
    tasks = [[task for task in tasks_of(corpus) if task.shares.shape[1] > 1] for corpus in corpora]
    priors = {id(task): task.shares.mean() for own in tasks for task in own}
    batches = [
        (source, rows)
        for source, own in enumerate(texts)
        for rows in shuffled_batches(len(own), BATCH_SIZE, epochs, seed)
    ]
    order = np.random.default_rng(seed).permutation(len(batches))

    def embed(sentences: list[str]) -> Tensor:
        inputs = encoder.prepare(encoder.tokenize(sentences), cached=False)
        return F.normalize(encoder.layer_means(inputs, 1)[:, 0])

    def backward(step: int) -> Record:
        source, rows = batches[order[step]]
        random = np.random.default_rng([seed, step])
        asked = [tasks[source][i] for i in random.permutation(len(tasks[source]))[:TASKS_PER_STEP]]
        tables = [(task, _shares(task, rows, random)) for task in asked]
        wordings = [t.labels[label].wording(random) for t, table in tables for label in table]
        vectors = embed([texts[source][row] for row in rows] + wordings)
        posts, *definitions = vectors.split([len(rows), *(table.shape[1] for _, table in tables)])
        loss = vectors.sum() * 0
        for (task, table), meanings in zip(tables, definitions, strict=True):
            gold = posts.new_tensor(table.reindex(rows).fillna(0).to_numpy(float))
            prior = posts.new_tensor(priors[id(task)][table.columns].to_numpy(float)).log()
            loss = loss + F.cross_entropy(SCALE * posts @ meanings.T + prior, gold)
        loss.backward()
        return {"loss": loss.item() / len(asked), "corpus": corpora[source].name}

    history = train(
        {encoder: RATE},
        range(len(batches)),
        backward,
        seed=seed,
        min_rate=0,
        resume=resume,
        title="training the adapter",
    )
    return adapter.weights(encoder), history


def _shares(task: Task, rows: np.ndarray, random: np.random.Generator) -> pd.DataFrame:
    """The task's table for those of `rows` that it covers, over a few of its labels."""
    table = task.shares.loc[task.shares.index.intersection(rows)]
    if table.shape[1] > LABELS_PER_STEP:
        present = np.flatnonzero(table.to_numpy().any(axis=0))
        table = table.iloc[:, random.permutation(present)[:LABELS_PER_STEP]]
    return table
