"""The results store: one small file per finished run, under `outputs/<study>/runs/`."""

import gzip
import json
import uuid
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas as pd
from filelock import FileLock

from hsd.atomic import atomic
from hsd.cache import cache_dir, digest
from hsd.errors import HsdError, NotStored

FORMAT = 1
PASSING = "latest-"


def passing_key(*place: Any) -> str:
    """A new key for work that is never reused. Its record replaces the last one in that place."""
    return f"{PASSING}{digest(place)}.{uuid.uuid4().hex[:8]}"


class Store:
    """Records are gzipped JSON, named by a key of all that determines them. None holds a text."""

    def __init__(self, folder: Path, read_only: bool = False) -> None:
        self.folder, self.read_only = folder / "runs", read_only
        self._passing: dict[str, dict[str, Any]] = {}  # earlier tables keep their predictions

    def get(self, kind: str, key: str) -> dict[str, Any] | None:
        if key in self._passing:
            return self._passing[key]
        path = self._path(kind, key)
        try:
            record = json.loads(gzip.decompress(path.read_bytes()))
        except FileNotFoundError, gzip.BadGzipFile, EOFError, zlib.error, json.JSONDecodeError:
            return None  # a damaged record is made again
        if record["format"] > FORMAT:
            raise HsdError(f"{path} was written by a newer hsd. Upgrade to read it.")
        return record if record.get("key", key).startswith(key) else None

    def remember(self, kind: str, key: str, make: Callable[[], dict[str, Any]]) -> dict[str, Any]:
        """The stored record, made first if need be. Processes that share a store make it once."""
        if record := self.get(kind, key):
            return record
        self.require_writable()
        path = self._path(kind, key)
        with FileLock(cache_dir() / "locks" / f"{digest(str(path.resolve()))}.lock"):
            if not self.get(kind, key):
                record = {"format": FORMAT, **make()}
                if key.startswith(PASSING):
                    record = self._passing[key] = record | {"key": key}
                content = json.dumps(record, separators=(",", ":"))
                with atomic(path) as scratch:
                    scratch.write_bytes(gzip.compress(content.encode(), mtime=0))
        return self.record(kind, key)

    def put(self, kind: str, key: str, record: dict[str, Any]) -> None:
        self.remember(kind, key, lambda: record)

    def require_writable(self) -> None:
        if self.read_only:
            raise NotStored(
                "This needs work that is not stored, and `stored_only` or `dry_run` is set."
            )

    def records(self) -> dict[tuple[str, str], dict[str, Any]]:
        names = [
            (file.parent.name, file.name.partition(".")[0]) for file in self.folder.glob("*/*.gz")
        ]
        return {name: self.record(*name) for name in names}

    def record(self, kind: str, key: str) -> dict[str, Any]:
        if record := self.get(kind, key):
            return record
        raise HsdError(f"{self._path(kind, key)} is missing or damaged. Run the study again.")

    def predictions(self, key: str) -> pd.Series:
        """A run's predicted label for each test row, by row id."""
        run = self.record("scores", key)
        predicted = [run["labels"][number] for number in run["predicted"]]
        ids = pd.Index(self.record("rows", run["rows"])["ids"], name="id")
        return pd.Series(predicted, ids, name="predicted")

    def confusion(self, key: str) -> pd.DataFrame:
        """A run's counts, with a row per gold label and a column per predicted one."""
        run = self.record("scores", key)
        return pd.DataFrame(run["confusion"], run["labels"], run["labels"])

    def _path(self, kind: str, key: str) -> Path:
        return self.folder / kind / f"{key.partition('.')[0]}.json.gz"
