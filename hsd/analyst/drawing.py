"""The random sample. Its order follows from the texts alone, so that everyone draws the same."""

from collections import Counter
from collections.abc import Sequence
from hashlib import blake2b

import numpy as np

from hsd.analyst.answers import Answers


def order(texts: Sequence[str]) -> np.ndarray:
    """The rows that have a text, shuffled in a way that sorting or extending the file keeps.

    Each copy of a text has a place of its own, or common texts would be too rare in the sample.
    """
    copies: Counter[str] = Counter()
    rows, keys = [], []
    for row, text in enumerate(texts):
        if text.strip():
            copies[text] += 1
            rows.append(row)
            keys.append(blake2b(f"{copies[text]} {text}".encode(), digest_size=8).digest())
    return np.array(rows, int)[np.frombuffer(b"".join(keys), ">u8").argsort(kind="stable")]


def sample(texts: Sequence[str], labelled: np.ndarray, answers: Answers, labels: int) -> np.ndarray:
    """Which rows the draw has reached, with none left unanswered on the way.

    A text that had a label before the draw reached it is not asked again, but it does count.
    Otherwise the sample would lack just those texts that were chosen for looking hateful.
    """
    rows, reached, seen = order(texts), 0, set()
    for place, row in enumerate(rows):
        text = texts[row]
        final = answers.final(text, labels)
        if final.predates(labels) if final else not (labelled[row] or text in answers.by_text):
            break
        if answers.drawn(text) and text not in seen:
            seen.add(text)
            reached = place + 1
    else:
        reached = len(rows) if reached else 0
    return np.isin(np.arange(len(texts)), rows[:reached])
