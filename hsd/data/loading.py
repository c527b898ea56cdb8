"""From a corpus's name to a `Corpus`."""

import html
import re
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from hsd.data import readers
from hsd.data.catalogue import CATALOGUE, Edition, Entry, lookup
from hsd.data.corpus import TEST_SHARE, Corpus, checked_definitions
from hsd.data.download import require
from hsd.data.folders import DAMAGE, open_edition
from hsd.errors import HsdError, unknown
from hsd.files.definitions import read_yaml

Definitions = str | PathLike[str] | Mapping[str, Any] | None

# Only entities with their semicolon: html.unescape alone turns "?a=1&copy=2" into "?a=1©=2".
ENTITY = re.compile(r"&#?\w{1,32};")


def load_corpus(name: str, definitions: Definitions = None) -> Corpus:
    """Load a corpus of the catalogue, downloading it first if it is open and not here.

    `definitions` replaces our paraphrases. It is a YAML file or a mapping shaped
    `{corpus: {label: definition}}`, or just `{label: definition}`. A corpus that it does not name
    keeps ours; one that it names needs a definition for every label.

    >>> load_corpus("demo_tactics").train.column_names
    ['id', 'text', 'label']
    """
    entry = lookup(name)
    replacement = _replacement(name, definitions)
    edition, rows = _read(entry)
    labels = edition.labels or entry.labels
    meanings = entry.definitions if replacement is None else replacement
    for label in meanings:
        if label not in entry.definitions:
            raise unknown(f"{name} label", label, entry.definitions)
    if lacking := [label for label in labels if label not in meanings]:
        raise HsdError(f"The definitions of {name} lack {', '.join(map(repr, lacking))}.")
    # The paper's test size would swallow a small excerpt.
    fixed = entry.test_size if entry.test_size and len(rows) >= 2 * entry.test_size else None
    return Corpus.from_frame(
        name,
        rows,
        {label: meanings[label] for label in labels},
        edition=edition.name,
        neutral=entry.neutral,
        long_texts=entry.long_texts,
        test_size=fixed or TEST_SHARE,
    )


def _read(entry: Entry) -> tuple[Edition, pd.DataFrame]:
    with open_edition(entry) as found:
        if found:
            edition, files = found
            problem = f"Cannot read {entry.name} from {', '.join(edition.files)}"
            problem += f" in the folder {edition.folder!r}"
            try:
                rows = getattr(readers, edition.reader)(edition, files)
                return edition, _standardise(entry, edition, rows)
            except KeyError as error:
                raise HsdError(f"{problem}: {error} is missing.") from error
            except (ValueError, TypeError, SyntaxError, *DAMAGE) as error:
                cause = " ".join(str(error).split()).rstrip(".")
                raise HsdError(f"{problem}: {cause}.") from error
    require(entry.name)  # returns only once the corpus is here
    return _read(entry)


def _standardise(entry: Entry, edition: Edition, raw: pd.DataFrame) -> pd.DataFrame:
    """Give a reader's rows our column names, labels and splits."""
    for column, value in edition.where.items():
        raw = raw[raw[column] == value]
    columns = {"id": "row", "part": "part"} | edition.columns
    rows = pd.DataFrame({ours: raw[theirs] for ours, theirs in columns.items()})
    for column in edition.numbers:
        rows[column] = pd.to_numeric(raw[columns.get(column, column)], errors="coerce")
    codes = {label: label for label in entry.labels} | entry.codes
    if strange := set(rows["label"].unique()) - codes.keys():
        raise HsdError(f"the label {min(map(str, strange))[:40]!r} is not one of {list(codes)}")
    rows["label"] = rows["label"].map(codes)
    rows["text"] = [ENTITY.sub(_unescape, text) for text in rows["text"].fillna("").tolist()]
    parts = rows.pop("part")
    present = set(parts.unique())
    if present != {"all"} and entry.test_size is None:
        # The development rows stand in for a training or test split that is not there.
        dev = next((split for split in ("train", "test") if split not in present), "validation")
        rows["split"] = parts.replace({"dev": dev})
    return rows[rows["label"].notna()]


def _unescape(entity: re.Match[str]) -> str:
    return html.unescape(entity[0])


def _replacement(name: str, definitions: Definitions) -> dict[str, str] | None:
    """The user's definitions for one corpus, if they give any."""
    if definitions is None:
        return None
    given: object = definitions
    if isinstance(definitions, str | PathLike):
        given = read_yaml(Path(definitions).expanduser())
    if isinstance(given, Mapping) and any(isinstance(value, Mapping) for value in given.values()):
        for corpus in given:
            if corpus not in CATALOGUE:
                raise unknown("corpus in the definitions:", corpus, CATALOGUE)
        return checked_definitions(name, given[name]) if name in given else None
    return checked_definitions(name, given)
