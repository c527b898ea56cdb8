"""Facts about corpora that show none of their text."""

from collections.abc import Sequence

import pandas as pd

from hsd.data.cleaning import duplicate_key
from hsd.data.corpus import Corpus


def row_facts(corpora: Sequence[Corpus]) -> pd.DataFrame:
    """A row per text: corpus, edition, split, label, words, its group of duplicates, and repeat."""
    rows = pd.concat(
        [
            c.frame()[["split", "label", "text"]].assign(corpus=c.name, edition=c.edition)
            for c in corpora
        ],
        ignore_index=True,
    )
    texts = rows.pop("text")
    rows["words"] = [len(text.split()) for text in texts]
    rows["group"] = pd.factorize(texts.map(duplicate_key))[0]
    return rows.assign(repeat=rows.duplicated(["corpus", "group"]))


def summary(rows: pd.DataFrame) -> pd.DataFrame:
    """Sizes per corpus, and how many test rows have a near-duplicate among the training rows."""
    trained = rows["split"].eq("train").groupby([rows["corpus"], rows["group"]]).transform("any")
    marked = rows.assign(test=rows["split"] == "test", leak=trained & (rows["split"] == "test"))
    return marked.groupby(["corpus", "edition"], sort=False).agg(
        **{
            "rows": ("label", "size"),
            "test rows": ("test", "sum"),
            "labels": ("label", "nunique"),
            "median words": ("words", "median"),
            "repeats": ("repeat", "sum"),
            "test rows also in train": ("leak", "sum"),
        }
    )


def overlap(rows: pd.DataFrame) -> pd.DataFrame:
    """The number of distinct texts that each pair of corpora has in common."""
    groups = {name: set(part) for name, part in rows.groupby("corpus", sort=False)["group"]}
    return pd.DataFrame({a: {b: len(groups[a] & groups[b]) for b in groups} for a in groups})
