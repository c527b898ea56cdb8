"""Detoxify's model, called as its `predict` calls it: a padded batch in fp32.

Its package loads a pickle, so the same weights come from the hub. It is given 32 texts a call.
"""

from typing import Any

import torch
from timing import JOB, report
from transformers import AutoModelForSequenceClassification, AutoTokenizer

NAME, BATCH = "unitary/toxic-bert", 32


def load() -> Any:
    return AutoTokenizer.from_pretrained(NAME), AutoModelForSequenceClassification.from_pretrained(
        NAME
    )


@torch.no_grad()
def predict(loaded: Any) -> list[float]:
    """Each text's probability of being toxic."""
    (tokenizer, model), texts, chances = loaded, JOB["test"], []
    for start in range(0, len(texts), BATCH):
        batch = tokenizer(
            texts[start : start + BATCH], return_tensors="pt", truncation=True, padding=True
        )
        chances += model(**batch).logits.sigmoid()[:, 0].tolist()
    return chances


report(lambda loaded: loaded, predict, load)
