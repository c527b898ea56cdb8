"""HateBERT (Caselli et al. 2021): BERT retrained on banned Reddit communities, then fine-tuned."""

from pathlib import Path
from typing import ClassVar

from hsd.models.estimator import settings
from hsd.models.method import Method, Rate


@settings
class HateBERT(Method):
    """Its encoder is the method, so a study's shared `encoder` leaves it alone.

    Where the weights cannot be had, a study lists it as not run.
    """

    own_encoder: ClassVar[bool] = True

    encoder: str | Path = "GroNLP/hateBERT"
    head_learning_rate: Rate = 2e-5
