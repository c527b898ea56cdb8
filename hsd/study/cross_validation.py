"""The protocol of the benchmarking system: stratified folds over all rows of a corpus."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np

from hsd import samplers
from hsd.data import Corpus, cleaning
from hsd.errors import HsdError
from hsd.study.parameters import Parameters
from hsd.study.pretraining import Auxiliaries, Leakage
from hsd.study.rows import Rows
from hsd.study.runs import Run, columns, for_run


class CrossValidation:
    """Plans the runs. Near-duplicates share a fold, and each seed cuts the folds anew."""

    def __init__(self, corpora: Sequence[Corpus], parameters: Parameters) -> None:
        self.corpora, self.seed = corpora, parameters.seeds[0]
        self.rows: dict[Corpus, Rows] = {}
        self.folds = []
        self._leakage = Leakage(corpora, unlabelled_too=True)
        self._auxiliaries = Auxiliaries()
        for corpus in corpora:
            style = parameters.cleaning or ("long_text" if corpus.long_texts else "tweet")
            groups = [cleaning.duplicate_key(text) for text in corpus.frame()["text"]]
            rows = self.rows[corpus] = Rows(corpus.frame().assign(duplicate_key=groups), style)
            for seed in parameters.seeds:
                try:
                    cuts = samplers.folds(rows.labels, groups, parameters.folds, seed)
                except HsdError as error:
                    raise HsdError(f"{corpus.name}: {error}") from None
                for fold, (train, test) in enumerate(cuts):
                    self.folds.append((corpus, seed, fold, rows.take(train), rows.take(test)))

    def runs(
        self,
        name: str,
        model: Any,
        limit: int | Mapping[str, int] | None = None,
        context: Sequence[str] = (),
    ) -> Iterator[Run]:
        """Runs on the first `limit` folds of each corpus that has the `context` columns."""
        checkpoints: dict[str, Path] = {}
        for corpus, seed, fold, train, test in self.folds:
            most = limit.get(corpus.name) if isinstance(limit, Mapping) else limit
            if (most and fold >= most) or not set(context) <= set(train.frame):
                continue
            if context:
                train, test = (replace(rows, context=tuple(context)) for rows in (train, test))
            named = columns("cross_validation", name, model, corpus, seed=seed, fold=fold)
            sibling = self._leakage.guard(name, model, corpus)
            ready = self._for_run(model, corpus, seed)
            yield Run(named, ready, train, test, sibling, checkpoints=checkpoints)

    def transfer_runs(self, name: str, model: Any) -> Iterator[Run]:
        """Each corpus's train split against each one's test split, with no text in both.

        A corpus's first label is its hateful one, and the others become one.
        """
        for source, target in product(self.corpora, repeat=2):
            train, test = self._hate_or_not(source, "train"), self._hate_or_not(target, "test")
            shared = train.frame["duplicate_key"].isin(test.frame["duplicate_key"])
            named = columns("cross_validation", name, model, target, seed=self.seed)
            yield Run(
                named | {"variant": "transfer", "trained on": source.name},
                self._for_run(model, target, self.seed, definitions=False),
                train.take(np.flatnonzero(~shared)),
                test,
                self._leakage.guard(name, model, target),
            )

    def _hate_or_not(self, corpus: Corpus, split: str) -> Rows:
        rows = self.rows[corpus]
        frame = rows.frame[rows.frame["split"] == split]
        hateful = frame["label"] == next(iter(corpus.definitions))
        return replace(rows, frame=frame.assign(label=np.where(hateful, "hate", "other")))

    def _for_run(self, model: Any, corpus: Corpus, seed: int, definitions: bool = True) -> Any:
        model = self._auxiliaries.hand_to(model, corpus, self.rows[corpus].style)
        return for_run(model, corpus if definitions else None, seed)
