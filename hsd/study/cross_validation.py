"""The protocol of the benchmarking system: stratified folds over all rows of a corpus."""

from collections.abc import Iterator, Sequence
from typing import Any

from hsd import samplers
from hsd.data import Corpus, cleaning
from hsd.errors import HsdError
from hsd.study.parameters import Parameters
from hsd.study.runs import Rows, Run, columns, for_run, refuse_seen


class CrossValidation:
    """Plans the runs. Near-duplicates share a fold, and each seed cuts the folds anew."""

    def __init__(self, corpora: Sequence[Corpus], parameters: Parameters) -> None:
        self.folds = []
        for corpus in corpora:
            style = parameters.cleaning or ("long_text" if corpus.long_texts else "tweet")
            rows = Rows(corpus.frame(), style)
            groups = [cleaning.duplicate_key(text) for text in rows.frame["text"]]
            for seed in parameters.seeds:
                try:
                    cuts = samplers.folds(rows.labels, groups, parameters.folds, seed)
                except HsdError as error:
                    raise HsdError(f"{corpus.name}: {error}") from None
                for fold, (train, test) in enumerate(cuts):
                    self.folds.append((corpus, seed, fold, rows.take(train), rows.take(test)))

    def runs(self, name: str, model: Any) -> Iterator[Run]:
        for corpus, seed, fold, train, test in self.folds:
            refuse_seen(name, model, corpus, unlabelled_too=True)
            named = columns("cross_validation", name, model, corpus, seed=seed, fold=fold)
            yield Run(named, for_run(model, corpus, seed), train, test)
