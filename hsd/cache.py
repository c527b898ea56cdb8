"""Checkpoints and embeddings on disk, named by their content."""

import hashlib
import json
import os
import sqlite3
import time
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import DTypeLike
from platformdirs import user_cache_path

ARRAY_LIMIT_BYTES = 20 * 2**30
LAYOUT = 2  # a cache of another layout is emptied


def cache_dir() -> Path:
    """`HSD_CACHE`, or the user's cache folder. Everything in it can be made again."""
    return Path(os.environ.get("HSD_CACHE") or user_cache_path("hsd")).expanduser()


def digest(*parts: object) -> str:
    """A short name for JSON-like values that is the same on every machine."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:20]


class Stopwatch:
    """Times a block as if the array caches had been empty, so that no run profits from another.

    An array that the block finds cached adds, once, the seconds that it took to compute.
    """

    running: ContextVar[Stopwatch | None] = ContextVar("stopwatch", default=None)

    def __enter__(self) -> Self:
        self.owed: dict[str, float] = {}
        self._token, self._started = self.running.set(self), time.perf_counter()
        return self

    def __exit__(self, *_: object) -> None:
        self.seconds = time.perf_counter() - self._started + sum(self.owed.values())
        self.running.reset(self._token)

    @classmethod
    def charge(cls, costs: Iterable[tuple[str, float]]) -> None:
        if watch := cls.running.get():
            for key, seconds in costs:
                watch.owed.setdefault(key, seconds)


class ArrayCache:
    """Raw bytes by key, shared between processes. The oldest go first past either limit."""

    def __init__(self, name: str, most_arrays: int = 10**9) -> None:
        self.path = cache_dir() / "arrays" / f"{name}.sqlite"
        self.most_arrays = most_arrays

    def remember(
        self,
        setup: object,
        items: Sequence[Any],
        compute: Callable[[list[Any]], Iterable[np.ndarray]],
        dtype: DTypeLike,
    ) -> list[np.ndarray]:
        """A flat array for each item. `compute` gets those not yet stored under this `setup`."""
        prefix = digest(setup)
        keys = [digest(prefix, item) for item in items]
        found = self.get(keys)
        if missing := {
            key: item for key, item in zip(keys, items, strict=True) if key not in found
        }:
            started = time.perf_counter()
            arrays = compute(list(missing.values()))
            computed = {key: array.tobytes() for key, array in zip(missing, arrays, strict=True)}
            self.put(computed, time.perf_counter() - started)
            found |= computed
        return [np.frombuffer(bytearray(found[key]), dtype) for key in keys]

    def get(self, keys: Sequence[str]) -> dict[str, bytes]:
        query = "SELECT * FROM arrays WHERE key IN (SELECT value FROM json_each(?))"
        with self._unless_damaged(), self._open() as database:
            rows = database.execute(query, [json.dumps(keys)]).fetchall()
            # SQLite notices damage to its own structure, but not to a value.
            if any(zlib.crc32(value) != checksum for _, _, checksum, value in rows):
                raise sqlite3.DatabaseError
            Stopwatch.charge((key, seconds) for key, seconds, _, _ in rows)
            return {key: value for key, _, _, value in rows}
        return {}

    def put(self, values: Mapping[str, bytes], seconds: float = 0.0) -> None:
        """The `seconds` that the values took together are shared among them by size."""
        per_byte = seconds / max(1, sum(map(len, values.values())))
        rows = [(key, per_byte * len(v), zlib.crc32(v), v) for key, v in values.items()]
        Stopwatch.charge((key, 0.0) for key in values)  # its clock has already counted these
        with self._unless_damaged(), self._open() as database:
            database.executemany("INSERT OR IGNORE INTO arrays VALUES (?, ?, ?, ?)", rows)
            database.execute(
                "DELETE FROM arrays WHERE rowid <= (SELECT max(rowid) FROM arrays) - ?",
                [self.most_arrays],
            )
            used = """SELECT (page_count - freelist_count) * page_size
                      FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
            while database.execute(used).fetchone()[0] > ARRAY_LIMIT_BYTES:
                oldest = "SELECT rowid FROM arrays ORDER BY rowid LIMIT 256"
                if not database.execute(f"DELETE FROM arrays WHERE rowid IN ({oldest})").rowcount:
                    break

    @contextmanager
    def _unless_damaged(self) -> Iterator[None]:
        """A damaged file is deleted, since all of it can be made again."""
        try:
            yield
        except sqlite3.OperationalError as error:  # such as a full disk
            raise OSError(f"Cannot use {self.path}: {error}. HSD_CACHE moves the cache.") from None
        except sqlite3.DatabaseError:
            self.path.unlink(missing_ok=True)

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.path, timeout=600)) as database, database:
            database.execute("PRAGMA page_size = 4096")  # larger pages stay half empty
            if database.execute("PRAGMA user_version").fetchone()[0] != LAYOUT:
                database.executescript(f"""
                    BEGIN IMMEDIATE;
                    DROP TABLE IF EXISTS arrays;
                    CREATE TABLE arrays (key TEXT UNIQUE, seconds REAL, checksum INT, value BLOB);
                    PRAGMA user_version = {LAYOUT};
                    COMMIT;""")
            yield database
