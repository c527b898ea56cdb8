"""JE_ProtoNet_CLS: JE_ProtoNet's meta-trained joint embedding under a classification head."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Self

from pydantic import NonNegativeFloat, PositiveInt
from sklearn.base import clone

from hsd.models.estimator import settings
from hsd.models.few_shot.je_protonet import JEProtoNet
from hsd.models.few_shot.joint_embedding import JointReader
from hsd.models.few_shot.meta_training import MetaTraining
from hsd.models.few_shot.protonet import Distance, LabelsOn
from hsd.models.method import Method, Rate
from hsd.nn.checkpoints import FINE_TUNING_SETTINGS
from hsd.nn.encoder import Encoder
from hsd.nn.network import Reader

if TYPE_CHECKING:
    from hsd.data import Corpus


@settings
class JEProtoNetCLS(MetaTraining, Method):
    """It shares its checkpoint with the JE_ProtoNet that has the same meta-training settings.

    Its fine-tuning has no support set, so with `labels_on="support"` it reads no definition.
    """

    definitions: Mapping[Any, str] | None = None
    labels_on: LabelsOn = "all"
    attention_heads: PositiveInt = 3
    distance: Distance = "squared"
    attention_learning_rate: Rate = 2e-5
    head_learning_rate: Rate = 1e-4
    meta_attention_learning_rate: NonNegativeFloat = 2e-5

    def pretrain(self, corpora: Sequence["Corpus"]) -> Self:
        shared = {k: v for k, v in self.get_params().items() if k not in FINE_TUNING_SETTINGS}
        return clone(self).set_params(checkpoint=JEProtoNet(**shared).pretrain(corpora).checkpoint)

    def _reader(self, encoder: Encoder) -> Reader:
        return JointReader(encoder, self.attention_heads)
