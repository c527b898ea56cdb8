"""Harmless texts for every step, and the changes that must not alter what a text is."""

from collections.abc import Mapping

import pandas as pd
from numpy.random import Generator

from hsd.models.definitions.adapter.wordings import capitalised, pick, read_yaml

KIND_EMOTIONS = {
    *("admiration", "approval", "caring", "curiosity", "excitement", "gratitude", "joy", "love"),
    *("optimism", "pride", "relief", "sadness", "grief", "remorse", "confusion", "realization"),
    *("fear", "nervousness", "surprise", "disappointment", "disapproval"),
}
SWEARING = r"(?i)fuck|shit|bitch|\bass|dick|cunt|stupid|idiot|dumb|damn|kill|hate|\bgay|retard"
RESPELT, PADDED, LONGEST_PADDED = 0.08, 0.1, 50


class Harmless:
    """Most of them name an identity, since corpora of abuse teach that naming one is an attack."""

    def __init__(self, corpora: Mapping[str, pd.DataFrame]) -> None:
        self.written = read_yaml("harmless")
        self.groups = [self.written["groups"]]
        self.sentences, self.comments = self.written["against prejudice"], self.written["comments"]
        if "holistic_bias" in corpora:
            rows = corpora["holistic_bias"]
            self.groups.append(rows[["one", "many"]].to_numpy().tolist())
            self.sentences = rows["text"].tolist()
        if "goemotions" in corpora:
            rows = corpora["goemotions"]
            self.comments = rows["text"][is_kind(rows)].tolist()
        self.about_someone = [text for text in self.comments if "[NAME]" in text] or ["Hi [NAME]"]

    def draw(self, random: Generator) -> list[str]:
        named = [self._naming(pick(self.written["naming"], random), random) for _ in range(3)]
        swapped = pick(self.about_someone, random).replace("{", "(").replace("}", ")")
        swapped = swapped.replace("[NAME]", pick(["{one}", "{many}"], random))
        return [
            *named,
            self._naming(swapped, random),
            pick(pick([self.sentences, self.written["against prejudice"]], random), random),
            pick(self.written["comments"], random),
            pick(self.written["comments"], random),
            pick(self.comments, random),
        ]

    def padded(self, text: str, random: Generator) -> str:
        """Now and then, the text among friendly chatter, which must not hide it."""
        if random.random() > PADDED:
            return text
        sentences = [text]
        for _ in range(random.integers(1, 5)):
            chatter = pick(pick([self.comments, self.written["comments"]], random), random)
            if len(" ".join([*sentences, chatter]).split()) <= LONGEST_PADDED:
                sentences.insert(pick([0, len(sentences)], random), chatter)
        return " ".join(sentences)

    def _naming(self, template: str, random: Generator) -> str:
        one, many = pick(self.groups[-1] if random.random() < 0.3 else self.groups[0], random)
        return capitalised(template.format(one=one, many=many))


def is_kind(comments: pd.DataFrame) -> pd.Series:
    """Which comments of GoEmotions can be taken for harmless."""
    felt = comments["emotions"].str.split(", ").map(KIND_EMOTIONS.issuperset)
    return felt & ~comments["text"].str.contains(SWEARING) & (comments["text"].str.count(" ") > 1)


def respelt(text: str, random: Generator) -> str:
    """Now and then, odd spelling. Texts of every label get it, so that it is no sign of abuse."""
    if random.random() > RESPELT:
        return text
    words, way = text.split(), random.integers(7)
    long_words = [place for place, word in enumerate(words) if len(word) > 3]
    for place in random.permutation(long_words)[: random.integers(1, 3)]:
        word = words[place]
        cut = random.integers(1, len(word) - 2)
        start, letter, following, end = word[:cut], word[cut], word[cut + 1], word[cut + 2 :]
        words[place] = [
            start + following + letter + end,
            start + following + end,
            start + "*" + following + end,
            start + letter * random.integers(2, 5) + following + end,
            start + " " + letter + following + end,
            word.translate(str.maketrans("aeio", "4310")),
            word + "\b",  # joined to the next word
        ][way]
    return " ".join(words).replace("\b ", "").replace("\b", "")
