"""The papers' text cleaning, and the key that finds copies of a post."""

import html.entities
import re
import unicodedata
from functools import cache

# Bounded, because html.unescape raises on a very long number and reads "&notice" as an entity.
_ENTITY = re.compile(r"&(?:amp;)*(#?\w{1,10});|&(amp|lt|gt|quot)\b")
_LINK = r"(?:https?://|\bwww\.(?=\w)|\bpic\.twitter\.com/|\bt\.co/)\S*"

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


def duplicate_key(text: str) -> str:
    """A string that is equal for copies of one post, within a corpus or across corpora.

    It ignores case, links, mentions, retweet marks, placeholders, HTML entities, emoji,
    punctuation and spacing. A text that has nothing else is its own key.

    >>> duplicate_key("RT @ann: I can't go &amp; stay") == duplicate_key("<user> i can not go stay")
    True
    """
    content = _NOT_CONTENT.sub("", unicodedata.normalize("NFKC", _unescape(text)).casefold())
    if content.isascii():
        key = content.encode().translate(None, _ASCII_NON_LETTERS).decode()
    else:
        key = "".join(filter(_spells_words, content))
    for spelt_out, contracted in _CONTRACTED.items():
        key = key.replace(spelt_out, contracted)
    return key or text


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
