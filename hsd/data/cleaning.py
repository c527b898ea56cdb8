"""The papers' text cleaning, and the key that finds copies of a post."""

import html.entities
import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Literal, get_args

from hsd.data.hashtags import segment
from hsd.data.tokens import HASHTAG, tokenize
from hsd.errors import HsdError, unknown

Style = Literal["define_your_terms", "tweet", "long_text", "none"]

VERSION = 1  # part of every result's key: raise it whenever any output of this module changes

# Bounded, because html.unescape raises on a very long number and reads "&notice" as an entity.
_ENTITY = re.compile(r"&(?:amp;)*(#?\w{1,10});|&(amp|lt|gt|quot)\b")
_LINK = r"(?:https?://|\bwww\.(?=\w)|\bpic\.twitter\.com/|\bt\.co/)\S*"

# Applied in order, under every style. Every pattern in this file is bounded or starts only where
# a run starts, which keeps time linear.
_PLATFORM_MARKS = [
    (re.compile(r"</?(?:br|p|b|i|em|strong) ?/?>|\\n(?![a-z])|NEWLINE_TOKEN|TAB_TOKEN"), " "),
    (re.compile(rf"(?i:{_LINK})|(?<!<)\bURL\b|<URL>"), " <url> "),
    (re.compile(r"(?<![\w.+-])[\w.+-]{1,64}+@[\w-]{1,64}(?:\.[a-z]{2,12}){1,3}\b"), " <email> "),
    (re.compile(r"\bRT\b:?|\brt(?= ?(?:@|<user>))"), " "),
    (re.compile(r"(?<!\w)(?:@\w+)+|(?<![\w/])/?u/[\w-]{3,}|<USER>"), "<user>"),
]
_PLAIN_PUNCTUATION = str.maketrans(
    dict.fromkeys("‘’`\u201a\u201b\u02bc\xb4\u2032", "'")
    | dict.fromkeys("“”„‟«»″", '"')
    | dict.fromkeys("–—―−\u2010\u2011\u2012", "-")
    | dict.fromkeys("\ufffc\ufffd™®©", " ")
    # Invisible characters, and those that only style an emoji or set its skin tone.
    | dict.fromkeys("\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\ufe0e\ufe0f\u20e3", "")
    | dict.fromkeys(map(chr, [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]), "")
    | dict.fromkeys(map(chr, [*range(0x1F3FB, 0x1F400), *range(0xE0020, 0xE0080)]), "")
    | dict.fromkeys(map(chr, [*range(0x09), *range(0x0E, 0x20), *range(0x7F, 0xA0)]), " ")
)
_UNDECOMPOSED = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "\u0131": "i"}
_HASHTAG = re.compile(HASHTAG)
_MARKUP = re.compile(r"[_~^|\\]|={2,}|(?<!\S)(?:>+|[#@]++(?![^\s\d]))")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})(\w[^*\n]{0,200}+)\1(?![\w*])")
_REPEATED_MARK = re.compile(r"([!?.,]|<user>)(?: ?\1)+")
_LONGEST_REPEATED_PHRASE = 4

_NOT_CONTENT = re.compile(
    rf"{_LINK}|@\w+|</?[a-z_]{{1,12}}>|\b(?:rt|url)\b"
    # HateXplain drops every 's, so "it's", "its" and "it" have to meet.
    r"|['’] ?s\b|s\b(?:(?<=\bits)|(?<=\bhes)|(?<=\bshes)|(?<=\b[tw]hats))"
)
# HateXplain also spells contractions out. These apply once spaces and apostrophes are gone.
_CONTRACTED = {
    "cannot": "cant",
    "willnot": "wont",
    "not": "nt",
    "iam": "im",
    "youare": "youre",
    "weare": "were",
    "theyare": "theyre",
    "have": "ve",
    "will": "ll",
}
_ASCII_NON_LETTERS = bytes(code for code in range(128) if not chr(code).isalnum())


def clean(texts: Iterable[str], style: Style) -> list[str]:
    """Each text as a paper prepares it. docs/cleaning.md lists the steps of each style.

    >>> clean(["RT @ann: Sooo GOOD :) #SaveTheBees"], "define_your_terms")
    ['<user>: sooo good :) save the bees']
    >>> clean(["RT @ann: Sooo GOOD :) #SaveTheBees"], "tweet")
    ['<user> : so <elong> good <allcaps> <smile> <hashtag> save the bees']
    """
    if style not in get_args(Style):
        raise unknown("cleaning style", style, get_args(Style))
    if isinstance(texts, str):
        raise HsdError("Expected a list of texts, not one string. Wrap it in a list.")
    return [_clean_one(row, text, style) for row, text in enumerate(texts)]


def duplicate_key(text: str) -> str:
    """A string that is equal for copies of one post, within a corpus or across corpora.

    It ignores case, links, mentions, retweet marks, placeholders, HTML entities, emoji,
    punctuation and spacing. A text that has nothing else is its own key.

    >>> duplicate_key("RT @ann: I can't go &amp; stay") == duplicate_key("<user> i can not go stay")
    True
    """
    content = _NOT_CONTENT.sub("", composed(_unescape(text)).casefold())
    if content.isascii():
        key = content.encode().translate(None, _ASCII_NON_LETTERS).decode()
    else:
        key = "".join(filter(_spells_words, content))
    for spelt_out, contracted in _CONTRACTED.items():
        key = key.replace(spelt_out, contracted)
    return key or text


def _clean_one(row: int, text: object, style: Style) -> str:
    if not isinstance(text, str):
        raise HsdError(f"Text {row} is {text!r}, not a string.")
    if style == "none":
        return text
    plain = composed(_unescape(text).translate(_PLAIN_PUNCTUATION))
    if style == "define_your_terms":
        return _define_your_terms(plain)
    return " ".join(tokenize(_mark_platform(plain), keep_faces=style == "tweet"))


def _define_your_terms(text: str) -> str:
    text = _mark_platform(text if text.isascii() else "".join(map(_ascii_form, text)))
    text = _HASHTAG.sub(lambda hashtag: f" {' '.join(segment(hashtag[0]))} ", text)
    text = _MARKUP.sub(" ", _EMPHASIS.sub(r"\2", text))
    return " ".join(_without_repeats(_REPEATED_MARK.sub(r"\1", text).lower().split()))


def _mark_platform(text: str) -> str:
    for pattern, replacement in _PLATFORM_MARKS:
        text = pattern.sub(replacement, text)
    return text


def _without_repeats(words: list[str]) -> list[str]:
    """One copy of each word or short phrase that directly follows itself."""
    kept: list[str] = []
    for word in words:
        kept.append(word)
        for length in range(1, min(_LONGEST_REPEATED_PHRASE, len(kept) // 2) + 1):
            if word == kept[-length - 1] and kept[-length:] == kept[-2 * length : -length]:
                del kept[-length:]
                break
    return kept


@cache
def _ascii_form(character: str) -> str:
    """A letter without its accent; a space for what has no such form, so words stay apart."""
    if unicodedata.category(character)[0] == "M":
        return ""
    bare = unicodedata.normalize("NFD", character).encode("ascii", "ignore").decode()
    return bare or _UNDECOMPOSED.get(character.lower(), " ")


def composed(text: str) -> str:
    # In slices, because normalising a run of accents takes quadratic time.
    slices = (text[start : start + 1000] for start in range(0, len(text), 1000))
    return "".join(unicodedata.normalize("NFKC", piece) for piece in slices)


@cache
def _spells_words(character: str) -> bool:
    # Marks count, as they are the vowels of many scripts; those that only style an emoji do not.
    return unicodedata.category(character)[0] in "LNM" and character not in "\ufe0e\ufe0f\u20e3"


def _unescape(text: str) -> str:
    return _ENTITY.sub(_entity_text, text) if "&" in text else text


def _entity_text(match: re.Match[str]) -> str:
    name = match[1] or match[2]
    if name.startswith("#"):
        return html.unescape(f"&{name};")
    return html.entities.html5.get(f"{name};", f"&{name};")
