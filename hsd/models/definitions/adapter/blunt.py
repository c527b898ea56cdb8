"""Batches from `blunt.yaml`. Corpora have too few plain threats for a model to learn them."""

import re
from functools import cache
from itertools import product

import numpy as np
from numpy.random import Generator

from hsd.data.cleaning import duplicate_key
from hsd.models.definitions.adapter import everyday
from hsd.models.definitions.adapter.wordings import UNKNOWN, Batch, concepts, pick, read_yaml, some

OTHER_KINDS, TEXTS_PER_KIND = 4, 3
GENERAL = ("harmful", "harmless", "hate")


def draw(random: Generator, multilingual: bool) -> Batch:
    """Threats and a few other kinds. Each comes with a borderline case, which must stay one."""
    written = read_yaml("blunt")
    names = ["threat", *some([name for name in written if name != "threat"], OTHER_KINDS, random)]
    asked = [*map(everyday.concept, names), *(concepts()[name] for name in GENERAL)]
    cases = [everyday.any_case(name, random) for name in names]
    texts, truth = [], []
    for name, (_, borderline) in zip(names, cases, strict=True):
        fits = np.array([_fit(name, other) for other in names])
        is_own, nothing = np.array(names) == name, np.zeros(len(names))
        for part in ["texts", "near"] * TEXTS_PER_KIND:
            abroad = multilingual and random.random() < 0.6
            own = written[name].get("elsewhere", written[name]) if abroad else written[name]
            texts.append(_filled(pick(own[part], random), random))
            general = [everyday.general_fit(name, part, concept) for concept in GENERAL]
            truth.append([*(fits if part == "texts" else nothing), *general, *nothing])
        texts += borderline
        unknown = [UNKNOWN] * len(GENERAL)
        truth += [[*fits * everyday.BORDERLINE, *unknown, *is_own]] * len(borderline)
    wordings = [concept.wording(random) for concept in asked] + [wording for wording, _ in cases]
    if_harmless = [concept.if_harmless for concept in asked] + [0] * len(cases)
    return Batch(texts, wordings, np.array(truth), if_harmless)


def _fit(name: str, other: str) -> float:
    return 1 if other == name else UNKNOWN if other in read_yaml("blunt")[name]["also"] else 0


def _filled(template: str, random: Generator) -> str:
    text = pick(texts_of(template), random)
    # A full stop and a capital letter must not make a threat harmless.
    return pick([text, text, text.lower()], random) + pick([".", ".", "", "!"], random)


@cache
def texts_of(template: str) -> list[str]:
    """Every way to fill its slots, but for those that a held-out corpus has too."""
    slots = [part.split("|") for part in re.split(r"[{}]", template)]
    held_out = set(map(duplicate_key, read_yaml("blunt_held_out")["texts"]))
    return [text for text in map("".join, product(*slots)) if duplicate_key(text) not in held_out]
