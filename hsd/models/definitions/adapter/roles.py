"""Sentences of definitions, each with its role, from which the adapter learns to read a rule."""

from numpy.random import Generator

from hsd.models.definitions.adapter.everyday import kinds
from hsd.models.definitions.adapter.house_rules import communities
from hsd.models.definitions.adapter.wordings import capitalised, concepts, frame, pick, read_yaml
from hsd.models.definitions.parts import ROLES

ABSENCES = (
    "It is not {}.",
    "The text contains no {}.",
    "Anything that is not {}.",
    "The post shows no sign of {}.",
    "It is free of {}.",
    "Everything else, with no {} in it.",
)
ABSENT_ATTACKS = (
    "It does not attack {}.",
    "The text has nothing bad to say of {}.",
    "The post shows no hostility to {}, and demeans nobody.",
)


def draw(random: Generator) -> tuple[str, int]:
    """A sentence, and its role's place in ROLES."""
    frames, kind = read_yaml("frames"), pick(list(kinds().values()), random)
    subject = pick(pick([kind, *kind["cases"]], random)["subjects"], random)
    general = [concept for concept in concepts().values() if not concept.if_harmless]
    harmless = [concept for concept in concepts().values() if concept.if_harmless]
    group = pick(pick(list(read_yaml("targets").values()), random)["names"], random)
    choices = [
        (0.2, "counts", frame("counts", subject, random)),
        (0.07, "counts", pick(frames["whole counts"], random)),
        (0.13, "counts", pick(kind["meanings"], random)),
        (0.04, "counts", pick(pick(general, random).meanings, random).partition(". ")[0]),
        (0.02, "counts", capitalised(subject)),
        (0.24, "exception", frame("exceptions", subject, random)),
        (0.09, "exception", pick(frames["whole exceptions"], random)),
        (0.1, "ignored", pick(frames["asides"] + frames["other languages"]["asides"], random)),
        (0.07, "catch-all", pick(pick(harmless, random).meanings, random)),
        (0.025, "catch-all", pick(ABSENCES, random).format(pick(kind["names"], random))),
        (0.015, "catch-all", pick(ABSENT_ATTACKS, random).format(group)),
    ]
    _, role, sentence = choices[random.choice(len(choices), p=[share for share, *_ in choices])]
    return _placed(sentence, random), ROLES.index(role)


def draw_widely(random: Generator) -> tuple[str, int]:
    """As `draw`, but more often than not from a community's own rules."""
    if random.random() < 0.4:
        return draw(random)
    rule = pick(pick(communities(), random), random)
    choices = [
        *(("counts", sentence) for sentence in rule["rule"] + rule["forbidden"]),
        *(("exception", sentence) for sentence in rule["allowed"]),
        ("ignored", rule["aside"]),
    ]
    role, sentence = pick(choices, random)
    return _placed(sentence, random), ROLES.index(role)


def _placed(sentence: str, random: Generator) -> str:
    """Now and then, as it would stand after "but", or in a list."""
    return sentence[:1].lower() + sentence[1:].rstrip(".") if random.random() < 0.25 else sentence
