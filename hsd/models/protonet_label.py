"""ProtoNet_Label: a training text ends in its label's words.

[CLS] text label [SEP]
"""

from hsd.models.encoder import Encoder
from hsd.models.estimator import settings
from hsd.models.layers import Tokens
from hsd.models.network import Reader, Term
from hsd.models.protonet import LabelsOn, ProtoNet


class LabelReader(Reader):
    def ending(self, term: Term) -> Tokens:
        return [*self.encoder.pieces(term.label)]


@settings
class ProtoNetLabel(ProtoNet):
    """Texts to predict carry no label. With `labels_on="support"`, nor do query texts."""

    labels_on: LabelsOn = "all"

    def _reader(self, encoder: Encoder) -> Reader:
        return LabelReader(encoder)
