"""The benchmark's tokens: GloVe's and HateXplain's placeholders, on ekphrasis' patterns.

ekphrasis' own tokenizer classes are not used: they wrap `sys.stdout`, do not say which pattern
matched, and include patterns that take quadratic time or worse.
"""

import re
import unicodedata
import warnings
from functools import cache, lru_cache
from itertools import groupby, product

from hsd.data.hashtags import segment, word_count

# "f#ck" is a masked word, while "nice#weekend" holds a hashtag.
HASHTAG = r"(?:(?<!\w)|(?<=\w{3})(?=#\w{3}))(?:#(?=\d*[^\W\d])\w+)+"

_PLACEHOLDERS = (
    "url user email number percent money time date phone hashtag censored allcaps elong repeat"
)
# ekphrasis' names for faces, which HateXplain uses, in GloVe's spelling where it has one.
_GLOVE_FACES = {
    "<happy>": "<smile>",
    "<wink>": "<smile>",
    "<laugh>": "<lolface>",
    "<tong>": "<lolface>",
    "<sad>": "<sadface>",
    "<annoyed>": "<neutralface>",
}
_MORE_OFTEN_TEXT = {"8)", "8D", "8d", "D8", "d8", "DX", "dx", "XP", "xp", "d:", "o:", "x:", "O:"}
_SPELT_OUT = {"n't": "not", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will"}
_STEMS_BEFORE_NOT = {"ca": "can", "wo": "will", "sha": "shall"}
_CONTRACTION = re.compile(r"(.+?)(n't|'(?:m|re|ve|ll|s|d))")
_STRETCH = re.compile(r"([a-z])\1{2,}")
# In Unicode's names these describe the ink, and would read as words about race.
_INK_WORDS = {"black", "white", "heavy"}


def tokenize(text: str, keep_faces: bool) -> list[str]:
    """Lower-case tokens. Emoji and emoticons become words if `keep_faces`, and go otherwise."""
    tokens: list[str] = []
    for match in _scanner().finditer(text):
        kind = str(match.lastgroup)
        if keep_faces or kind not in ("face", "emoji", "flag"):
            tokens += _rewrite(kind, match[0])
    return tokens


@cache
def _scanner() -> re.Pattern[str]:
    """One pattern with a named group per kind of token. The first kind that fits wins.

    A scan is linear, because whatever run a kind reads before it fails is then taken whole by a
    later kind, so that no run is read again from each of its characters.
    """
    from ekphrasis.classes.exmanager import ExManager

    ekphrasis = ExManager.expressions
    marks = "".join(c for c in map(chr, range(0x300, 0x2000)) if unicodedata.category(c)[0] == "M")
    letters = rf"[^\W_]++(?:[{marks}]++[^\W_]*+)*+"
    number = r"\d++(?:[.,]\d++){0,4}+"
    masked = r"[A-Za-z]{1,2}[#@$]{1,4}[A-Za-z]++|(?<!\*)[A-Za-z]{1,3}\*{2,}"
    noon = r" ?(?i:[ap]m\b|[ap]\.m\.)"
    faces = sorted(_faces(), key=lambda face: (-len(face), face))
    attachable = [face for face in faces if face[0] in ":;=<"]
    kinds = {
        # Most tokens are plain words, which need none of the trials below.
        "plain": r"[A-Za-z]++(?= [^\d']|$)(?<![xX][dD])",
        "placeholder": f"<(?:{'|'.join(_PLACEHOLDERS.split())})>",
        "face": rf"(?:(?<!\S)(?:{_any_of(faces)})|(?<!\d)(?:{_any_of(attachable)}))(?!\w)",
        "hashtag": HASHTAG,
        "phone": ekphrasis["PHONE"],
        "percent": rf"{number} ?%",
        "money": rf"[$€£¢]{number}(?i:k|m|bn?|[mb]il(?:lion)?)?\b|{number}[$€£¢]",
        "date": ekphrasis["DATE"],
        "time": rf"[0-2]?\d(?:(?::[0-5]\d){{1,2}}(?:{noon}|\b)|(?:\.[0-5]\d)?{noon})",
        "acronym": r"(?:[A-Za-z]\.){2,8}+(?![A-Za-z]{2})(?:[A-Za-z]\b)?",
        "censored": rf"{ekphrasis['CENSORED']}|{masked}",
        "number": rf"{number}(?![^\W_])",
        "word": rf"{letters}(?:'[A-Za-z]++)?",
        "repeat": ekphrasis["REPEAT_PUNCTS"],
        "flag": "[\U0001f1e6-\U0001f1ff]{2}",
        "emoji": "(?P<picture>[\u2190-\u2bff\U0001f000-\U0001faff])(?P=picture)*+",
        "symbol": r"(?P<sign>\S)(?P=sign)*+",
    }
    return re.compile(f"(?=\\S)(?:{'|'.join(f'(?P<{k}>{v})' for k, v in kinds.items())})")


def _any_of(literals: list[str]) -> str:
    return "|".join(map(re.escape, literals))


@cache
def _faces() -> dict[str, str]:
    """The token for each emoticon, and for each placeholder that already stands for one."""
    # Its strings hold invalid escapes, which Python 3.12 and later report when they compile it.
    with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
        from ekphrasis.dicts.emoticons import emoticons

    faces = {face: tag for face, tag in emoticons.items() if face not in _MORE_OFTEN_TEXT}
    faces |= {tag: tag for tag in (*emoticons.values(), *_GLOVE_FACES.values())}
    return {face: _GLOVE_FACES.get(tag, tag) for face, tag in faces.items()}


@lru_cache(maxsize=100_000)
def _rewrite(kind: str, token: str) -> tuple[str, ...]:
    match kind:
        case "plain" | "word":
            shouted = len(token) > 1 and token.isupper() and not token.startswith("I'")
            return _words(token.lower()) + ("<allcaps>",) * shouted
        case "phone" | "percent" | "money" | "date" | "time" | "number":
            return (f"<{kind}>",)
        case "hashtag":
            return tuple(
                "<number>" if word.isdigit() else word
                for hashtag in token.split("#")[1:]
                for word in ("<hashtag>", *segment(hashtag))
            )
        case "censored":
            return token.lower(), "<censored>"
        case "face":
            return (_faces()[token],)
        case "flag":
            return "flag", "".join(unicodedata.name(letter)[-1] for letter in token).lower()
        case "emoji":
            name = re.findall(r"\w+", unicodedata.name(token[0], "").lower())
            words = tuple(word for word in name if word not in _INK_WORDS)
            return words + ("<repeat>",) * (len(token) > 1 and bool(words))
        case "repeat" | "symbol":
            return (token[0],) + ("<repeat>",) * (len(token) > 1 and token[0] not in "\"'")
    return (token.lower(),)


def _words(word: str) -> tuple[str, ...]:
    """A word with its contraction spelt out, as in HateXplain, and its stretched letters cut."""
    if word != "ain't" and (contraction := _CONTRACTION.fullmatch(word)):
        stem, ending = contraction.groups()
        stem = _STEMS_BEFORE_NOT.get(stem, stem) if ending == "n't" else stem
        return *_unstretched(stem), _SPELT_OUT.get(ending, ending)
    return ("can", "not") if word == "cannot" else _unstretched(word)


def _unstretched(word: str) -> tuple[str, ...]:
    stretches = len(_STRETCH.findall(word))
    if not stretches or len(word) == 3:  # "kkk" and "www" are names
        return (word,)
    if stretches > 4:
        return _STRETCH.sub(r"\1", word), "<elong>"
    runs = ["".join(run) for _, run in groupby(word)]
    spellings = product(*([run[0], run[:2]] if len(run) > 2 else [run] for run in runs))
    # A kept double letter counts for more, or "offff" would always become the commoner "of".
    likeliest = max(map("".join, spellings), key=_spelling_weight)
    return likeliest, "<elong>"


def _spelling_weight(spelling: str) -> int:
    count = word_count(spelling)
    return count and count * 80 ** len(spelling)
