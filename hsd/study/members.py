"""A study asks an estimator only through the members that `TextClassifier` declares."""

from typing import Any

from hsd.models.estimator import Source, TextClassifier


class Foreign(TextClassifier):
    """Answers for any other estimator, from the two optional members in docs/adding.md."""

    def __init__(self, estimator: Any) -> None:
        self.estimator = estimator

    @property
    def reads_raw_text(self) -> bool:  # type: ignore[override]
        return getattr(self.estimator, "reads_raw_text", False)

    @property
    def pretrains_on(self) -> Source | None:
        return "other corpora" if hasattr(self.estimator, "pretrain") else None


def declared(estimator: Any) -> TextClassifier:
    return estimator if isinstance(estimator, TextClassifier) else Foreign(estimator)
