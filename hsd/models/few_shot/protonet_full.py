"""ProtoNet_Full: a training text ends in its label and that label's definition.

[CLS] text [SEP] label: definition [SEP]
"""

from collections.abc import Mapping
from typing import Any

from hsd.models.estimator import settings
from hsd.models.few_shot.protonet import LabelsOn, ProtoNet
from hsd.nn.encoder import Encoder
from hsd.nn.layers import Tokens
from hsd.nn.network import Reader, Term


class DefinitionReader(Reader):
    def ending(self, term: Term) -> Tokens:
        return [self.encoder.tokenizer.sep_token_id, *self.encoder.pieces(str(term))]


@settings
class ProtoNetFull(ProtoNet):
    """`definitions` maps each label to its meaning. Texts to predict carry neither."""

    definitions: Mapping[Any, str] | None = None
    labels_on: LabelsOn = "all"

    def _reader(self, encoder: Encoder) -> Reader:
        return DefinitionReader(encoder)
