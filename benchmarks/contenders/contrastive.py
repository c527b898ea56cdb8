"""SetFit at its defaults."""

from datasets import Dataset
from setfit import SetFitModel, Trainer
from timing import JOB, report


def fit(model: SetFitModel) -> SetFitModel:
    rows = Dataset.from_dict({"text": JOB["texts"], "label": JOB["labels"]})
    Trainer(model=model, train_dataset=rows).train()
    return model


report(
    fit,
    lambda model: model.predict(JOB["test"]),
    lambda: SetFitModel.from_pretrained(JOB["encoder"]),
)
