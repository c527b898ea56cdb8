"""Lesson 6's fair rival: ProtoNet reading a text as a sentence encoder was trained to."""

from collections.abc import Sequence

from torch import Tensor

from hsd.models.few_shot.protonet import ProtoNet
from hsd.nn.encoder import Encoder, Input
from hsd.nn.network import Reader
from hsd.nn.packing import in_chunks


class MeanReader(Reader):
    """Reads a text as the mean of its tokens' last states."""

    def forward(self, inputs: Sequence[Input]) -> Tensor:
        return in_chunks(lambda chunk: self.encoder.layer_means(chunk, 1)[:, 0], inputs)


class MeanProtoNet(ProtoNet):
    def make_reader(self, encoder: Encoder) -> Reader:
        return MeanReader(encoder)
