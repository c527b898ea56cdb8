"""The two baselines that fine-tune a published encoder on the K examples, and on nothing else."""

from pathlib import Path
from typing import ClassVar

from hsd.errors import Unavailable
from hsd.models.estimator import MissingWeights, settings
from hsd.models.method import KeepsPooler, Method, SoftmaxHead
from hsd.nn import hub


@settings
class RoBERTaUntrained(SoftmaxHead, Method):
    """A classification head on the first token, trained with cross-entropy.

    >>> model = RoBERTaUntrained(trainable_layers=2).fit(texts, labels)  # doctest: +SKIP
    >>> model.predict(["a new post"])  # doctest: +SKIP
    """


@settings
class HateBERT(KeepsPooler, SoftmaxHead, Method):
    """The same, on a BERT that was retrained on banned Reddit communities (Caselli et al. 2021)."""

    version: ClassVar[int] = 2

    encoder: str | Path = "GroNLP/hateBERT"

    def weights_used(self) -> dict[str, str | Path | None]:
        try:
            hub.fingerprint(str(self.encoder))
        except Unavailable as error:
            raise MissingWeights(str(error), needs=str(self.encoder)) from error
        return super().weights_used()
