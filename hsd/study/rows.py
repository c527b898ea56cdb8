"""Some rows of a corpus, and how they are cleaned."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
import pandas as pd

from hsd.cache import digest
from hsd.data import cleaning


@dataclass
class Rows:
    """Rows of a corpus. They are keyed raw, and cleaned only if a run has to be made.

    The `context` columns go on a second line of each text.
    """

    frame: pd.DataFrame
    style: cleaning.Style
    context: tuple[str, ...] = ()

    @cached_property
    def key(self) -> str:
        columns = [self.frame[name].tolist() for name in ("id", "text", "label", *self.context)]
        return digest(columns, self.style, cleaning.VERSION)

    @cached_property
    def texts(self) -> list[str]:
        texts = [_cleaned(text, self.style) for text in self.frame["text"]]
        if not self.context:
            return texts
        around = self.frame[list(self.context)].fillna("").agg(" ".join, axis=1).tolist()
        pairs = zip(texts, cleaning.clean(around, self.style), strict=True)
        return [f"{' '.join(text.split())}\n{more}" for text, more in pairs]

    @property
    def labels(self) -> list[str]:
        return self.frame["label"].tolist()

    def take(self, positions: np.ndarray) -> Rows:
        return Rows(self.frame.iloc[positions], self.style, self.context)


@lru_cache(maxsize=200_000)
def _cleaned(text: str, style: cleaning.Style) -> str:
    """Folds and draws overlap, so most texts are asked for many times."""
    return cleaning.clean([text], style)[0]
