"""RoBERTa_untrained: the encoder as published, fine-tuned on the K examples and nothing else."""

from hsd.models.estimator import settings
from hsd.models.method import Method, Rate


@settings
class RoBERTaUntrained(Method):
    """A classification head on the first token, trained with cross-entropy.

    >>> model = RoBERTaUntrained(trainable_layers=2).fit(texts, labels)  # doctest: +SKIP
    >>> model.predict(["a new post"])  # doctest: +SKIP
    """

    head_learning_rate: Rate = 2e-5
