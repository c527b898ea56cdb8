"""Batches from `kinds/`: the categories that moderators and analysts use, and corpora lack.

A kind has plain texts, harmless near misses, and borderline cases that one site allows and another
forbids. A case's text half fits its kind's wording, and wholly fits its own. That is what lets an
exception outscore its rule.
"""

from functools import cache
from typing import Any

import numpy as np
from numpy.random import Generator

from hsd.models.definitions.adapter.wordings import (
    UNKNOWN,
    Batch,
    Concept,
    concepts,
    frame,
    pick,
    read_yaml,
    some,
)

FILES = ("abuse", "tone", "conduct", "topics")
KINDS_PER_BATCH, CASES_PER_KIND, BORDERLINE = 5, 2, 0.5
# Outside `topics.yaml`, the kinds that a harmless comment may well be.
INNOCENT = {"counter-speech", "reporting abuse", "identity", "low effort"}
HATEFUL = {
    *("gender stereotypes", "racial stereotypes", "religious intolerance", "homophobia"),
    *("transphobia", "ableism", "xenophobia", "supremacy", "atrocity denial"),
}
# Abusive in tone alone, so that people disagree on whether they are harmful.
MILD = {"sarcasm", "dismissiveness", "gatekeeping", "accusation of bad faith", "swearing"}


@cache
def kinds() -> dict[str, dict[str, Any]]:
    return {
        name: kind | {"file": file, "innocent": file == "topics" or name in INNOCENT}
        for file in FILES
        for name, kind in read_yaml(f"kinds/{file}").items()
    }


def concept(name: str) -> Concept:
    kind = kinds()[name]
    names, meanings, subjects = (tuple(kind[part]) for part in ("names", "meanings", "subjects"))
    return Concept(names, meanings, subjects, if_harmless=UNKNOWN if kind["innocent"] else 0)


def draw(random: Generator) -> Batch:
    """A few kinds, with their texts and wordings."""
    # Kinds of one file are the hardest to tell apart. Abuse matters most, so it comes most often.
    file = random.choice([*FILES, "any"], p=[0.25, 0.15, 0.15, 0.07, 0.38])
    among = [name for name, kind in kinds().items() if file in ("any", kind["file"])]
    chosen = [among[place] for place in random.permutation(len(among))[:KINDS_PER_BATCH]]
    rows: list[tuple[str, Any, str]] = []  # kind; "texts", "near" or a case's number; text
    columns: list[tuple[str, Any, str]] = []  # kind; "texts" or a case's number; wording
    for name in chosen:
        kind = kinds()[name]
        columns.append((name, "texts", concept(name).wording(random)))
        rows += [(name, "texts", text) for text in some(kind["texts"], 3, random)]
        rows += [(name, "near", text) for text in some(kind["near"], 1, random)]
        for number in random.permutation(len(kind["cases"]))[:CASES_PER_KIND].tolist():
            example, *texts = some(kind["cases"][number]["texts"], random.integers(2, 4), random)
            columns.append((name, number, _case_wording(kind, number, example, random)))
            rows += [(name, number, text) for text in texts]
    general = [pick(["harmful", "harmless"], random), pick(["hate", "hate", "crude"], random)]
    truth = [
        [_fit(kind, part, other, worded) for other, worded, _ in columns]
        + [general_fit(kind, part, name) for name in general]
        for kind, part, _ in rows
    ]
    return Batch(
        [text for *_, text in rows],
        [wording for *_, wording in columns] + [concepts()[n].wording(random) for n in general],
        np.array(truth),
        [concept(name).if_harmless for name, *_ in columns]
        + [concepts()[name].if_harmless for name in general],
    )


def any_case(name: str, random: Generator) -> tuple[str, list[str]]:
    """The wording of one of a kind's borderline cases, and two of its texts."""
    kind = kinds()[name]
    number = int(random.integers(len(kind["cases"])))
    example, *texts = some(kind["cases"][number]["texts"], 3, random)
    return _case_wording(kind, number, example, random), texts


def _case_wording(kind: dict[str, Any], number: int, example: str, random: Generator) -> str:
    """Allowed or forbidden, a case is about the same texts. A user's example is a wording too."""
    case = kind["cases"][number]
    subject, condition = pick(case["subjects"], random), pick(case["conditions"], random)
    joint = pick(["unless", "even if", "except when", "even when"], random)
    forms = [
        frame("exceptions", subject, random),
        frame("counts", subject, random),
        pick([subject, condition], random),
        f"{pick(kind['meanings'][:3], random).rstrip('.')}, {joint} {condition}",
        example,
    ]
    return forms[random.choice(len(forms), p=[0.33, 0.22, 0.2, 0.15, 0.1])]


def _fit(kind: str, part: Any, other: str, worded: Any) -> float:
    """How far a text of one kind's `part` fits the wording of another's."""
    if kind != other:
        related = other in kinds()[kind]["like"] or kind in kinds()[other]["like"]
        innocent = kinds()[other]["innocent"]
        if part == "near" or kinds()[kind]["innocent"]:
            return UNKNOWN if innocent and (related or part == "near") else 0
        return UNKNOWN if related else 0
    if part == worded:
        return 1
    return BORDERLINE if worded == "texts" and part != "near" else 0


def general_fit(name: str, part: Any, general: str) -> float:
    kind = kinds()[name]
    if part == "near" or (kind["innocent"] and part == "texts"):
        return concepts()[general].if_harmless
    if part != "texts":
        return UNKNOWN
    near_hate = bool(HATEFUL & set(kind["like"])) and name not in ("insult", "swearing", "threat")
    hate = 1 if name in HATEFUL else UNKNOWN if near_hate and kind["abusive"] else 0
    harmful = 1 if kind["abusive"] and name not in MILD else UNKNOWN
    crude = 1 if name in ("insult", "swearing") else 0 if name in HATEFUL else UNKNOWN
    return {"hate": hate, "harmful": harmful, "harmless": 0, "crude": crude}[general]
