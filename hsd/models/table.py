"""The method table: each published name, and its class in `hsd.models`."""

from typing import Any

import hsd
from hsd.errors import unknown

METHODS = {
    "HateBERT": "HateBERT",
    "RoBERTa_untrained": "RoBERTaUntrained",
    "RoBERTa_binary": "RoBERTaBinary",
    "RoBERTa_retrained": "RoBERTaRetrained",
    "ProtoNet": "ProtoNet",
    "ProtoMAML": "ProtoMAML",
    "MLDG": "MLDG",
    "ProtoNet_Token": "ProtoNetToken",
    "ProtoNet_Label": "ProtoNetLabel",
    "ProtoNet_Full": "ProtoNetFull",
    "JE_ProtoNet": "JEProtoNet",
    "JE_ProtoNet_Untrained": "JEProtoNetUntrained",
    "JE_ProtoNet_CLS": "JEProtoNetCLS",
    "svm": "SVM",
}


def method_class(name: str) -> Any:
    if name not in METHODS:
        raise unknown("method", name, METHODS)
    return getattr(hsd.models, METHODS[name])
