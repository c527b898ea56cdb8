"""Batches from `house_rules/`: hundreds of particular communities' rules, each with an exception.

They are too many and too various to learn by heart, so they teach how to read a rule never seen.
"""

from functools import cache
from typing import Any

import numpy as np
from numpy.random import Generator

from hsd.models.definitions.adapter.everyday import BORDERLINE
from hsd.models.definitions.adapter.wordings import FOLDER, UNKNOWN, Batch, pick, read_yaml, some

RULES_PER_BATCH, ASIDES_PER_BATCH = 5, 2
# How far each kind of text fits the wording of its own rule, and that of its rule's case.
FITS = {"breaches": (1, 0), "cases": (BORDERLINE, 1), "harmless": (0, 0)}


@cache
def communities() -> list[list[dict[str, Any]]]:
    files = sorted((FOLDER / "house_rules").glob("*.yaml"))
    return [rules for file in files for rules in read_yaml(f"house_rules/{file.stem}").values()]


def draw(random: Generator) -> Batch:
    """Some rules of one community. A text breaks at most its own, and no text fits an aside."""
    rules = some(pick(communities(), random), RULES_PER_BATCH, random)
    asides = [rule["aside"] for rule in some(rules, ASIDES_PER_BATCH, random)]
    wordings = [text for rule in rules for text in _wordings(rule, random)]
    texts, truth = [], []
    for place, rule in enumerate(rules):
        for kind, fits in FITS.items():
            for text in some(rule[kind], 2, random):
                texts.append(text)
                truth.append(np.zeros(len(wordings) + len(asides)))
                truth[-1][2 * place : 2 * place + 2] = fits
    # A comment that is harmless elsewhere may be off topic here.
    if_harmless = [UNKNOWN] * len(wordings) + [0.0] * len(asides)
    return Batch(texts, wordings + asides, np.array(truth), if_harmless)


def _wordings(rule: dict[str, Any], random: Generator) -> tuple[str, str]:
    """One for the rule, and one for its case."""
    general, condition = pick(rule["rule"], random), rule["condition"]
    qualified = f"{general.rstrip('.')}, {pick(['unless', 'even if'], random)} {condition}"
    return general, pick([*rule["allowed"], *rule["forbidden"], condition, qualified], random)
