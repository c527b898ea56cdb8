"""Read a definition part by part: what counts, what is an exception, and what describes no text.

One vector for a whole paragraph would take "X is allowed" for "X".
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import torch
import torch.nn.functional as F

from hsd.errors import HsdError
from hsd.files.definitions import Rule
from hsd.models.definitions.features import Reader

COUNTS, EXCEPTION, IGNORED, CATCH_ALL = ROLES = ("counts", "exception", "ignored", "catch-all")
EXAMPLE, COUNTER_EXAMPLE = "example", "counter-example"

SENTENCE_END = re.compile(
    r"(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?<=[.!?;])[\"”')]?\s+|(?<=[。；])|\s*\n\s*(?:[-*•]\s+)?"  # noqa: RUF001
)
BRACKETS = re.compile(r"\s*\(([^()]+)\)")
# What follows these has the opposite role to what they qualify.
OPPOSITE = (
    r"unless|except(?: for| when| where| if)?|excepting|other than|apart from|aside from|excluding"
    r"|save (?:for|when|where)|barring|with the exception of|(?:but|though) not(?: when| if)?"
    r"|es sei denn|außer|sauf|à moins que|salvo|excepto|a menos que|exceto|tranne|behalve|tenzij"
)
# What follows these has the same role, and makes sense only beside what they qualify.
SAME = (
    r"(?:not )?even(?= (?:if|when|where|though|as|in|for|to)\b)"
    r"|(?<=[,(—–] )(?:not )?even|(?<=\()even"
    r"|including|whether or not|regardless of|and (?:that|this) (?:includes|goes for|means)"
    r"|(?<=, )and (?:so|nor|neither) (?:is|are|do|does)"
)
# As in "No pets, guide dogs excepted".
AFTERTHOUGHT = re.compile(
    r"(.+?)\s*[,(]\s*([^,()]+) (?:(excepted|excluded|aside)|included)\)?\.?", re.S
)
QUALIFIER = re.compile(rf"[\s,(—–-]*\b(?:(?P<opposite>{OPPOSITE})|{SAME})\b[\s,]*", re.I)
QUALIFIER_END = re.compile(
    r"\)|[,—–] ?(?=(?:is|are|will|gets?|must|may|counts?|breaks?|belongs?)\b)"
)
# What follows these is a statement of its own.
TURN = re.compile(
    r"(?:,|\s[—–-]{1,2}|—)\s*(?:but|though|although|whereas|while|yet|however,?|aber|mais|pero)\s"
    r"(?!not\b)|\s[—–-]{1,2}\s|—|:\s(?=otherwise)|\sbut\s(?!not\b)(?=(?:\S+\s){1,6}(?:is|are|isn't|aren't)\b)",
    re.I,
)
STATEMENT = re.compile(
    r"\b(?:is|are|isn't|aren't|counts?|don't|doesn't|fine|ok|okay|allowed)\b", re.I
)


class Part(NamedTuple):
    text: str
    role: str


class Clause(NamedTuple):
    """A statement, and any phrase that qualifies it, such as "unless it is a quotation"."""

    statement: str
    qualifier: str = ""
    is_opposite: bool = False
    whole: str = ""


def read_parts(rules: Mapping[Any, Rule], reader: Reader, one_label: bool) -> list[list[Part]]:
    """Each rule's parts. With `one_label` for each text, one rule may be the catch-all."""
    definitions = [rule.definition for rule in rules.values()]
    if reader.extra("roles.weight") is None:
        found = [[Part(definition, COUNTS)] for definition in definitions]
    else:
        found = [_parts(definition, reader) for definition in definitions]
        chances = _role_chances(definitions, reader)[:, ROLES.index(CATCH_ALL)]
        place = int(chances.argmax())
        if one_label and chances[place] > 0.5 and not list(rules.values())[place].counts:
            found[place] = [Part(definitions[place], CATCH_ALL)]
    return [
        _corrected(label, parts, rules[label]) for label, parts in zip(rules, found, strict=True)
    ]


def clauses(definition: str) -> Iterator[Clause]:
    """
    >>> [clause[:3] for clause in clauses("No insults, unless they are mild. Be brief.")]
    [('No insults', 'they are mild', True), ('Be brief.', '', False)]
    """
    for sentence in SENTENCE_END.split(definition):
        asides = [
            found
            for found in BRACKETS.finditer(sentence)
            if STATEMENT.search(found[1]) and not QUALIFIER.match(found[1])
        ]
        for aside in asides:
            sentence = sentence.replace(aside[0], "")
        for statement in (*_statements(sentence), *(aside[1] for aside in asides)):
            if re.search(r"\w", statement):
                yield _qualified(statement.strip(" ,;"))


def _statements(sentence: str) -> list[str]:
    """A dash before "unless" or "even if" starts no new statement."""
    for turn in TURN.finditer(sentence):
        before, after = sentence[: turn.start()], sentence[turn.end() :]
        if not QUALIFIER.match(after) and not QUALIFIER.search(before):
            return [before, *_statements(after)]
    return [sentence]


def _qualified(sentence: str) -> Clause:
    if found := AFTERTHOUGHT.fullmatch(sentence):
        return Clause(found[1], found[2], bool(found[3]), sentence)
    if not (joint := QUALIFIER.search(sentence)):
        return Clause(sentence)
    before, after = sentence[: joint.start()], sentence[joint.end() :]
    if not before:  # "Unless it is a quotation, do not swear."
        qualifier, _, statement = after.partition(", ")
    else:  # "Swearing, unless it is a quotation, is removed."
        qualifier, *rest = QUALIFIER_END.split(after, maxsplit=1)
        statement = " ".join([before, *rest]).strip()
    if not (re.search(r"\w", statement) and re.search(r"\w", qualifier)):
        return Clause(sentence)
    return Clause(
        " ".join(statement.split()), qualifier.strip(" ,."), bool(joint["opposite"]), sentence
    )


def _parts(definition: str, reader: Reader) -> list[Part]:
    found = list(clauses(definition)) or [Clause(definition)]
    chances = _role_chances([clause.statement for clause in found], reader)
    roles = [ROLES[place] for place in chances.argmax(1)]
    # A sentence on what a text lacks, such as "It attacks no group", is like no text in particular.
    roles = [IGNORED if role == CATCH_ALL else role for role in roles]
    parts = []
    for clause, role in zip(found, roles, strict=True):
        parts.append(Part(clause.statement, role))
        if clause.is_opposite and role != EXCEPTION:
            parts[-1:] = [Part(clause.statement, COUNTS), Part(clause.qualifier, EXCEPTION)]
        elif clause.qualifier and role != IGNORED:
            parts.append(Part(clause.whole, COUNTS if clause.is_opposite else role))
    if all(part.role != COUNTS for part in parts):  # a rule is about something
        likeliest = found[chances[:, ROLES.index(COUNTS)].argmax()].statement
        parts = [Part(text, COUNTS if text == likeliest else role) for text, role in parts]
    return parts


def _role_chances(sentences: list[str], reader: Reader) -> torch.Tensor:
    """(sentences, roles)"""
    vectors = torch.from_numpy(reader.features(sentences)[0]).float()
    weight, bias = reader.extra("roles.weight"), reader.extra("roles.bias")
    assert weight is not None
    return F.linear(F.normalize(vectors, dim=2).flatten(1), weight, bias).softmax(1)


def _corrected(label: Any, parts: list[Part], rule: Rule) -> list[Part]:
    """What the user lists replaces the parts that it contains, and is added if there are none."""
    listed = {COUNTS: rule.counts, EXCEPTION: rule.exceptions, IGNORED: rule.ignored}
    corrections = [Part(text, role) for role, texts in listed.items() for text in texts]
    kept = [p for p in parts if not any(_words(p.text) in _words(c.text) for c in corrections)]
    for text in rule.ignored:
        if not any(_words(part.text) in _words(text) for part in parts):
            raise HsdError(f"The definition of {label!r} has no part {text!r} to ignore.")
    parts = [
        *kept,
        *corrections,
        *(Part(text, EXAMPLE) for text in rule.examples),
        *(Part(text, COUNTER_EXAMPLE) for text in rule.counter_examples),
    ]
    if not {part.role for part in parts} & {COUNTS, EXAMPLE, CATCH_ALL}:
        raise HsdError(f"Nothing is left of the definition of {label!r} that says what counts.")
    return parts


def _words(text: str) -> str:
    words = " ".join(re.findall(r"\w+", text.casefold()))
    return f" {words} "
