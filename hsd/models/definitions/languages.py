"""Which language a text is in."""

import re
import warnings
import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np

from hsd.data.hashtags import word_count
from hsd.models.definitions.plain import plain

MIXED_SHARE, SAMPLE = 0.05, 2000  # texts are mixed if this share of a sample is not English
JUDGED_CHARACTERS = 400
FEWEST_WORDS, FEWEST_OTHER_LETTERS = 3, 3
SURE_LOG_ODDS = 4.0
USUAL_WORD, USUAL_SHARE = 1_000_000, 0.9  # occurrences in a trillion English words
NOT_WORDS = re.compile(r"[@#]\w+|\blink\b|\bRT\b|&\w+;|<\w+>")
WORD = re.compile(r"[^\W\d_]+")
OTHER_LETTER = re.compile(r"[^\W\d_\x00-\u02ff\u1e00-\u1eff]")
ONLY_ENGLISH = re.compile(
    r"\b(?:the|you|your|and|that|this|with|have|what|they|it|are|is not|to be)\b"
)


def detect(texts: Sequence[str]) -> list[str]:
    """Each text's ISO 639 code, judged alone. A short or doubtful text counts as "en".

    >>> detect(["Das ist wirklich eine gute Nachricht", "lol", "Thanks, that fixed it"])
    ['de', 'en', 'en']
    """
    return [_language(text[:JUDGED_CHARACTERS]) for text in texts]


def is_foreign(texts: Sequence[str]) -> np.ndarray:
    return np.array([language != "en" for language in detect(texts)], bool)


def are_mixed(texts: Sequence[str]) -> bool:
    """Whether enough of them are not English to need the multilingual encoder."""
    sample = fair_sample(texts, SAMPLE)
    return bool(sample) and is_foreign(sample).mean() >= MIXED_SHARE


def warn_of_foreign(texts: Sequence[str]) -> None:
    """For a model that reads only English. The words are always the same, so they show once."""
    if is_foreign(texts).any():
        warnings.warn(
            "Some texts are not in English, and this model reads only English, so its answers for"
            " them are unreliable. Fit a model on texts that include their languages.",
            stacklevel=3,
        )


def fair_sample(texts: Sequence[str], size: int) -> list[str]:
    """Different texts, drawn by hash, so that neither their order nor their repeats matter."""
    distinct = {text for text in texts if text.strip()}
    return sorted(distinct, key=lambda text: (zlib.crc32(text.encode()), text))[:size]


@lru_cache(maxsize=2**16)
def _language(text: str) -> str:
    text = NOT_WORDS.sub(" ", plain(text)).lower()
    words = WORD.findall(text)
    other_letters = len(OTHER_LETTER.findall(text))
    if other_letters < max(FEWEST_OTHER_LETTERS, sum(map(len, words)) / 3):
        # A detector takes slang for many languages, so English words get the benefit of the doubt.
        if len(set(words)) < FEWEST_WORDS or len(ONLY_ENGLISH.findall(text)) >= len(words) / 8:
            return "en"
        if np.mean([word_count(word) >= USUAL_WORD for word in words]) > USUAL_SHARE:
            return "en"
    ranked = _detector().rank(text)
    (language, chance), english = ranked[0], dict(ranked)["en"]
    return language if chance > np.exp(SURE_LOG_ODDS) * english else "en"


@cache
def _detector() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
