"""Learning from an auxiliary task too, after Rajamanickam et al. (2020).

    loss = 0.9 primary + 0.1 auxiliary

With S a shared encoder, and P and A those of the two tasks, the primary head reads:

    transfer         S(x), once S has been trained on the auxiliary task alone
    last_layer       S(x)
    hard             P(S(x))
    learned          w P(x) + (1 - w) A(x), where w is learned
    fixed            the same, with w = 1/2
    hard_control     P(x): hard without S
    learned_control  P(x): learned with A cut off

Nothing of the auxiliary task can reach a control's primary head, so its steps are left out there.
"""

from math import ceil
from typing import Any, ClassVar, Literal

import numpy as np
import pandas as pd
import torch
import torch.nn.functional as F
from pydantic import InstanceOf, NonNegativeInt
from torch import Tensor, nn

from hsd.data import Corpus
from hsd.errors import HsdError
from hsd.models.benchmark.neural.embeddings import Words
from hsd.models.benchmark.neural.sequence import Head, Pooling
from hsd.models.benchmark.neural.single_task import Neural
from hsd.models.estimator import Share, settings
from hsd.nn import hardware
from hsd.nn.training import Record, train

Sharing = Literal[
    "transfer", "last_layer", "hard", "learned", "fixed", "hard_control", "learned_control"
]


class TwoTasks(nn.Module):
    def __init__(self, model: MultiTask, size: int, classes: tuple[int, int]) -> None:
        super().__init__()
        sharing = model.sharing
        self.shared = model._stack(size) if sharing in ("transfer", "last_layer", "hard") else None
        own = sharing not in ("transfer", "last_layer")
        inputs = self.shared.size if self.shared else size
        self.own = nn.ModuleList(model._stack(inputs) for _ in range(2 * own))
        tops: Any = self.own or [self.shared] * 2
        self.heads = nn.ModuleList(map(Head, tops, [model.pooling] * 2, classes, strict=True))
        self.mixed = sharing in ("learned", "fixed")
        self.mix = nn.Parameter(torch.zeros(1, 2), requires_grad=sharing == "learned")
        if sharing == "learned":
            nn.init.xavier_uniform_(self.mix)

    def forward(self, states: Tensor, real: Tensor, task: int = 0) -> Tensor:
        """Task 0 is the primary one, and 1 the auxiliary."""
        if self.shared:
            states = self.shared(states, real)
        if self.mixed and task == 0:
            primary, auxiliary = (stack(states, real) for stack in self.own)
            states = self.primary_weight() * primary + (1 - self.primary_weight()) * auxiliary
        elif self.own:
            states = self.own[task](states, real)
        return self.heads[task](states, real)

    def primary_weight(self) -> Tensor:
        return self.mix[0].softmax(0)[0]


@settings
class MultiTask(Neural):
    """`auxiliary` is a corpus, and one with an `emotions` column is multi-label.

    In a study it can be a name or None, and the protocol hands over the corpus.

    A joint step of `history_` has the `auxiliary_loss`, and if encoders mix, the `primary_weight`.
    """

    takes_auxiliary: ClassVar[bool] = True

    sharing: Sharing = "learned"
    auxiliary: InstanceOf[Corpus] | str | None = None
    auxiliary_weight: Share = 0.1
    transfer_epochs: NonNegativeInt = 3
    pooling: Pooling = "attention"

    def curve(self) -> list[float]:
        return [record["primary_weight"] for record in self.history_ if "primary_weight" in record]

    def _fit_network(
        self, texts: list[Words], targets: np.ndarray, checked: np.ndarray, seed: int
    ) -> None:
        others, gold, multi_label = self._auxiliary_rows()
        size = self._fit_embeddings(texts + others, seed)
        with hardware.seeded(seed):
            network = TwoTasks(self, size, (targets.max() + 1, gold.shape[1]))
        self.network_ = network.to(hardware.device())

        def backward(rows: np.ndarray, weight: float = 1.0) -> Record:
            logits = self._run(lambda *batch: network(*batch, 1), [others[row] for row in rows])
            measure: Any = F.binary_cross_entropy_with_logits if multi_label else F.cross_entropy
            loss = measure(logits, gold[rows])
            (weight * loss).backward()
            return {"loss": loss.item()}

        def also(step: int) -> Record:
            record = {"auxiliary_loss": backward(batches[step], self.auxiliary_weight)["loss"]}
            return record | (
                {"primary_weight": network.primary_weight().item()} if network.mixed else {}
            )

        if self.sharing == "transfer":
            batches = self._batches(others, np.arange(len(others)), self.transfer_epochs, seed)
            train(
                {network: self.learning_rate}, batches, backward, seed=seed, method=self.optimizer
            )
            self._train(texts, targets, checked, seed)
        elif self.sharing.endswith("control"):
            self._train(texts, targets, checked, seed, 1 - self.auxiliary_weight)
        else:
            passes = self.epochs * ceil(len(texts) / len(others))
            batches = self._batches(others, np.arange(len(others)), passes, seed)
            self._train(texts, targets, checked, seed, 1 - self.auxiliary_weight, also)

    def _auxiliary_rows(self) -> tuple[list[Words], Tensor, bool]:
        """Its train split as words, their (texts, labels) indicators, and whether several hold."""
        if not isinstance(self.auxiliary, Corpus):
            name = self.auxiliary or "emotion"
            raise HsdError(f"MultiTask loads no corpus. Pass auxiliary=hsd.load_corpus({name!r}).")
        rows = self.auxiliary.frame("train")
        multi_label = "emotions" in rows
        table = (
            rows["emotions"].str.get_dummies(", ") if multi_label else pd.get_dummies(rows["label"])
        )
        table = table.drop(columns="", errors="ignore")
        gold = torch.tensor(table.to_numpy(np.float32), device=hardware.device())
        return self._words(rows["text"].tolist()), gold, multi_label
