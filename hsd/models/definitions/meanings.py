"""What the definitions alone say of a text.

    fit(x, part) = SCALE cos(x, part) - BAR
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

from hsd.models.definitions.features import BAR, POLES, SCALE, Reader
from hsd.models.definitions.kernel import Reading
from hsd.models.definitions.parts import CATCH_ALL, COUNTER_EXAMPLE, EXCEPTION, IGNORED, Part

STEEP = 2.0


@dataclass
class Meanings:
    """A row for each part of each definition."""

    vectors: Tensor
    bars: Tensor
    labels: Tensor  # the place of the part's label
    is_exception: Tensor

    @classmethod
    def of(cls, parts: list[list[Part]], reader: Reader) -> "Meanings":
        rows = [(n, *part) for n, own in enumerate(parts) for part in own if part.role != IGNORED]
        labels, texts, roles = zip(*rows, strict=True)
        *worded, harmless = F.normalize(
            torch.from_numpy(reader.features([*texts, POLES[1]])[0][:, -1]).float()
        )
        vectors, bars = torch.stack(worded), torch.full((len(texts),), BAR)
        if reader.probe() is None:  # it never learned the BAR, so a part must beat "harmless"
            vectors, bars = vectors - harmless, torch.zeros(len(texts))
        is_catch_all = torch.tensor([role == CATCH_ALL for role in roles])
        vectors[is_catch_all], bars[is_catch_all] = 0, 0
        is_exception = torch.tensor([role in (EXCEPTION, COUNTER_EXAMPLE) for role in roles])
        return cls(vectors, bars, torch.tensor(labels), is_exception)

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


def _largest(rows: Tensor, groups: Tensor, count: int) -> Tensor:
    """The largest values among the rows of each of `count` groups."""
    lowest = torch.full((count, rows.shape[1]), -torch.inf)
    return lowest.scatter_reduce(0, groups[:, None].expand_as(rows), rows, "amax")
