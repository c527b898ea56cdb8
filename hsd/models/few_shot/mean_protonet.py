"""A ProtoNet over a text's mean token. It is our control for the joint embedding.

f(x) = mean over the tokens t of H_text[t]

If its attention is even, the joint embedding is a linear map of this, whatever the definition says.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, Self

from pydantic import NonNegativeFloat
from torch import Tensor

from hsd.models.estimator import settings
from hsd.models.few_shot.meta_training import MetaTraining
from hsd.models.few_shot.protonet import ProtoNet, Prototypes
from hsd.models.method import Method
from hsd.nn.encoder import Encoder, Input
from hsd.nn.network import Reader
from hsd.nn.packing import in_chunks

if TYPE_CHECKING:
    from hsd.data import Corpus


class MeanReader(Reader):
    def forward(self, inputs: Sequence[Input]) -> Tensor:
        return in_chunks(lambda chunk: self.encoder.layer_means(chunk, 1)[:, 0], inputs)


@settings
class MeanProtoNet(Prototypes, MetaTraining, Method):
    """With a `meta_pooling` of "first", it shares the plain ProtoNet's checkpoint."""

    meta_learning_rate: NonNegativeFloat = 2e-5
    meta_pooling: Literal["mean", "first"] = "mean"

    def make_reader(self, encoder: Encoder) -> Reader:
        return MeanReader(encoder)

    def pretrain(self, corpora: Sequence["Corpus"]) -> Self:
        if self.meta_pooling == "mean":
            return super().pretrain(corpora)
        return self.with_checkpoint_of(ProtoNet, corpora)
