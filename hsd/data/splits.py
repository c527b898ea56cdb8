"""The fixed test split of a corpus that has no official one."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction

from hsd.data.cleaning import duplicate_key
from hsd.samplers import quotas


def held_out(texts: Sequence[str], labels: Sequence[str], size: int) -> list[bool]:
    """Mark `size` rows for testing, with each label in proportion.

    Near-duplicates go together. They are taken in the order of a hash of their text, so the
    result depends on neither the order of the rows nor any library's random numbers. It falls
    short of `size` only where no remaining group fits.
    """
    groups = defaultdict(list)
    for row, text in enumerate(texts):
        groups[duplicate_key(text)].append(row)
    counts = dict(sorted(Counter(labels).items()))
    exact = [Fraction(count * size, len(labels)) for count in counts.values()]
    most = [count - 1 for count in counts.values()]  # every label keeps a row to train on
    room = dict(zip(counts, quotas(exact, size, least=0, most=most), strict=True))
    marked = [False] * len(texts)
    for key in sorted(groups, key=lambda key: hashlib.sha256(key.encode()).digest()):
        needs = [labels[row] for row in groups[key]]
        if all(needs.count(label) <= room[label] for label in set(needs)):
            for row in groups[key]:
                marked[row] = True
                room[labels[row]] -= 1
    return marked
