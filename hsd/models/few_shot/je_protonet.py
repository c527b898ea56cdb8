"""The methods over the joint embedding of a text and its label's definition.

Nghiem, Gupta and Morstatter, "Define Your Terms", section 4.3.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Self

from pydantic import NonNegativeFloat, NonNegativeInt, PositiveInt

from hsd.models.estimator import FitOnly, settings
from hsd.models.few_shot.joint_embedding import JointReader
from hsd.models.few_shot.meta_training import MetaTraining
from hsd.models.few_shot.protonet import Distance, Prototypes
from hsd.models.method import Method, Part, Rate, ReadsDefinitions, ReadsLabels, SoftmaxHead
from hsd.nn.encoder import Encoder
from hsd.nn.network import Network, Reader

if TYPE_CHECKING:
    from hsd.data import Corpus


@settings
class JointEmbedding(Part):
    """A training text attends by its own label's definition, and a text to predict by a blank."""

    version: ClassVar[int] = 2

    attention_heads: PositiveInt = 3
    epochs: FitOnly[NonNegativeInt] = 3
    learning_rate: FitOnly[Rate] = 2e-5
    attention_learning_rate: FitOnly[Rate] = 2e-5

    def make_reader(self, encoder: Encoder) -> Reader:
        return JointReader(encoder, self.attention_heads)

    def rates(self, network: Network) -> dict[Any, Rate]:
        return super().rates(network) | {network.reader.attention: self.attention_learning_rate}


@settings
class JEProtoNet(JointEmbedding, ReadsDefinitions, ReadsLabels, Prototypes, MetaTraining, Method):
    """A ProtoNet over the joint embedding.

    >>> model = JEProtoNet(definitions="definitions.yaml").pretrain(others)  # doctest: +SKIP
    >>> model.fit(texts, labels).predict(["a new post"])  # doctest: +SKIP
    """

    meta_attention_learning_rate: NonNegativeFloat = 2e-5

    def meta_rates(self, network: Network) -> dict[Any, float]:
        attention = {network.reader.attention: self.meta_attention_learning_rate}
        return super().meta_rates(network) | attention


@settings
class JEProtoNetUntrained(JointEmbedding, ReadsDefinitions, ReadsLabels, Prototypes, Method):
    """JE_ProtoNet with no meta-training: the control that shows what meta-training gives."""


@settings
class JEProtoNetCLS(
    JointEmbedding, ReadsDefinitions, ReadsLabels, SoftmaxHead, MetaTraining, Method
):
    """JE_ProtoNet's checkpoint under a classification head.

    Its fine-tuning has no support set, so with `labels_on="support"` it reads no definition.
    """

    distance: Distance = "squared"
    head_learning_rate: FitOnly[Rate] = 1e-4
    meta_attention_learning_rate: NonNegativeFloat = 2e-5

    def pretrain(self, corpora: Sequence["Corpus"]) -> Self:
        return self.with_checkpoint_of(JEProtoNet, corpora)
