"""Let a lesson run on any corpus, and keep real hateful text off the screen."""

from collections.abc import Iterable

import pandas as pd

from hsd.data import CATALOGUE, Corpus, load_corpus
from hsd.errors import HsdError

HIDDEN = "(hidden: set show_text = True in the first cell)"


def train_and_test(data: Corpus, most: int) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Both splits, shuffled, with at most `most` rows in each."""
    if not len(data.train) or not len(data.test):
        raise HsdError(f"This lesson needs training and test rows, but {data.name} is not split.")
    train, test = data.frame("train"), data.frame("test")
    return train.sample(frac=1, random_state=0)[:most], test.sample(frac=1, random_state=0)[:most]


def shots(train: pd.DataFrame, wanted: Iterable[int]) -> list[int]:
    """The wanted numbers of examples per class, lowered to what the rarest class can give."""
    rarest = int(train["label"].value_counts().min())
    return sorted({min(k, rarest) for k in wanted})


def harmless_label(data: Corpus) -> str:
    if data.neutral is None:
        raise HsdError(
            f"{data.name} has no label for harmless texts, so its model must flag every text, and "
            "a false-positive rate would mean nothing. Choose a corpus such as demo_tone."
        )
    return data.neutral


def peek(rows: pd.DataFrame, source: Iterable[str], show_text: bool) -> pd.DataFrame:
    """`rows`, whose `text` column was made from the texts in `source`.

    That column is hidden, unless those are all demo posts or the reader asks for it. The texts
    decide, since in a notebook the variable that names the corpus may have changed since.
    """
    if show_text is True or set(source) <= _demo_posts():
        return rows
    return rows.assign(text=HIDDEN)


def caveat(corpus: str) -> str:
    """What to write under a figure of scores on `corpus`."""
    demo = "Illustrative only: the posts are model-written and model-labelled, and few."
    return demo if CATALOGUE[corpus].embedded else ""


def _demo_posts() -> set[str]:
    names = [name for name, entry in CATALOGUE.items() if entry.embedded]
    return {text for name in names for text in load_corpus(name).frame()["text"]}
