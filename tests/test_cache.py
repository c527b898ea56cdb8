import hashlib
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from hsd import cache
from hsd.atomic import atomic
from hsd.cache import ArrayCache, cache_dir, digest


def test_the_cache_folder_follows_the_environment(hsd_cache, monkeypatch):
    assert cache_dir() == hsd_cache
    monkeypatch.setenv("HSD_CACHE", "~/elsewhere")
    assert cache_dir() == Path.home() / "elsewhere"
    monkeypatch.setenv("HSD_CACHE", "")
    assert "hsd" in cache_dir().parts


def test_a_digest_is_the_hash_of_sorted_json():
    expected = hashlib.sha256(b'["x", {"a": 1, "b": [2, null]}]').hexdigest()[:20]
    assert digest("x", {"b": (2, None), "a": 1}) == expected


def test_different_values_have_different_digests():
    values = [("ab", "c"), ("a", "bc"), ("c", "ab"), (["ab", "c"],), (1,), ("1",), (None,), ()]
    assert len({digest(*parts) for parts in values}) == len(values)


def test_a_file_appears_only_once_it_is_whole(tmp_path):
    path = tmp_path / "new" / "folder" / "file"
    with atomic(path) as scratch:
        scratch.write_text("whole")
        assert not path.exists()
    assert path.read_text() == "whole"
    assert list(path.parent.iterdir()) == [path]


def test_an_interrupted_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "file"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), atomic(path) as scratch:
        scratch.write_text("half")
        raise KeyboardInterrupt
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


def test_two_writers_do_not_share_a_scratch_file(tmp_path):
    path = tmp_path / "file"
    with atomic(path) as last, atomic(path) as first:
        last.write_text("last")
        first.write_text("first")
    assert path.read_text() == "last"


def test_arrays_come_back_by_key_and_by_cache():
    values = {"bytes": bytes(range(256)), 'quote"é': b"\0", "empty": b""}
    ArrayCache("one").put(values)
    assert ArrayCache("one").get([*values, "absent", "bytes"]) == values
    assert ArrayCache("one").get([]) == {}
    assert ArrayCache("other").get(list(values)) == {}


def test_a_key_keeps_its_first_value():
    store = ArrayCache("one")
    store.put({"key": b"first"})
    store.put({"key": b"second"})
    assert store.get(["key"]) == {"key": b"first"}


def test_one_call_takes_more_keys_than_sqlite_takes_variables():
    store = ArrayCache("one")
    store.put({"299999": b"last"})
    assert store.get([str(key) for key in range(300_000)]) == {"299999": b"last"}


def test_the_oldest_go_first_past_the_limit(monkeypatch):
    monkeypatch.setattr(cache, "ARRAY_LIMIT_BYTES", 2**20)
    store, keys = ArrayCache("one"), [str(key) for key in range(3000)]
    for start in range(0, len(keys), 500):
        store.put(dict.fromkeys(keys[start : start + 500], bytes(1000)))
    kept = store.get(keys)
    assert 500 < len(kept) < 2**20 / 1000
    assert set(kept) == set(keys[-len(kept) :])
    assert store.path.stat().st_size < 2 * 2**20


def test_a_limit_below_an_empty_file_keeps_nothing(monkeypatch):
    monkeypatch.setattr(cache, "ARRAY_LIMIT_BYTES", 0)
    store = ArrayCache("one")
    store.put({"key": b"value"})
    assert store.get(["key"]) == {}


def test_a_damaged_cache_starts_afresh():
    store = cache.ArrayCache("damaged")
    store.put({"a": b"1"})
    store.path.write_bytes(b"rubbish" * 999)
    assert store.get(["a"]) == {}
    store.put({"a": b"2"})
    assert store.get(["a"]) == {"a": b"2"}


def test_a_stopwatch_adds_each_cached_array_once_by_its_size():
    store = ArrayCache("one")
    store.put({"short": b"1", "long": b"123", "unread": b"1234"}, seconds=800)
    with cache.Stopwatch() as watch:
        store.get(["short", "long"])
        store.get(["long"])
    assert watch.seconds == pytest.approx(100 + 300, abs=10)


def test_a_stopwatch_does_not_count_its_own_work_twice():
    store = ArrayCache("one")
    with cache.Stopwatch() as watch:
        store.put({"new": b"1"}, seconds=800)
        store.get(["new"])
    assert watch.seconds < 10


def test_a_cache_of_another_layout_starts_afresh():
    store = ArrayCache("old")
    store.path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(store.path)) as database:
        database.execute("CREATE TABLE arrays (key TEXT UNIQUE, value BLOB)")
    store.put({"a": b"1"})
    assert store.get(["a"]) == {"a": b"1"}


def test_a_damaged_value_is_computed_again():
    store = ArrayCache("flipped")

    def remembered():
        def compute(words):
            return [np.frombuffer(word.encode() * 9, np.uint8) for word in words]

        return store.remember("setup", ["precious"], compute, np.uint8)[0].tobytes()

    remembered()
    store.path.write_bytes(store.path.read_bytes().replace(b"precious", b"spurious", 1))
    assert remembered() == b"precious" * 9


def test_each_item_is_computed_once_for_each_setup():
    asked = []

    def squares(numbers):
        asked.extend(numbers)
        return [np.array([number**2], np.int16) for number in numbers]

    store = ArrayCache("one")
    assert np.ravel(store.remember("a", [2, 3, 2], squares, np.int16)).tolist() == [4, 9, 4]
    store.remember("a", [3, 4], squares, np.int16)
    store.remember("b", [3], squares, np.int16)
    assert asked == [2, 3, 4, 3]


def test_features_take_little_more_room_than_their_data_and_the_newest_stay():
    store, keys = ArrayCache("one", most_arrays=300), [digest(key) for key in range(400)]
    store.put(dict.fromkeys(keys[:300], bytes(9216)))
    assert store.path.stat().st_size < 1.08 * 300 * 9216
    store.put(dict.fromkeys(keys[300:], bytes(9216)))
    assert set(store.get(keys)) == set(keys[100:])
