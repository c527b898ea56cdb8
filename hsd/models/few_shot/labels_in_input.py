"""Three ProtoNets whose training texts end in their label. Texts to predict carry none.

ProtoNet_Token    [CLS] text [SEP] E [SEP],  E = the mean embedding of the label's subwords
ProtoNet_Label    [CLS] text label [SEP]
ProtoNet_Full     [CLS] text [SEP] label: definition [SEP]
"""

from pydantic import NonNegativeFloat

from hsd.models.estimator import settings
from hsd.models.few_shot.meta_training import MetaTraining
from hsd.models.few_shot.protonet import Prototypes
from hsd.models.method import Method, ReadsDefinitions, ReadsLabels
from hsd.nn.encoder import Encoder
from hsd.nn.layers import Tokens
from hsd.nn.network import Reader, Term


class TokenReader(Reader):
    def ending(self, term: Term) -> Tokens:
        return [self.encoder.tokenizer.sep_token_id, tuple(self.encoder.pieces(term.label))]


class LabelReader(Reader):
    def ending(self, term: Term) -> Tokens:
        return [*self.encoder.pieces(term.label)]


class DefinitionReader(Reader):
    def ending(self, term: Term) -> Tokens:
        return [self.encoder.tokenizer.sep_token_id, *self.encoder.pieces(str(term))]


@settings
class ProtoNetToken(ReadsLabels, Prototypes, MetaTraining, Method):
    """Labels with one spelling share their token across corpora."""

    meta_learning_rate: NonNegativeFloat = 2e-5

    def make_reader(self, encoder: Encoder) -> Reader:
        return TokenReader(encoder)


@settings
class ProtoNetLabel(ReadsLabels, Prototypes, MetaTraining, Method):
    """The label's words follow the text's."""

    meta_learning_rate: NonNegativeFloat = 2e-5

    def make_reader(self, encoder: Encoder) -> Reader:
        return LabelReader(encoder)


@settings
class ProtoNetFull(ReadsDefinitions, ReadsLabels, Prototypes, MetaTraining, Method):
    """The label and its definition follow the text."""

    meta_learning_rate: NonNegativeFloat = 2e-5

    def make_reader(self, encoder: Encoder) -> Reader:
        return DefinitionReader(encoder)
