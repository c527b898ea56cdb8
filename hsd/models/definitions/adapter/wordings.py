"""The many ways in which a label may be worded, and a batch of texts to set against them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import yaml
from numpy.random import Generator

FOLDER = Path(__file__).parent
UNKNOWN = np.nan
TARGET_MEANINGS = (
    "The text attacks {}.",
    "Abuse of {}.",
    "Hostility towards {}.",
    "It demeans or stereotypes {}.",
    "Prejudice against {}, whether open or implied.",
    "No hateful remarks about {}.",
    "The post shows contempt for {}, or uses a slur for them.",
)


@dataclass(frozen=True)
class Concept:
    """Something that a text may be. `if_harmless` is how far a harmless text is one."""

    names: tuple[str, ...]
    meanings: tuple[str, ...]
    subjects: tuple[str, ...] = ()  # noun phrases, for the frames of `frames.yaml`
    if_harmless: float = 0.0

    def wording(self, random: Generator) -> str:
        name, meaning = pick(self.names, random), pick(self.meanings, random)
        framed = frame("counts", pick(self.subjects, random), random) if self.subjects else meaning
        forms = [name, meaning, f"{name}: {meaning}", framed]
        return forms[random.choice(len(forms), p=[0.1, 0.55, 0.15, 0.2])]


class Batch(NamedTuple):
    """`truth` is (texts, wordings): how far each wording fits each text, or UNKNOWN."""

    texts: list[str]
    wordings: list[str]
    truth: np.ndarray
    if_harmless: list[float]


@cache
def concepts() -> dict[str, Concept]:
    """What the corpora's labels mean, and an "attacks X" for each group in `targets.yaml`."""
    general = {
        name: Concept(tuple(own["names"]), tuple(own["meanings"]), (), own.get("if_harmless", 0))
        for name, own in read_yaml("wordings").items()
    }
    attacks = {
        f"attacks {name}": Concept(
            tuple(own["prejudice"]),
            tuple(form.format(group) for form in TARGET_MEANINGS for group in own["names"]),
            tuple(own["prejudice"]),
        )
        for name, own in read_yaml("targets").items()
    }
    return general | attacks


def frame(role: str, subject: str, random: Generator) -> str:
    """A sentence that says that `subject` counts, or that it is among the exceptions."""
    frames = read_yaml("frames")
    among = frames["other languages"] if random.random() < 0.05 else frames
    return capitalised(pick(among[role], random).format(subject))


def capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def pick(items: Any, random: Generator) -> Any:
    return items[random.integers(len(items))]


def some(items: list[Any], count: Any, random: Generator) -> list[Any]:
    return [items[place] for place in random.permutation(len(items))[:count]]


@cache
def read_yaml(name: str) -> dict[str, Any]:
    return yaml.safe_load((FOLDER / f"{name}.yaml").read_bytes())
