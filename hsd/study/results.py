"""`results.csv`: a row for each run that the study's notebooks last asked for."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

import pandas as pd
from filelock import FileLock

from hsd.atomic import atomic
from hsd.cache import cache_dir, digest
from hsd.errors import NotStored
from hsd.metrics import SCORES
from hsd.study.formats import as_csv, read_csv

NAMES = ["protocol", "method", "variant", "encoder", "trainable_layers", "corpus", "edition"]
TIMES = ["fit_seconds", "predict_seconds"]
MEASURES = [*SCORES, "f1_low", "f1_high", *TIMES, "labels_used", "test_rows"]
COLUMNS = [*NAMES, "k", "seed", "fold", *MEASURES, "chosen", "hardware", "key", "notebook"]
IDENTITY = ["protocol", "method", "variant", "encoder", "corpus", "k", "seed", "fold"]
COUNTS = dict.fromkeys(["trainable_layers", "k", "fold"], "Int64")
WORDS = [*(name for name in NAMES if name not in COUNTS), "chosen", "hardware", "key", "notebook"]
SKIPPED = ["method", "not_run", "notebook"]


class Results:
    """One notebook's view of the table. Its first rows replace all that it wrote before.

    The store keeps every run, so a row that leaves the table comes back when asked for again.
    """

    def __init__(self, folder: Path, notebook: str, read_only: bool = False) -> None:
        self.folder, self.notebook, self._wrote = folder, notebook, False
        self.read_only = read_only

    def add(self, rows: list[dict[str, Any]], not_run: list[dict[str, Any]]) -> pd.DataFrame:
        table = pd.DataFrame(rows, columns=COLUMNS).assign(notebook=self.notebook)
        table = table.astype(COUNTS | dict.fromkeys([*SCORES, *TIMES], float))
        if self.read_only:
            return table
        skipped = pd.DataFrame(not_run, columns=SKIPPED).assign(notebook=self.notebook)
        with FileLock(cache_dir() / "locks" / f"{digest(str(self.folder.resolve()))}.lock"):
            self._update("results.csv", table, IDENTITY)
            self._update("not_run.csv", skipped, ["method"])
        self._wrote = True
        return table

    def table(self) -> pd.DataFrame:
        """Every notebook's runs."""
        if not (self.folder / "results.csv").exists():
            raise NotStored(f"{self.folder} has no results yet. Run the study's notebooks first.")
        return self._read("results.csv", COLUMNS)

    def not_run(self, among: Collection[str] | None = None) -> dict[str, str]:
        """The methods whose weights could not be had, and what each needs."""
        skipped = self._read("not_run.csv", SKIPPED)
        needs = zip(skipped["method"], skipped["not_run"], strict=True)
        return {method: need for method, need in needs if among is None or method in among}

    def _read(self, name: str, columns: list[str]) -> pd.DataFrame:
        if not (self.folder / name).exists():
            return pd.DataFrame(columns=columns)
        types = dict.fromkeys([*WORDS, *SKIPPED], str) | COUNTS
        blanks = {column: [""] for column in columns if column not in WORDS}
        rows = read_csv(self.folder / name, dtype=types, keep_default_na=False, na_values=blanks)
        return rows.reindex(columns=columns)

    def _update(self, name: str, new: pd.DataFrame, identity: list[str]) -> None:
        old = self._read(name, list(new.columns))
        kept = old if self._wrote else old[old["notebook"] != self.notebook]
        table = pd.concat([part for part in (kept, new) if len(part)] or [new], ignore_index=True)
        table = table.drop_duplicates(identity, keep="last").sort_values("notebook", kind="stable")
        if table.empty and name != "results.csv":
            (self.folder / name).unlink(missing_ok=True)
            return
        with atomic(self.folder / name) as scratch:
            scratch.write_bytes(as_csv(table).encode())
