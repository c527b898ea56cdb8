"""The probability from which to flag a text, for a wanted precision or a budget."""

import numpy as np

from hsd.analyst.intervals import wilson
from hsd.errors import HsdError

SMALLEST, LARGEST = 1e-9, 1 - 1e-9


def for_precision(chances: np.ndarray, gold: np.ndarray, precision: float) -> float:
    """The lowest threshold at which the low end of the precision's interval reaches `precision`.

    Going by the precision itself would pick a lucky threshold. If none reaches it, this is the one
    whose low end is highest.
    """
    if not 0 < precision < 1:
        raise HsdError(f"precision must lie between 0 and 1, not {precision}.")
    if not gold.any():  # all that can be done is to spare these texts
        return float(np.clip(chances.max() + SMALLEST, 0.5, LARGEST))
    cuts = np.unique(chances[gold])
    flagged, right = (
        len(own) - np.sort(own).searchsorted(cuts) for own in (chances, chances[gold])
    )
    low = wilson(right, flagged)[0]
    best = cuts[(low >= precision).argmax() if low.max() >= precision else low.argmax()]
    return float(np.clip(best, SMALLEST, LARGEST))


def for_budget(chances: np.ndarray, share: float) -> float:
    """The lowest threshold that flags at most this `share` of the texts."""
    allowed, ranked = int(share * len(chances) + 1e-9), np.sort(chances)[::-1]
    if allowed >= len(ranked):
        return SMALLEST
    first_left_out = ranked[allowed]
    last_flagged = ranked[ranked > first_left_out].min(initial=1)
    return float(np.clip((first_left_out + last_flagged) / 2, SMALLEST, LARGEST))


def budget_share(budget: float, texts: int) -> float:
    """A budget below 1 is a share already. Any other is a number of the `texts`."""
    if not budget > 0:
        raise HsdError(f"budget must be a share such as 0.05 or a number of texts, not {budget}.")
    return budget if budget < 1 else budget / texts
