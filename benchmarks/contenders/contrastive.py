"""SetFit at its defaults. With `bf16`, it takes the same steps in mixed precision."""

import torch
from datasets import Dataset
from setfit import SetFitModel, Trainer
from timing import JOB, report


def fit(model: SetFitModel) -> SetFitModel:
    rows = Dataset.from_dict({"text": JOB["texts"], "label": JOB["labels"]})
    # Autocast's cache would keep each weight as it was before the first step.
    with torch.autocast("cpu", enabled=JOB["bf16"], cache_enabled=False):
        Trainer(model=model, train_dataset=rows).train()
    return model


report(
    fit,
    lambda model: model.predict(JOB["test"]),
    lambda: SetFitModel.from_pretrained(JOB["encoder"]),
)
