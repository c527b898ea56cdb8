"""The fixed test split of a corpus that has no official one."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence

from hsd.data.cleaning import duplicate_key


def held_out(texts: Sequence[str], labels: Sequence[str], size: int) -> list[bool]:
    """Mark `size` rows for testing, with each label in proportion.

    Near-duplicates go together. They are taken in the order of a hash of their text, so the
    result depends on neither the order of the rows nor any library's random numbers. It falls
    short of `size` only where no remaining group fits.
    """
    groups = defaultdict(list)
    for row, text in enumerate(texts):
        groups[duplicate_key(text)].append(row)
    room = _quotas(Counter(labels), size)
    marked = [False] * len(texts)
    for key in sorted(groups, key=lambda key: hashlib.sha256(key.encode()).digest()):
        needs = [labels[row] for row in groups[key]]
        if all(needs.count(label) <= room[label] for label in set(needs)):
            for row in groups[key]:
                marked[row] = True
                room[labels[row]] -= 1
    return marked


def _quotas(counts: Counter[str], size: int) -> dict[str, int]:
    """Share out `size` by largest remainder, leaving every label a row to train on."""
    total = counts.total()
    quotas = {label: count * size // total for label, count in counts.items()}
    spare = [label for label in counts if quotas[label] + 1 < counts[label]]
    spare.sort(key=lambda label: (-(counts[label] * size % total), label))
    for label in spare[: size - sum(quotas.values())]:
        quotas[label] += 1
    return quotas
