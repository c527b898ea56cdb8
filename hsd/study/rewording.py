"""Definitions that are wrong on purpose, to find out whether a method reads them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from hsd.cache import digest
from hsd.files.definitions import read_definitions
from hsd.study.pretraining import Pretraining
from hsd.study.runs import Run

Reword = Callable[[Mapping[Any, str]], dict[Any, str]]

FILLER = (
    "river spoon window cloud pencil garden bridge lemon carpet ladder winter bottle "
    "meadow button engine basket candle mirror valley pillow ticket marble kettle harbour"
)


def shuffled(definitions: Mapping[Any, str]) -> dict[Any, str]:
    """Each label has the next label's definition.

    >>> shuffled({"rude": "It insults.", "fine": "It is polite."})
    {'rude': 'It is polite.', 'fine': 'It insults.'}
    """
    first, *rest = definitions.values()
    return dict(zip(definitions, [*rest, first], strict=True))


def meaningless(definitions: Mapping[Any, str]) -> dict[Any, str]:
    """Each definition becomes as many random nouns, which tell labels apart and say nothing."""

    def nouns(definition: str) -> str:
        random = np.random.default_rng(int(digest(definition), 16))
        return " ".join(random.choice(FILLER.split(), len(definition.split())))

    return {label: nouns(definition) for label, definition in definitions.items()}


def reworded(run: Run, reword: Reword, pretraining: Pretraining | None = None) -> Run:
    """The run with other definitions, and with any `pretraining` in place of its own."""
    given = run.model.definitions
    definitions = given if isinstance(given, Mapping) else read_definitions(given)
    run.model.set_params(definitions=reword(definitions))
    if run.pretraining and pretraining:
        run.pretraining = pretraining
    return run


def reworded_corpora(pretraining: Pretraining, reword: Reword) -> Pretraining:
    samples = pretraining.samples
    return Pretraining(
        [(replace(own, definitions=reword(own.definitions)), rows) for own, rows in samples]
    )
