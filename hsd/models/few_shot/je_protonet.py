"""JE_ProtoNet: a ProtoNet over the joint embedding of a text and its label's definition."""

from collections.abc import Mapping
from typing import Any

from pydantic import NonNegativeFloat, NonNegativeInt, PositiveInt

from hsd.models.estimator import settings
from hsd.models.few_shot.joint_embedding import JointReader
from hsd.models.few_shot.protonet import LabelsOn, ProtoNet
from hsd.models.method import Rate
from hsd.nn.encoder import Encoder
from hsd.nn.network import Reader


@settings
class JEProtoNet(ProtoNet):
    """A training text attends by its own label's definition, and a text to predict by a blank.

    >>> model = JEProtoNet(definitions=corpus.definitions).pretrain(others)  # doctest: +SKIP
    >>> model.fit(texts, labels).predict(["a new post"])  # doctest: +SKIP

    Nghiem, Gupta and Morstatter, "Define Your Terms", section 4.3.
    """

    definitions: Mapping[Any, str] | None = None
    labels_on: LabelsOn = "all"
    attention_heads: PositiveInt = 3
    epochs: NonNegativeInt = 3
    learning_rate: Rate = 2e-5
    attention_learning_rate: Rate = 2e-5
    meta_learning_rate: NonNegativeFloat = 5e-5
    meta_attention_learning_rate: NonNegativeFloat = 2e-5

    def _reader(self, encoder: Encoder) -> Reader:
        return JointReader(encoder, self.attention_heads)
