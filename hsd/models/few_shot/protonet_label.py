"""ProtoNet_Label: a training text ends in its label's words.

[CLS] text label [SEP]
"""

from hsd.models.estimator import settings
from hsd.models.few_shot.protonet import LabelsOn, ProtoNet
from hsd.nn.encoder import Encoder
from hsd.nn.layers import Tokens
from hsd.nn.network import Reader, Term


class LabelReader(Reader):
    def ending(self, term: Term) -> Tokens:
        return [*self.encoder.pieces(term.label)]


@settings
class ProtoNetLabel(ProtoNet):
    """Texts to predict carry no label. With `labels_on="support"`, nor do query texts."""

    labels_on: LabelsOn = "all"

    def _reader(self, encoder: Encoder) -> Reader:
        return LabelReader(encoder)
