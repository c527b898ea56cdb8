"""Soft labels from Detoxify's `unitary/toxic-bert` (Apache 2.0), for what the corpora leave out."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd
import torch

from hsd.cache import ArrayCache
from hsd.nn import hub
from hsd.nn.trunk import trunk_states
from hsd.progress import in_parts

TEACHER = "unitary/toxic-bert"


def opinions(texts: Sequence[str]) -> pd.DataFrame:
    """A row per text, with its probability of being toxic, obscene, a threat and an insult."""
    model, weights = (
        hub.model(TEACHER, "AutoModelForSequenceClassification"),
        hub.fingerprint(TEACHER),
    )

    def judge(new: list[str]) -> Iterator[np.ndarray]:
        tokens = hub.tokenizer(TEACHER)(new, truncation=True, max_length=64)["input_ids"]
        states = trunk_states(TEACHER, model.config.num_hidden_layers, tokens, cached=False)
        first = torch.stack([own[:1] for own in states]).float()
        yield from model.classifier(model.bert.pooler(first)).sigmoid().numpy()

    rows = []
    for part in in_parts(len(texts), 512, "asking the teacher"):
        rows += ArrayCache("teacher").remember(weights, texts[part], judge, np.float32)
    return pd.DataFrame(rows, columns=list(model.config.id2label.values()))
