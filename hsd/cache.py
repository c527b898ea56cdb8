"""Checkpoints and embeddings on disk, named by their content."""

import hashlib
import json
import os
import sqlite3
import uuid
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

ARRAY_LIMIT_BYTES = 20 * 2**30


def cache_dir() -> Path:
    """`HSD_CACHE`, or the user's cache folder. Everything in it can be made again."""
    return Path(os.environ.get("HSD_CACHE") or user_cache_path("hsd")).expanduser()


def digest(*parts: object) -> str:
    """A short name for JSON-like values that is the same on every machine."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:20]


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a scratch file that becomes `path` only if the block finishes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.partial")
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


class ArrayCache:
    """Raw bytes by key, shared between processes. The oldest go first past the size limit."""

    def __init__(self, name: str, limit_bytes: int | None = None) -> None:
        self.path = cache_dir() / "arrays" / f"{name}.sqlite"
        self.limit_bytes = limit_bytes or ARRAY_LIMIT_BYTES

    def remember(
        self, items: Mapping[str, Any], compute: Callable[[list[Any]], Iterable[Any]]
    ) -> dict[str, bytes]:
        """Each key's bytes. `compute` turns the items that are not yet stored into NumPy arrays."""
        found = self.get(list(items))
        if missing := [key for key in items if key not in found]:
            arrays = compute([items[key] for key in missing])
            computed = {key: array.tobytes() for key, array in zip(missing, arrays, strict=True)}
            self.put(computed)
            found |= computed
        return found

    def get(self, keys: Sequence[str]) -> dict[str, bytes]:
        query = "SELECT key, value FROM arrays WHERE key IN (SELECT value FROM json_each(?))"
        with self._unless_damaged(), self._open() as database:
            return dict(database.execute(query, [json.dumps(keys)]))
        return {}

    def put(self, values: Mapping[str, bytes]) -> None:
        with self._unless_damaged(), self._open() as database:
            database.executemany("INSERT OR IGNORE INTO arrays VALUES (?, ?)", values.items())
            used = """SELECT (page_count - freelist_count) * page_size
                      FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
            while database.execute(used).fetchone()[0] > self.limit_bytes:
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
            database.execute("PRAGMA page_size = 16384")  # rows are tens of kilobytes
            database.execute("CREATE TABLE IF NOT EXISTS arrays (key TEXT UNIQUE, value BLOB)")
            yield database
