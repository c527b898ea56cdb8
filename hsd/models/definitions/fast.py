"""A DefinitionClassifier distilled into static token embeddings. It needs no transformer."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from pathlib import Path
from typing import Any, ClassVar, Self

import numpy as np
from pydantic import NonNegativeInt, PositiveInt
from scipy.special import expit, softmax
from sklearn.utils.validation import check_is_fitted
from tokenizers import Tokenizer

from hsd.errors import HsdError
from hsd.models import saving
from hsd.models.definitions import languages
from hsd.models.definitions.deciding import Deciding, as_targets, is_labelled
from hsd.models.definitions.ngrams import count_ngrams, fingerprints
from hsd.models.definitions.student import Student
from hsd.models.estimator import Share, as_seed, as_texts, settings

FEWEST_TEXTS = 100
LANGUAGE_SAMPLE = 200  # to judge every text's language would take longer than to classify it
ARRAYS = ("table", "weights", "bias")


@settings
class FastClassifier(Deciding):
    """`fit` fits the `teacher`, has it label up to `taught_texts` of the texts, and imitates it.

    It is as good as those texts are many: give it tens of thousands, with or without labels.
    `agreement_` is its macro F1 against the teacher on a tenth of them that it did not learn from.
    """

    version: ClassVar[int] = 2
    reads_raw_text: ClassVar[bool] = True

    teacher: Any = field(default=None, kw_only=False)
    thresholds: Mapping[Any, Share] | None = None
    taught_texts: PositiveInt = 50_000
    random_state: NonNegativeInt | None = 0

    @property
    def multi_label(self) -> bool:  # type: ignore[override]
        if hasattr(self, "student_"):
            return self.multi_label_
        return self.teacher is not None and self.teacher.multi_label

    def fit(
        self, texts: Iterable[str], labels: Iterable[Any] | None = None, chosen: bool = False
    ) -> Self:
        from hsd import metrics
        from hsd.models.definitions.classifier import DefinitionClassifier
        from hsd.models.definitions.distilling import distil
        from hsd.models.definitions.readers import ENGLISH

        self._check_settings()
        rows, seed = as_texts(texts), as_seed(self.random_state)
        if (count := len({text for text in rows if text.strip()})) < FEWEST_TEXTS:
            raise HsdError(
                f"Distilling needs at least {FEWEST_TEXTS} different texts, not {count}."
            )
        given: Any = [None] * len(rows) if labels is None else labels
        given = given if hasattr(given, "__len__") else list(given)
        teacher = (self.teacher or DefinitionClassifier()).for_texts(rows).fit(rows, given, chosen)
        targets = as_targets(
            given, len(rows), teacher.classes_, teacher.multi_label, not teacher.definitions
        )
        order = _taught_order(rows, is_labelled(targets), seed)[: self.taught_texts]
        taught, checked = np.split(order, [len(order) - len(order) // 10])
        self.student_ = distil(teacher, [rows[row] for row in taught], targets[taught], seed)
        self.classes_, self.discount_ = teacher.classes_, teacher.discount_
        self.multi_label_, self.seen_ = teacher.multi_label, teacher.seen_
        self.reads_only_english_ = teacher.encoder == ENGLISH.encoder

        others = [rows[row] for row in checked]
        theirs = teacher.set_params(thresholds=self.thresholds).predict(others)
        pairs = [(theirs, self.predict(others))]
        if self.multi_label:
            pairs = list(zip(pairs[0][0].T, pairs[0][1].T, strict=True))
        self.agreement_ = float(np.mean([metrics.scores(*pair)["f1_macro"] for pair in pairs]))
        return self

    def predict_proba(self, texts: Iterable[str]) -> np.ndarray:
        check_is_fitted(self)
        rows = as_texts(texts)
        sample = rows[:: len(rows) // LANGUAGE_SAMPLE + 1]
        if self.reads_only_english_ and languages.are_mixed(sample):
            languages.warn_of_foreign(sample)
        logits = self.student_.logits(rows) + np.log(self.discount_)
        return expit(logits) if self.multi_label else softmax(logits, axis=1)

    def embed(self, texts: Iterable[str]) -> np.ndarray:
        return self.student_.embed(as_texts(texts))

    def seen(self, texts: Iterable[str]) -> np.ndarray:
        """For each text, whether it was among the labelled examples."""
        return np.isin(fingerprints(count_ngrams(as_texts(texts))), self.seen_)

    def save(self, folder: str | Path) -> None:
        check_is_fitted(self)
        facts = {
            "classes": self.classes_.tolist(),
            "agreement": self.agreement_,
            "tokenizer": self.student_.tokenizer.to_str(),
            "multi_label": self.multi_label_,
            "reads_only_english": self.reads_only_english_,
            "thresholds": list((self.thresholds or {}).items()),
        }
        arrays = {name: getattr(self.student_, name) for name in ARRAYS}
        arrays |= {"discount": self.discount_, "seen": self.seen_}
        saving.save(folder, "FastClassifier", facts, arrays)

    @classmethod
    def restore(cls, facts: dict[str, Any], arrays: dict[str, np.ndarray]) -> Self:
        """Formats 1 and 2 lack all that has a default here."""
        model = cls(thresholds=dict(facts.get("thresholds", ())) or None)
        model.classes_, model.agreement_ = np.array(facts["classes"]), facts["agreement"]
        model.multi_label_ = facts.get("multi_label", False)
        model.reads_only_english_ = facts.get("reads_only_english", False)
        model.discount_, model.seen_ = arrays["discount"], arrays.get("seen", np.empty(0, np.int64))
        tokenizer = Tokenizer.from_str(facts["tokenizer"])
        model.student_ = Student(tokenizer, *(arrays[name] for name in ARRAYS))
        return model


def _taught_order(texts: list[str], has_label: np.ndarray, seed: int) -> np.ndarray:
    """Each text once, in a random order, with the labelled ones first."""
    order = np.random.default_rng(seed).permutation(len(texts))
    order = order[np.argsort(~has_label[order], kind="stable")]
    firsts = {texts[row]: row for row in order[::-1] if texts[row].strip()}
    return order[np.isin(order, list(firsts.values()))]
