"""A labelled corpus: its definitions and its splits."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self

import pandas as pd
import pyarrow as pa
from datasets import Dataset

from hsd.data.splits import held_out
from hsd.errors import HsdError, unknown
from hsd.files.definitions import read_definitions

SPLITS = ("train", "validation", "test")
TEST_SHARE = 0.2


@dataclass(frozen=True, eq=False, repr=False)
class Corpus:
    """Texts, their labels, and what each label means.

    Each split has the string columns `id`, `text` and `label`, then any that the source adds.
    `validation` is the official development split, or empty. `neutral` is the inoffensive label,
    if there is one. `long_texts` tells forum and news comments from tweets.
    """

    name: str
    edition: str
    definitions: dict[str, str]
    train: Dataset
    test: Dataset
    validation: Dataset
    neutral: str | None = None
    long_texts: bool = False

    @classmethod
    def from_frame(
        cls,
        name: str,
        frame: pd.DataFrame,
        definitions: Mapping[Any, str],
        *,
        edition: str = "own",
        neutral: str | None = None,
        long_texts: bool = False,
        test_size: int | float = TEST_SHARE,
    ) -> Self:
        """Make a corpus from a table with the columns `text` and `label`.

        Ids are row numbers unless there is an `id` column. Without a `split` column (train,
        validation or test), `test_size` rows, or that share of them, are held out: stratified,
        the same on every machine, and with near-duplicates on one side. Rows with no text are
        dropped, and other columns are kept.

        >>> frame = pd.DataFrame({"text": ["Get lost", "Hello"], "label": ["rude", "fine"]})
        >>> Corpus.from_frame("mine", frame, {"rude": "It insults.", "fine": "It is polite."})
        Corpus('mine', edition='own', labels=['rude', 'fine'], train=2, validation=0, test=0)
        """
        meanings = checked_definitions(name, definitions)
        if neutral is not None and str(neutral) not in meanings:
            raise unknown("neutral label", neutral, meanings)
        rows = _checked_rows(name, frame, meanings)
        splits = _splits(name, rows, test_size)
        table = _arrow(name, rows.drop(columns="split", errors="ignore"))
        parts = {split: Dataset(table.filter(pa.array(splits == split))) for split in SPLITS}
        neutral = None if neutral is None else str(neutral)
        return cls(name, edition, meanings, neutral=neutral, long_texts=long_texts, **parts)

    def frame(self, split: Literal["train", "validation", "test", "all"] = "all") -> pd.DataFrame:
        """One split, or all three in that order, as a new table with a `split` column."""
        if split not in (*SPLITS, "all"):
            raise unknown("split", split, (*SPLITS, "all"))
        chosen = SPLITS if split == "all" else (split,)
        frames = [getattr(self, name).to_pandas().assign(split=name) for name in chosen]
        return pd.concat([part for part in frames if len(part)] or frames, ignore_index=True)

    def __deepcopy__(self, memo: object) -> Self:
        return self  # it never changes, so scikit-learn's clone need not copy its rows

    def __repr__(self) -> str:
        sizes = ", ".join(f"{split}={len(getattr(self, split))}" for split in SPLITS)
        labels = list(self.definitions)
        return f"Corpus({self.name!r}, edition={self.edition!r}, labels={labels}, {sizes})"


def checked_definitions(name: str, definitions: object) -> dict[str, str]:
    try:
        given = read_definitions(definitions if isinstance(definitions, Mapping) else {})
    except HsdError as error:
        raise HsdError(f"{name}: {error}") from None
    return {str(label): text for label, text in given.items()}


def _checked_rows(name: str, frame: pd.DataFrame, meanings: dict[str, str]) -> pd.DataFrame:
    if not isinstance(frame, pd.DataFrame):
        raise HsdError(f"{name} needs a pandas DataFrame, not a {type(frame).__name__}.")
    for column in ("text", "label"):
        if column not in frame:
            raise HsdError(f"{name} needs a {column!r} column. It has {list(frame.columns)}.")
    rows = frame.reset_index(drop=True)
    if "id" not in rows:
        rows = rows.assign(id=rows.index)
    rows = rows[rows["text"].notna() & (rows["text"].astype(str).str.strip() != "")]
    if rows.empty:
        raise HsdError(f"{name} has no rows with text.")
    for column in ("id", "label"):
        if (absent := rows[column].isna()).any():
            raise HsdError(f"Row {absent.idxmax()} of {name} has no {column}.")
    rows = rows.astype({"id": str, "text": str, "label": str})
    if undefined := sorted(set(rows["label"].unique()) - meanings.keys()):
        raise HsdError(f"{name} has labels with no definition: {', '.join(map(repr, undefined))}.")
    if (repeated := rows["id"].duplicated()).any():
        raise HsdError(f"The id {rows['id'][repeated].iloc[0]!r} occurs twice in {name}.")
    return rows[list(dict.fromkeys(["id", "text", "label", *rows.columns]))]


def _splits(name: str, rows: pd.DataFrame, test_size: int | float) -> pd.Series:
    if "split" in rows:
        for split in rows["split"].unique():
            if not isinstance(split, str) or split not in SPLITS:
                raise HsdError(f"{name} has the split {split!r}. Use train, validation or test.")
        return rows["split"]
    limit = 1 if isinstance(test_size, float) else len(rows)
    if not isinstance(test_size, int | float) or not 0 <= test_size < limit:
        raise HsdError(
            f"test_size must be a share below 1 or a count below {len(rows)}, not {test_size!r}."
        )
    size = round(test_size * len(rows)) if isinstance(test_size, float) else test_size
    marked = held_out(rows["text"].tolist(), rows["label"].tolist(), size)
    return pd.Series(["test" if mark else "train" for mark in marked])


def _arrow(name: str, rows: pd.DataFrame) -> pa.Table:
    """One table for all splits, so that they share their column types even when one is empty."""
    try:
        table = pa.Table.from_pandas(rows, preserve_index=False)
    except pa.ArrowException as error:
        raise HsdError(f"A column of {name} mixes kinds of value: {error.args[-1]}.") from error
    # pandas 3 gives large_string where pandas 2 gives string.
    fields = [
        item.with_type(pa.string()) if pa.types.is_large_string(item.type) else item
        for item in table.schema
    ]
    return table.cast(pa.schema(fields))
