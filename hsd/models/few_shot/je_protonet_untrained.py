"""JE_ProtoNet_Untrained: JE_ProtoNet with random attention weights and no meta-training."""

from collections.abc import Mapping
from typing import Any, ClassVar, Literal

from pydantic import NonNegativeInt, PositiveInt

from hsd.models.estimator import settings
from hsd.models.few_shot.joint_embedding import JointReader
from hsd.models.few_shot.protonet import LabelsOn, ProtoNet
from hsd.models.method import Rate
from hsd.nn.encoder import Encoder
from hsd.nn.network import Reader


@settings
class JEProtoNetUntrained(ProtoNet):
    """The control that shows what meta-training gives the joint embedding."""

    pretrains_on: ClassVar[Any] = None
    # Fixed, so that a study's meta-training settings cannot reach the control.
    meta_episodes: ClassVar[Literal[0]] = 0  # type: ignore[misc]
    meta_shots: ClassVar[tuple[()]] = ()  # type: ignore[misc]
    meta_learning_rate: ClassVar[float] = 0.0  # type: ignore[misc]

    definitions: Mapping[Any, str] | None = None
    labels_on: LabelsOn = "all"
    attention_heads: PositiveInt = 3
    epochs: NonNegativeInt = 3
    learning_rate: Rate = 2e-5
    attention_learning_rate: Rate = 2e-5

    def _reader(self, encoder: Encoder) -> Reader:
        return JointReader(encoder, self.attention_heads)
