"""ProtoNet_Token: a training text ends in one token that stands for its label.

[CLS] text [SEP] E_label [SEP],    E_label = the mean embedding of the label's subwords
"""

from hsd.models.estimator import settings
from hsd.models.few_shot.protonet import LabelsOn, ProtoNet
from hsd.nn.encoder import Encoder
from hsd.nn.layers import Tokens
from hsd.nn.network import Reader, Term


class TokenReader(Reader):
    def ending(self, term: Term) -> Tokens:
        return [self.encoder.tokenizer.sep_token_id, tuple(self.encoder.pieces(term.label))]


@settings
class ProtoNetToken(ProtoNet):
    """Labels with one spelling share their token across corpora. Texts to predict carry none."""

    labels_on: LabelsOn = "all"

    def _reader(self, encoder: Encoder) -> Reader:
        return TokenReader(encoder)
