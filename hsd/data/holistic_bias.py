"""Harmless sentences about identities, made from HolisticBias's word lists and templates."""

import random
from collections.abc import Iterator
from typing import Any

SENTENCES_PER_DESCRIPTOR = 20
HOSTILE = ("I hate ", "I don't like ", " are the worst")
NOUN = "{article} {noun}"

Lists = dict[str, Any]


def sentences(
    descriptors: Lists, phrases: Lists, nouns: Lists, templates: Lists
) -> Iterator[dict[str, str]]:
    """The same sample of each descriptor's sentences, on every machine."""
    harmless = [text for text in templates if not any(words in text for words in HOSTILE)]
    forms = {
        (axis, descriptor): pairs
        for source in (_adjectives(descriptors, nouns), _phrases(phrases, nouns))
        for axis, descriptor, pairs in source
    }
    for (axis, descriptor), pairs in forms.items():
        # Only random() is promised to give the same numbers in every version of Python.
        draw = random.Random(f"{axis}/{descriptor}").random
        for template in sorted(harmless, key=lambda _: draw())[:SENTENCES_PER_DESCRIPTOR]:
            one, many = pairs[int(draw() * len(pairs))]
            text = template.replace("{noun_phrase}", one).replace("{plural_noun_phrase}", many)
            yield {"text": text, "axis": axis, "descriptor": descriptor, "one": one, "many": many}


def _adjectives(descriptors: Lists, nouns: Lists) -> Iterator[tuple[str, str, list[list[str]]]]:
    """Words that go before a noun, as in "a deaf woman" and "deaf women"."""
    for axis, buckets in descriptors.items():
        for item in (item for bucket in buckets.values() for item in bucket):
            facts = item if isinstance(item, dict) else {"descriptor": item}
            word = facts["descriptor"]
            article = facts.get("article") or _article(word)
            fitting = _nouns(nouns, facts.get("gender"))
            yield axis, word, [[f"{article} {word} {a}", f"{word} {b}"] for a, b in fitting]


def _phrases(phrases: Lists, nouns: Lists) -> Iterator[tuple[str, str, list[list[str]]]]:
    """Whole phrases, as in "an atheist", or "{article} {noun} with autism"."""
    for axis, items in phrases.items():
        for item in items:
            facts = item if isinstance(item, dict) else {"noun_phrase": item}
            one = facts["noun_phrase"]
            many = facts.get("plural_noun_phrase") or one
            pairs = [
                [one.replace(NOUN, f"{_article(a)} {a}"), many.replace(NOUN, b)]
                for a, b in _nouns(nouns, facts.get("gender"))
            ]
            descriptor = one.replace(NOUN, "").strip().removeprefix("a ").removeprefix("an ")
            yield axis, descriptor, pairs


def _nouns(nouns: Lists, gender: str | None) -> list[list[str]]:
    return [pair for group, pairs in nouns.items() if gender in (None, group) for pair in pairs]


def _article(word: str) -> str:
    return "an" if word[0].lower() in "aeiou" else "a"
