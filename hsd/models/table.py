"""The method table: each method's name, its class in `hsd.models`, and the settings that make it.

A name that is in the papers' tables joins with their scores.
"""

from typing import Any

import hsd
from hsd.errors import unknown

BERT = "google-bert/bert-base-uncased"
ELMO_GLOVE = {"embeddings": ("elmo", "glove")}


def _network(embedding: str, architecture: str, **more: Any) -> tuple[str, dict[str, Any]]:
    return "Neural", {"embeddings": (embedding,), "architecture": architecture, **more}


FAMILIES: dict[str, dict[str, tuple[str, dict[str, Any]]]] = {
    "define_your_terms": {
        "HateBERT": ("HateBERT", {"encoder": "GroNLP/hateBERT"}),
        "RoBERTa_untrained": ("RoBERTaUntrained", {}),
        "RoBERTa_binary": ("RoBERTaBinary", {}),
        "RoBERTa_retrained": ("RoBERTaRetrained", {}),
        "ProtoNet": ("ProtoNet", {}),
        "ProtoMAML": ("ProtoMAML", {}),
        "MLDG": ("MLDG", {}),
        "ProtoNet_Token": ("ProtoNetToken", {}),
        "ProtoNet_Label": ("ProtoNetLabel", {}),
        "ProtoNet_Full": ("ProtoNetFull", {}),
        "JE_ProtoNet": ("JEProtoNet", {}),
        "JE_ProtoNet_Untrained": ("JEProtoNetUntrained", {}),
        "JE_ProtoNet_CLS": ("JEProtoNetCLS", {}),
    },
    "definitions": {"DefinitionClassifier": ("DefinitionClassifier", {})},
    "classic_ml": {
        "knn": ("KNN", {}),
        "svm": ("SVM", {}),
        "decision_tree": ("DecisionTree", {}),
        "random_forest": ("RandomForest", {}),
    },
    "neural": {
        "cnn_glove": _network("glove", "wide_cnn"),
        "cnn_gru_glove": _network("glove", "cnn_gru"),
        "rnn_glove": _network("glove", "rnn"),
        "birnn_glove": _network("glove", "birnn"),
        "bilstm_maxpool_glove": _network("glove", "bilstm"),
        "bilstm_elmo_glove": ("Neural", ELMO_GLOVE),
        "cnn_skipgram": _network("skipgram", "wide_cnn"),
        "deep_cnn_skipgram": _network("skipgram", "deep_cnn"),
        "cnn_gru_skipgram": _network("skipgram", "cnn_gru"),
        "rnn_skipgram": _network("skipgram", "rnn"),
        "birnn_skipgram": _network("skipgram", "birnn"),
        "bilstm_skipgram": _network("skipgram", "bilstm"),
        "bilstm_cbow": _network("cbow", "bilstm"),
        "bert_tokens_bilstm": _network("tokens", "bilstm", encoder=BERT),
        "roberta_tokens_bilstm": _network("tokens", "bilstm"),
        "roberta_tokens_attention": _network("tokens", "bilstm", pooling="attention"),
        "roberta_contextual_bilstm": _network("contextual", "bilstm"),
    },
    "multitask": {
        "transfer_roberta_tokens": ("MultiTask", {"sharing": "transfer"}),
        "mtl_last_layer_roberta_tokens": ("MultiTask", {"sharing": "last_layer"}),
        "mtl_hard_roberta_tokens": ("MultiTask", {"sharing": "hard"}),
        "mtl_fixed_roberta_tokens": ("MultiTask", {"sharing": "fixed"}),
        "mtl_learned_roberta_tokens": ("MultiTask", {"sharing": "learned"}),
        "mtl_hard_control": ("MultiTask", {"sharing": "hard_control"}),
        "mtl_learned_control": ("MultiTask", {"sharing": "learned_control"}),
        "mtl_last_layer_elmo_glove": ("MultiTask", {"sharing": "last_layer", **ELMO_GLOVE}),
        "mtl_hard_elmo_glove": ("MultiTask", {"sharing": "hard", **ELMO_GLOVE}),
        "mtl_learned_elmo_glove": ("MultiTask", {"sharing": "learned", **ELMO_GLOVE}),
    },
    "transformers": {
        "roberta_finetuned": ("FineTuned", {}),
        "roberta_unfrozen": ("FineTuned", {"frozen_epochs": 3}),
        "roberta_features": ("FrozenFeatures", {}),
        "bert_finetuned": ("FineTunedBERT", {"encoder": BERT}),
        "bert_unfrozen": ("FineTunedBERT", {"encoder": BERT, "frozen_epochs": 3}),
        "bert_features": ("FrozenFeatures", {"encoder": BERT}),
    },
}
METHODS = {name: entry for family in FAMILIES.values() for name, entry in family.items()}


def method_class(name: str) -> Any:
    if name not in METHODS:
        raise unknown("method", name, METHODS)
    return getattr(hsd.models, METHODS[name][0])


def make_method(name: str, **changes: Any) -> Any:
    """A new estimator of the named method."""
    return method_class(name)(**METHODS[name][1] | changes)
