"""Train the adapter: a text should lie nearest to the definition of its own label.

    loss = cross-entropy of softmax over labels of [ SCALE cos(text, definition) + log share ]

With each label's share of the task inside the softmax, the cosines need not carry it, and so they
suit a new task whose shares are different. The first stage learns from the corpora. The second
shrinks that back towards the published encoder, and mixes in everyday taxonomies.
"""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import pandas as pd
import torch
import torch.nn.functional as F
from torch import Tensor

from hsd.data import Corpus
from hsd.data.cleaning import tidy
from hsd.models.checkpoints import PRETRAINING_SEED as SEED
from hsd.models.definitions.adapter import everyday
from hsd.models.definitions.adapter.tasks import Task, tasks_of
from hsd.models.definitions.features import SCALE
from hsd.nn import hardware, hub, low_rank
from hsd.nn.encoder import Encoder
from hsd.nn.training import Record, shuffled_batches, train

RANK, LAYERS, MAX_LENGTH = 16, 8, 64
BATCH_SIZE, RATE = 48, 1e-3
OTHER_TASKS = 3  # a batch's texts are encoded once, and serve their main task and this many more
LABELS_PER_STEP = 8
SHRINK, SECOND_STEPS, SECOND_RATE = 0.8, 300, 3e-4  # every third of those steps is a corpus's


class AdapterTraining:
    def __init__(self, name: str, corpora: Sequence[Corpus]) -> None:
        self.encoder = Encoder(
            name, min(LAYERS, hub.model(name).config.num_hidden_layers), MAX_LENGTH
        )
        with hardware.seeded(SEED):
            low_rank.attach(self.encoder, RANK)
        self.names = [corpus.name for corpus in corpora]
        self.texts = [[tidy(text) for text in corpus.train[:]["text"]] for corpus in corpora]
        self.tasks = [[task for task in tasks_of(c) if task.shares.shape[1] > 1] for c in corpora]
        # An encoder's vectors share a large part, which would squeeze all cosines towards one.
        with torch.no_grad():
            sample = [text for own in self.texts for text in own[:: len(own) // 32 + 1]]
            self.centre = self._embed(sample).mean(0)

    def run(self, epochs: int, resume: Path | None) -> tuple[dict[str, Tensor], list[Record]]:
        history = self.first_stage(epochs, resume)
        history += self.second_stage(low_rank.weights(self.encoder))
        return low_rank.weights(self.encoder) | {"centre": self.centre.cpu()}, history

    def first_stage(self, epochs: int, resume: Path | None) -> list[Record]:
        batches = self._batches(epochs)
        return self._train(
            len(batches),
            lambda step, random: self._learn_corpus(*batches[step], random, True),
            RATE,
            resume,
        )

    def second_stage(self, first: dict[str, Tensor]) -> list[Record]:
        low_rank.restore(self.encoder, first, SHRINK)
        batches = self._batches(1)
        hateful = [
            texts[row]
            for texts, (main, *_) in zip(self.texts, self.tasks, strict=True)
            for row in main.shares.index[main.shares.get("hate", 0 * main.shares.iloc[:, 0]) == 1]
        ]

        def learn(step: int, random: np.random.Generator) -> Record:
            if step % 3 == 0:
                return self._learn_corpus(*batches[step // 3 % len(batches)], random, False)
            texts, task = everyday.draw(hateful, random)
            return {
                "loss": self._backward(texts, [(task, task.shares)], random),
                "corpus": "everyday",
            }

        return self._train(SECOND_STEPS, learn, SECOND_RATE)

    def _train(
        self,
        steps: int,
        learn: Callable[[int, np.random.Generator], Record],
        rate: float,
        resume: Path | None = None,
    ) -> list[Record]:
        return train(
            {self.encoder: rate},
            range(steps),
            lambda step: learn(step, np.random.default_rng([SEED, step])),
            seed=SEED,
            min_rate=0,
            resume=resume,
            title="training the adapter",
        )

    def _batches(self, epochs: int) -> list[tuple[int, np.ndarray]]:
        """Each is a corpus's number and some of its rows."""
        batches = [
            (source, rows)
            for source, own in enumerate(self.texts)
            for rows in shuffled_batches(len(own), BATCH_SIZE, epochs, SEED)
        ]
        return [batches[place] for place in np.random.default_rng(SEED).permutation(len(batches))]

    def _learn_corpus(
        self, source: int, rows: np.ndarray, random: np.random.Generator, rough: bool
    ) -> Record:
        main, *others = [task for task in self.tasks[source] if rough or not task.rough]
        asked = [main, *(others[i] for i in random.permutation(len(others))[:OTHER_TASKS])]
        tables = [(task, _shares(task, rows, random)) for task in asked]
        loss = self._backward([self.texts[source][row] for row in rows], tables, random)
        return {"loss": loss, "corpus": self.names[source]}

    def _backward(
        self, texts: list[str], tables: list[tuple[Task, pd.DataFrame]], random: np.random.Generator
    ) -> float:
        """Each table has a row of vote shares per text, all zero where it does not apply."""
        wordings = [task.labels[label].wording(random) for task, table in tables for label in table]
        vectors = F.normalize(self._embed(texts + wordings) - self.centre)
        posts, *definitions = vectors.split([len(texts), *(table.shape[1] for _, table in tables)])
        loss = vectors.sum() * 0
        for (task, table), meanings in zip(tables, definitions, strict=True):
            gold = posts.new_tensor(table.to_numpy(float))
            prior = posts.new_tensor(task.prior[table.columns].to_numpy(float)).log()
            loss = loss + F.cross_entropy(SCALE * posts @ meanings.T + prior, gold)
        loss.backward()
        return loss.item() / len(tables)

    def _embed(self, sentences: list[str]) -> Tensor:
        inputs = self.encoder.prepare(self.encoder.tokenize(sentences), cached=False)
        return self.encoder.layer_means(inputs, 1)[:, 0]


def _shares(task: Task, rows: np.ndarray, random: np.random.Generator) -> pd.DataFrame:
    """The task's table for `rows`, over a few of its labels."""
    table = task.shares.loc[task.shares.index.intersection(rows)]
    if table.shape[1] > LABELS_PER_STEP:
        present = np.flatnonzero(table.to_numpy().any(axis=0))
        table = table.iloc[:, random.permutation(present)[:LABELS_PER_STEP]]
    return table.reindex(rows).fillna(0)
