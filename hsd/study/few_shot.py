"""The protocol of Define Your Terms: pretrain elsewhere, fit on K rows per class, then test."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from hsd import samplers
from hsd.data import Corpus
from hsd.errors import HsdError
from hsd.study.members import declared
from hsd.study.parameters import Parameters
from hsd.study.pretraining import Auxiliaries, Leakage, Pretraining
from hsd.study.rows import Rows
from hsd.study.runs import Run, columns, for_run

SUBSET_SEED = 0


class FewShot:
    """Plans the runs. Every method gets the same draws, test rows and pretraining rows."""

    def __init__(
        self, held_out: Sequence[Corpus], training: Sequence[Corpus], parameters: Parameters
    ) -> None:
        if both := {c.name for c in held_out} & {c.name for c in training}:
            raise HsdError(f"{', '.join(sorted(both))} cannot be both pretrained on and held out.")
        self.held_out, self.training, self.parameters = held_out, training, parameters
        self.style = parameters.cleaning or "define_your_terms"
        self.train = {c.name: Rows(c.frame("train"), self.style) for c in held_out}
        self.test = {corpus.name: self._test_rows(corpus) for corpus in held_out}
        self._own_texts = {c.name: Pretraining([(c, self.train[c.name])]) for c in held_out}
        self._leakage = Leakage(held_out, unlabelled_too=False)
        self._auxiliaries = Auxiliaries()
        self._draws: dict[tuple[str, int, int, int], Rows] = {}

    def runs(
        self,
        name: str,
        model: Any,
        ks: Sequence[int],
        grid: Mapping[str, list[Any]],
        pool: bool = False,
    ) -> Iterator[Run]:
        """With `pool`, the rest of the train split comes too, with no labels."""
        settings = self.parameters
        on_validation = settings.score_on == "validation"
        if grid and on_validation:
            raise HsdError("Settings chosen on the validation rows cannot be scored on them too.")
        checkpoints: dict[str, Path] = {}
        for corpus in self.held_out:
            sibling = self._leakage.guard(name, model, corpus)
            supplied = self._auxiliaries.hand_to(model, corpus, self.style)
            for seed in settings.seeds:
                for k in ks:
                    further = None
                    if grid or on_validation:
                        further = self.draw(corpus, settings.validation_shots, seed, skip=k)
                    yield Run(
                        columns("few_shot", name, model, corpus, k=k, seed=seed),
                        for_run(supplied, corpus, seed),
                        train=self.draw(corpus, k, seed),
                        test=further if further and on_validation else self.test[corpus.name],
                        pretraining=sibling or self.pretraining(model, corpus),
                        pool=self._rest(corpus, [self.draw(corpus, k, seed), further])
                        if pool
                        else None,
                        validation=further if grid else None,
                        grid=grid,
                        checkpoints=checkpoints,
                    )

    def draw(self, corpus: Corpus, k: int, seed: int, skip: int = 0) -> Rows:
        key, rows = (corpus.name, k, seed, skip), self.train[corpus.name]
        if key not in self._draws:
            try:
                self._draws[key] = rows.take(samplers.k_shot(rows.labels, k, seed, skip))
            except HsdError as error:
                raise HsdError(f"{corpus.name}: {error}") from None
        return self._draws[key]

    def pretraining(self, model: Any, corpus: Corpus) -> Pretraining | None:
        """What `model` pretrains on, unless it has no such stage or brings its own checkpoint."""
        source = declared(model).pretrains_on
        if not source or declared(model).checkpoint_file:
            return None
        return self._own_texts[corpus.name] if source == "own texts" else self.other_corpora

    @cached_property
    def other_corpora(self) -> Pretraining:
        if not self.training:
            raise HsdError("This method pretrains, so the study must list training_corpora.")
        sized = [(c, self.parameters.training_corpora.get(c.name)) for c in self.training]
        return Pretraining.sample(sized, self.held_out, self.style)

    def _rest(self, corpus: Corpus, drawn: Sequence[Rows | None]) -> Rows:
        rows = self.train[corpus.name]
        used = [name for part in drawn if part for name in part.frame["id"]]
        return rows.take(np.flatnonzero(~rows.frame["id"].isin(used)))

    def _test_rows(self, corpus: Corpus) -> Rows:
        rows, size = Rows(corpus.frame("test"), self.style), self.parameters.test_size
        if rows.frame.empty:
            raise HsdError(f"{corpus.name} has no test rows.")
        size = size.get(corpus.name) if isinstance(size, dict) else size
        return (
            rows.take(samplers.stratified_subset(rows.labels, size, SUBSET_SEED)) if size else rows
        )
