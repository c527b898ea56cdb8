"""A method of hsd. With `fast`, it is distilled."""

from typing import Any

from timing import JOB, report

# hsd imports these on first use. The peers import them before their clocks start too.
from transformers import AutoModel, AutoTokenizer, PreTrainedModel  # noqa: F401

from hsd.models import FastClassifier, make_method

model = make_method(JOB["method"], **JOB["settings"])


def load() -> Any:
    """Only DefinitionClassifier can load its encoder apart from fitting."""
    if hasattr(model, "read"):
        model.read(["Hello"])
    return FastClassifier(model) if JOB.get("fast") else model


report(
    lambda loaded: loaded.fit(JOB["texts"], JOB["labels"]),
    lambda fitted: fitted.predict(JOB["test"]),
    load,
)
