"""Split hashtags into words, from the web word counts that the wordsegment package ships."""

import math
import re
from functools import cache, lru_cache
from importlib.resources import files

_CORPUS_SIZE = 1_024_908_267_229
_LONGEST_WORD = 24
_LONGEST_PHRASE = 100  # a longer run of letters is not language, and stays whole

# The counts date from 2006. These later words would otherwise be cut into pieces.
_NEWER_WORDS = (
    "antifa bae bitcoin brexit coronavirus covid deplorables emoji feminazi feminazis gamergate "
    "hashtag incel incels instagram kavanaugh lgbtq libtard libtards lmfao lockdown maga obamacare "
    "qanon retweet selfie selfies sjw sjws smh snapchat tiktok tumblr twerk twitter whatsapp yolo"
)
_NEWER_WORD_COUNT = 3_000_000

_PARTS = re.compile(r"\d+(?:st|nd|rd|th|s)(?![a-z])|\d+|[A-Z]+s?(?![a-z])|[A-Z]?[a-z]+|[A-Z]+")


@lru_cache(maxsize=100_000)
def segment(hashtag: str) -> tuple[str, ...]:
    """A hashtag's words, in lower case. Its own capitals, digits and underscores come first.

    >>> segment("#SaveTheBees2024"), segment("throwbackthursday")
    (('save', 'the', 'bees', '2024'), ('throwback', 'thursday'))
    """
    if not hashtag.isascii():  # the counts are English
        return tuple(hashtag.lower().lstrip("#").replace("_", " ").split())
    if hashtag.lower().lstrip("#") in _NEWER_WORDS.split():
        return (hashtag.lower().lstrip("#"),)
    return tuple(word for part in _PARTS.findall(hashtag) for word in _split_part(part))


def word_count(word: str) -> int:
    """How often a lower-case word stands in the web corpus."""
    return _word_counts().get(word, 0)


def _split_part(part: str) -> list[str]:
    letters = part.lower()
    is_marked_word = part.istitle() and word_count(letters) > 0
    is_acronym = part.isupper() and len(part) <= 4
    if is_marked_word or is_acronym or not part.isalpha() or len(part) > _LONGEST_PHRASE:
        return [letters]
    return _likeliest_words(letters)


def _likeliest_words(letters: str) -> list[str]:
    """Viterbi search under a bigram model that falls back on single words."""
    # paths[end] maps a last word to the best (log probability, words) that spell letters[:end].
    paths: list[dict[str, tuple[float, tuple[str, ...]]]] = [{"": (0.0, ())}]
    for end in range(1, len(letters) + 1):
        ending_here = {}
        for start in range(max(0, end - _LONGEST_WORD), end):
            word = letters[start:end]
            if start and len(word) > 1 and not word_count(word):
                continue  # an unknown word only opens a hashtag, which keeps the search small
            ending_here[word] = max(
                (score + _log_probability(word, previous), (*words, word))
                for previous, (score, words) in paths[start].items()
            )
        paths.append(ending_here)
    return list(max(paths[-1].values())[1])


def _log_probability(word: str, previous: str) -> float:
    if not (count := word_count(word)):
        return 1 - len(word) - math.log10(_CORPUS_SIZE)
    if (pair := _pair_counts().get(f"{previous} {word}")) and word_count(previous):
        return math.log10(pair / word_count(previous))
    return math.log10(count / _CORPUS_SIZE)


@cache
def _word_counts() -> dict[str, int]:
    counts = _read_counts("unigrams.txt")
    for word in _NEWER_WORDS.split():
        counts[word] = max(counts.get(word, 0), _NEWER_WORD_COUNT)
    return counts


@cache
def _pair_counts() -> dict[str, int]:
    return _read_counts("bigrams.txt")


def _read_counts(name: str) -> dict[str, int]:
    counts: dict[str, int] = {}
    for line in (files("wordsegment") / name).read_text(encoding="utf-8").splitlines():
        words, count = line.split("\t")
        counts[words] = counts.get(words, 0) + int(count)  # a pair is listed once per casing
    return counts
