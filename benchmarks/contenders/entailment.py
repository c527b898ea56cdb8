"""transformers' zero-shot pipeline at its defaults, given the labels' names."""

from typing import Any

from timing import JOB, report
from transformers import pipeline


def predict(classify: Any) -> list[str]:
    answers = classify(JOB["test"], JOB["candidates"])
    return [answer["labels"][0] for answer in answers]


report(
    lambda classify: classify,
    predict,
    lambda: pipeline("zero-shot-classification", "facebook/bart-large-mnli"),
)
