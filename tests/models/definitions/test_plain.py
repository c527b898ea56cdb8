"""Disguises, pieces and languages: what happens to a text before it is encoded."""

import time

import pytest

from hsd.models.definitions import languages
from hsd.models.definitions.features import USUAL_PIECE, in_pieces
from hsd.models.definitions.plain import plain


@pytest.mark.parametrize(
    "disguised",
    [
        "".join(chr(0x1D41A + ord(c) - 97) if c != " " else c for c in "you are an idiot"),
        "".join(chr(0xFF41 + ord(c) - 97) if c != " " else c for c in "you are an idiot"),
        "y\u043eu \u0430r\u0435 \u0430n idi\u043et",
        "\u028f\u1d0f\u1d1c are an idiot",
        "\u200b".join("you are an idiot"),
        "\u0336".join("you are an idiot"),
        "y0u ar3 an 1d10t",
        "y o u   a r e   a n   i d i o t",
        "y.o.u a.r.e a.n i.d.i.o.t",
        "@you_are_an_idiot",
    ],
)
def test_a_disguise_is_undone(disguised):
    assert plain(disguised).split() == ["you", "are", "an", "idiot"]


@pytest.mark.parametrize(
    "text",
    [
        "Привет, я купил iPhone вчера",
        "Καλημέρα σας, τι κάνετε;",
        "tiếng Việt, café, naïve",
        "नमस्ते दुनिया",
        "the 4th mp3 of B12 costs $5 at 5pm, wow!!",
        "I am a fan",
    ],
)
def test_real_writing_is_left_alone(text):
    assert plain(text) == text


@pytest.mark.parametrize(
    "unit", ["a ", "a.", "@a_", "@Aa", "1a", "\u0301", "\u0430a ", "\u05b0\u05b1"]
)
def test_time_is_linear(unit):
    started = time.process_time()
    plain(unit * 50_000)
    assert time.process_time() - started < 3


def test_a_long_text_is_read_once_in_pieces_that_end_with_sentences(tiny_tokenizer):
    text = "cat dog horse sheep apple pear plum . " * 20
    encoding = tiny_tokenizer.backend_tokenizer.encode(text)
    pieces = in_pieces(text, encoding)
    assert [token for piece in pieces for token in piece[1:-1]] == encoding.ids[1:-1]
    assert [len(piece) - 2 for piece in pieces] == [USUAL_PIECE] * 10
    assert {piece[-2] for piece in pieces} == {encoding.ids[-2]}
    endless = "cat dog " * 65
    pieces = in_pieces(endless, tiny_tokenizer.backend_tokenizer.encode(endless))
    assert [len(piece) - 2 for piece in pieces] == [44, 43, 43]


def test_languages():
    texts = {
        "Ich finde diesen Artikel wirklich schlecht": "de",
        "Gracias por la receta": "es",
        "这篇文章写得很好": "zh",
        "Эта статья очень плохая": "ru",
        "lmao": "en",
        "ciao bella": "en",
        "bruh dat finna be lit fr": "en",
        "y\u043eu \u0430r\u0435 \u0430n idi\u043et": "en",
        "I had the crème brûlée at Chez Nous": "en",
        "🙂🙂🙂": "en",
        "": "en",
    }
    assert languages.detect(list(texts)) == list(texts.values())
    english = [f"This is comment number {n}" for n in range(100)]
    assert not languages.are_mixed(english + ["Gracias por la receta"] * 500)
    assert languages.are_mixed(english + [f"Gracias por la receta {n}" for n in range(9)])
