import os
import subprocess
import sys
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hsd.data.cleaning import clean, duplicate_key
from hsd.data.hashtags import segment
from hsd.errors import HsdError

STYLES = ["define_your_terms", "tweet", "long_text"]


@pytest.mark.parametrize(
    "copies",
    [
        [
            "Tea & cake, all day!",
            "RT @ann: TEA &amp; cake all day https://example.org/x?a=1",
            "<user> tea cake all day <url>",
            "@USER @USER tea &amp;amp; cake... #allday &#128514; URL",
            "tea ❤️ cake\nall   day",
        ],
        ["I can’t, it's Ann's", "i cant its Ann 's", "i can not it ann"],
        ["Привет, мир!", "@ann привет мир"],
        ["café", "CAFE\u0301"],
    ],
)
def test_copies_share_a_key(copies):
    assert len(set(map(duplicate_key, copies))) == 1


def test_different_posts_have_different_keys():
    posts = ["I do", "I do not", "post 1", "post 2", "art", "a", "猫", "犬", "काम", "कम"]
    posts += ["@ann", "@bob", "😂", "❤️", "☀️", "!!!", ""]
    assert len(set(map(duplicate_key, posts))) == len(posts)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("“Naïve” café—it’s fine😂ok", '"naive" cafe-it\'s fine ok'),
        ("RT @ann: see https://example.org/#top", "<user>: see <url>"),
        ("@USER @USER look URL", "<user> look <url>"),
        ("<user> has <number> cats", "<user> has <number> cats"),
        ("#SaveTheBees#now nice#weekend", "save the bees now nice weekend"),
        ("b b b go home go home!!!!", "b go home go home!"),
        ("go home go home go home now", "go home now"),
        ("&gt; **very** d**n odd<br>r&amp;b ~ d#rn", "very d**n odd r&b d#rn"),
        ("write to ann@example.org&notes", "write to <email> &notes"),
        ("😂", ""),
    ],
)
def test_define_your_terms(text, expected):
    assert clean([text], "define_your_terms") == [expected]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("@ann www.example.org", "<user> <url>"),
        ("@USER URL <number> <percent> <censored>", "<user> <url> <number> <percent> <censored>"),
        ("1,000,000 or 10% or $5.50 on the 2nd", "<number> or <percent> or <money> on the 2nd"),
        ("Jan 5, 2020 at 5:30pm 555-123-4567", "<date> at <time> <phone>"),
        ("STOP it!!! I'M off", "stop <allcaps> it ! <repeat> i am off"),
        ("sooo gooood offff www", "so <elong> good <elong> off <elong> www"),
        ("d**n d*** d#rn", "d**n <censored> d*** <censored> d#rn <censored>"),
        ("#Vote2020 #go#team", "<hashtag> vote <number> <hashtag> go <hashtag> team"),
        ("can’t won't they're Ann's", "can not will not they are ann 's"),
        ("(see point 8): U.S.A.", "( see point <number> ) : u.s.a."),
        ("Café हिन्दी привет", "café हिन्दी привет"),
    ],
)
@pytest.mark.parametrize("style", ["tweet", "long_text"])
def test_benchmark_tokens(text, expected, style):
    assert clean([text], style) == [expected]


@pytest.mark.parametrize(
    ("face", "words"),
    [
        (":-)", "<smile>"),
        ("<happy>", "<smile>"),
        ("xD", "<lolface>"),
        (":(", "<sadface>"),
        ("&lt;3", "<heart>"),
        ("😂😂", "face with tears of joy <repeat>"),
        ("👍🏿", "thumbs up sign"),
        ("❤️", "heart"),
        ("🇫🇷", "flag fr"),
    ],
)
def test_faces_are_words_in_tweets_and_gone_from_long_texts(face, words):
    assert clean([f"well {face} then"], "tweet") == [f"well {words} then"]
    assert clean([f"well {face} then"], "long_text") == ["well then"]


@pytest.mark.parametrize(
    ("hashtag", "words"),
    [
        ("#questionoftheweek", "question of the week"),
        ("BBCNews", "bbc news"),
        ("STAYATHOME", "stay at home"),
        ("my_1st_day", "my 1st day"),
        ("covid19lockdown", "covid 19 lockdown"),
        ("Привет_мир", "привет мир"),
    ],
)
def test_hashtags(hashtag, words):
    assert segment(hashtag) == tuple(words.split())


def test_none_changes_nothing():
    assert clean(iter([" RT @Ann 😂"]), "none") == [" RT @Ann 😂"]


def test_bad_arguments():
    with pytest.raises(HsdError, match="Did you mean 'tweet'"):
        clean(["a"], "tweets")
    with pytest.raises(HsdError, match="not one string"):
        clean("a", "tweet")
    with pytest.raises(HsdError, match="Text 1 is None"):
        clean(["a", None], "tweet")


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.text() | st.text("#@&;:*'<>_1aA .)\u0301\ud800😂"))
def test_any_text_comes_out_as_one_tidy_line(text):
    assert duplicate_key(text) or not text
    assert clean([text], "define_your_terms")[0].isascii()
    for style in STYLES:
        (cleaned,) = clean([text], style)
        assert cleaned == " ".join(cleaned.lower().split())


@pytest.mark.parametrize("start", ["", "#", "&#"])
@pytest.mark.parametrize(
    "unit",
    [*'a1"*(_@# 😂', "1:", "1.", "1_", "a.", "a.a@", "a*", "*a ", "aaab", "Ab", "\u0301\u0316"],
)
def test_hostile_text_takes_linear_time(start, unit):
    def seconds(texts):
        began = time.process_time()
        for style in ("define_your_terms", "tweet"):
            clean(texts, style)
        list(map(duplicate_key, texts))
        return time.process_time() - began

    # The same characters, whole and in 100 pieces: quadratic time would differ a hundredfold.
    piece = unit * (200 // len(unit))
    in_pieces = seconds([start + piece] * 100)
    assert seconds([start + piece * 100]) < 10 * in_pieces + 0.2


def test_first_use_is_silent_and_leaves_no_trace(tmp_path):
    script = """
import sys
from hsd.data.cleaning import clean
assert "ekphrasis" not in sys.modules
assert clean(["#helloworld :)"], "tweet") == ["<hashtag> hello world <smile>"]
assert sys.stdout is sys.__stdout__
"""
    home = {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path)}
    run = subprocess.run(
        [sys.executable, "-c", script], env=os.environ | home, capture_output=True, text=True
    )
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")
    assert not list(tmp_path.iterdir())
