"""What the definitions alone say of a text.

    fit(x, part) = SCALE cos(x, part) - the part's bar
    s_c(x)       = min( best fit among the parts of c that count,
                        STEEP (that fit - best fit among the exceptions of c) )

So a text breaks a rule, s > 0, if it fits a part that counts, and fits no exception better. A long
text scores as its worst piece does. A catch-all label scores zero, so it wins where none is broken.
"""

from dataclasses import dataclass

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from hsd.models.definitions.features import POLES, SCALE, Reader
from hsd.models.definitions.kernel import Reading
from hsd.models.definitions.parts import CATCH_ALL, COUNTER_EXAMPLE, EXCEPTION, IGNORED, Part

STEEP = 2.0
# These were chosen on the exam's validation half, and on the held-out corpora's validation rows.
LOWEST_BAR, HIGHEST_BAR, HIGHEST_LONE_BAR = 2.25, 4.0, 3.0
ORDINARY_SHARE, CLEARANCE = 0.98, 0.5
HOSTILE_BAR, HOSTILE_COSINE = 3.5, 0.55  # the bar of a part that lies this near to "hostile"
EXCEPTION_LEAD = 0.75  # an exception wins even if it fits a little less well than its rule


@dataclass
class Meanings:
    """A row for each part of each definition."""

    vectors: Tensor
    bars: Tensor
    labels: Tensor  # the place of the part's label
    is_exception: Tensor

    @classmethod
    def of(cls, parts: list[list[Part]], reader: Reader) -> Meanings:
        rows = [(n, *part) for n, own in enumerate(parts) for part in own if part.role != IGNORED]
        labels, texts, roles = zip(*rows, strict=True)
        read = torch.from_numpy(reader.features([*texts, *POLES])[0][:, -1]).float()
        vectors, [hostile], [harmless] = F.normalize(read).split([len(texts), 1, 1])
        places = torch.tensor(labels)
        is_catch_all = torch.tensor([role == CATCH_ALL for role in roles])
        is_exception = torch.tensor([role in (EXCEPTION, COUNTER_EXAMPLE) for role in roles])
        ordinary, slack = reader.extra("ordinary"), reader.extra("slack")
        if ordinary is None or slack is None:
            # No bars were learned, so a part must beat "harmless".
            vectors, bars = vectors - harmless, torch.zeros(len(texts))
        else:
            is_lone = places[~is_exception].bincount(minlength=len(parts))[places] == 1
            bars = bars_of(vectors, ordinary, hostile, is_lone) - slack
            bars -= EXCEPTION_LEAD * is_exception
        vectors[is_catch_all], bars[is_catch_all] = 0, 0
        return cls(vectors, bars, places, is_exception)

    def scores(self, texts: Reading) -> Tensor:
        """(texts, labels)"""
        count = int(self.labels.max()) + 1
        if not len(texts):
            return torch.empty(0, count)
        pieces = F.normalize(torch.from_numpy(np.concatenate(texts.pieces)).float())
        fits = SCALE * pieces @ self.vectors.T - self.bars  # (pieces, parts)
        counting = _largest(fits.masked_fill(self.is_exception, -torch.inf).T, self.labels, count)
        excepted = _largest(fits.masked_fill(~self.is_exception, -torch.inf).T, self.labels, count)
        scores = torch.minimum(counting, STEEP * (counting - excepted)).T  # (pieces, labels)
        owners = torch.repeat_interleave(torch.tensor([len(own) for own in texts.pieces]))
        return _largest(scores, owners, len(texts))


def bars_of(parts: Tensor, ordinary: Tensor, hostile: Tensor, is_lone: Tensor) -> Tensor:
    """A wording that lies near many texts needs a higher bar than a narrow one."""
    # "Argue with the point" lies near ordinary comments, and must not flag them.
    above_ordinary = (SCALE * ordinary @ parts.T).quantile(ORDINARY_SHARE, dim=0) + CLEARANCE
    # But a label with only one part that counts, such as "It asks a question", means to fit them.
    highest = torch.where(is_lone, HIGHEST_LONE_BAR, HIGHEST_BAR)
    # Any abuse lies near every wording of abuse, and yet an insult is no threat.
    hostility = (parts @ hostile / HOSTILE_COSINE).clamp(0, 1)
    lowest = LOWEST_BAR + hostility * (HOSTILE_BAR - LOWEST_BAR)
    return above_ordinary.minimum(highest).maximum(lowest)


def _largest(rows: Tensor, groups: Tensor, count: int) -> Tensor:
    """The largest values among the rows of each of `count` groups."""
    lowest = torch.full((count, rows.shape[1]), -torch.inf)
    return lowest.scatter_reduce(0, groups[:, None].expand_as(rows), rows, "amax")
