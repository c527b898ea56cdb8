"""Undo the ways in which abuse is disguised, and leave all other writing as it is."""

import re
from functools import cache

from anyascii import anyascii

from hsd.data.cleaning import composed
from hsd.data.hashtags import segment, word_count

MENTIONS = re.compile(r"(?:(?<!\w)@\w+:?\s*|<user>\s*)+")
LINKS = re.compile(r"https?://\S+|\bURL\b|<url>")
WORDY_HANDLE = re.compile(
    r"(?<!\w)@((?:[A-Za-z]+_+){2,}[A-Za-z]+|(?:[A-Z][a-z]*){2,}[A-Z][a-z]+)\b"
)
# Invisible characters, and the marks that strike out or scribble over Latin letters.
INVISIBLE = re.compile(
    "[\xad\u034f\u200b\u2060-\u2064\ufeff]|(?<=[ -~])[\u200c-\u200f\u20d0-\u20f0]+"
)
SCRIBBLES = re.compile("[\u0300-\u036f\u0488\u0489]+")
# Small capitals and boxed letters, which Unicode's own normalisation leaves alone.
STYLED = re.compile(
    "[\u1d00-\u1d22\u0262\u026a\u0274\u0280\u028f\u0299\u029c\u029f\ua730\ua731\ua7af"
    "\U0001f150-\U0001f169\U0001f170-\U0001f189]"
)
GREEK_OR_CYRILLIC = re.compile("[\u0370-\u052f]")
LATIN = re.compile("[A-Za-z]")
WORD = re.compile(r"[^\W\d_]+")
SPACED_OUT = re.compile(r"(?<![^\s\"(])[^\W_]([ .*_-])(?:[^\W_]\1)+[^\W_](?![^\W_]|'[a-z])")
SPACED_PAIR = re.compile(r"(?<!\S)(\w)[ .*_-](\w)(?!\w)")
LEET_WORD = re.compile(
    r"(?<![\w@$])(?=[A-Za-z]*+(?:[013457@$]|![a-z]))[A-Za-z013457@$!]{2,30}+(?!\w)"
)
LEET = str.maketrans("013457@$!", "oieastasi")
NUMBER_WITH_UNIT = re.compile(r"\$?\d+(?:st|nd|rd|th|s|am|pm|[a-z]?[bgkmt]|d|p|x)?|[A-Z]+\d+")
# Occurrences in a trillion words of the web, where nearly any three letters are found.
COMMON_WORD, COMMON_SHORT_WORD = 100_000, 5_000_000


def plain(text: str) -> str:
    """The text as the encoder should read it.

    >>> plain("Y0u are a w0rthless i d i o t, @ann https://example.org")
    'You are a worthless idiot, @user link'
    """
    if not text.isascii():
        text = _without_look_alikes(_unstyled(text))
    text = WORDY_HANDLE.sub(lambda handle: " ".join(segment(handle[1])), text)
    # Names and addresses cost many tokens, and say nothing of the label.
    text = MENTIONS.sub("@user ", LINKS.sub("link", text))
    return LEET_WORD.sub(_spelt_in_letters, _closed_up(text)).strip()


def _unstyled(text: str) -> str:
    # Three marks on one letter are a scribble, and must go before one of them becomes an accent.
    text = SCRIBBLES.sub(lambda marks: marks[0] * (len(marks[0]) < 3), INVISIBLE.sub("", text))
    text = SCRIBBLES.sub("", composed(text))
    return STYLED.sub(lambda letter: anyascii(letter[0]).lower(), text)


def _without_look_alikes(text: str) -> str:
    """Only a text that mixes alphabets inside a word changes, so real Russian or Greek stays."""
    if not GREEK_OR_CYRILLIC.search(text):
        return text
    words = WORD.findall(text)
    foreign = [word for word in words if GREEK_OR_CYRILLIC.search(word)]
    if not any(map(LATIN.search, foreign)):
        return text
    latin = {word: "".join(map(_latin_twin, word)) for word in foreign}
    real = [word for word in foreign if GREEK_OR_CYRILLIC.search(latin[word])]
    if 4 * len(real) > len(words):
        return text
    return WORD.sub(lambda word: word[0] if word[0] in real else latin.get(word[0], word[0]), text)


@cache
def _latin_twin(letter: str) -> str:
    from confusable_homoglyphs.confusables import confusables_data

    if not GREEK_OR_CYRILLIC.match(letter):
        return letter
    twins = [_unstyled(twin["c"]) for twin in confusables_data.get(letter, [])]
    twin = next((twin for twin in twins if LATIN.fullmatch(twin)), letter)
    return "I" if twin == "l" and letter.isupper() else twin


def _closed_up(text: str) -> str:
    """Letters with a space or a dot between them become words again."""

    def joined(run: re.Match[str]) -> str:
        letters = run[0][::2]
        if not letters.isalpha():
            return run[0]
        is_one_word = not letters.isascii() or len(letters) < 5 or _is_common(letters)
        return letters if is_one_word else " ".join(segment(letters.lower()))

    closed = SPACED_OUT.sub(joined, text)
    # Where the whole text was spaced out, two lone letters are a word too.
    return SPACED_PAIR.sub(r"\1\2", closed) if len(closed) < 0.8 * len(text) else closed


def _spelt_in_letters(found: re.Match[str]) -> str:
    word = found[0].rstrip("!")
    if NUMBER_WITH_UNIT.fullmatch(word):
        return found[0]
    letters = word.translate(LEET)
    guesses = (letters, word.replace("1", "l").translate(LEET))
    return next(filter(_is_common, guesses), word) + found[0][len(word) :]


def _is_common(word: str) -> bool:
    return word_count(word.lower()) >= (COMMON_WORD if len(word) > 3 else COMMON_SHORT_WORD)
