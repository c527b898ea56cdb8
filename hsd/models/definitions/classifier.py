"""DefinitionClassifier: write down what your labels mean, then improve it with examples."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Self

import numpy as np
import pandas as pd
import torch
from pydantic import NonNegativeInt, PositiveFloat, PositiveInt
from sklearn.base import clone
from sklearn.exceptions import NotFittedError

from hsd.errors import HsdError, Unavailable
from hsd.files.definitions import Rule, read_rules
from hsd.models import saving
from hsd.models.definitions import languages, storing
from hsd.models.definitions.deciding import Deciding, as_targets, by_label, classes_of, is_labelled
from hsd.models.definitions.features import POLES, Reader
from hsd.models.definitions.head import Head
from hsd.models.definitions.kernel import ROWS_AT_ONCE, Reading
from hsd.models.definitions.meanings import Meanings
from hsd.models.definitions.ngrams import count_ngrams, fingerprints
from hsd.models.definitions.parts import IGNORED, Part, read_parts
from hsd.models.definitions.readers import ENGLISH, readers_for
from hsd.models.estimator import FitOnly, Share, as_seed, as_texts, class_array, settings
from hsd.progress import in_parts

if TYPE_CHECKING:
    from hsd.data import Corpus

SMALLEST_POOL = 50  # fewer unlabelled texts say too little about the classes


@settings
class DefinitionClassifier(Deciding):
    """Classifies by `definitions` alone, by examples alone, or by both.

    >>> rules = {"threat": "It threatens violence. Talk about video games is fine."}
    >>> model = DefinitionClassifier(rules, multi_label=True)
    >>> model.predict(["I will break your legs"])  # doctest: +SKIP
    >>> model.fit(texts, [["threat"], [], None]).predict_proba(new_texts)  # doctest: +SKIP

    Probabilities assume `class_shares`, or else the examples' shares. `predict` picks the largest
    probability / share ** `class_balance`, so that a rare class is not swamped. With an `encoder`
    of "auto" the texts' language picks it, and a `checkpoint` of "auto" is its shipped adapter.
    """

    version: ClassVar[int] = 3
    reads_raw_text: ClassVar[bool] = True

    definitions: FitOnly[Mapping[Any, Any] | str | Path | None] = field(default=None, kw_only=False)
    multi_label: FitOnly[bool] = False
    thresholds: FitOnly[Mapping[Any, Share] | None] = None
    class_shares: FitOnly[Mapping[Any, PositiveFloat] | None] = None
    class_balance: FitOnly[Share] = 0.5
    pool_size: FitOnly[NonNegativeInt] = 2000
    encoder: str | Path = "auto"
    checkpoint: FitOnly[str | Path | None] = "auto"
    pretrain_steps: PositiveInt = 2600
    random_state: FitOnly[NonNegativeInt | None] = 0

    def fit(
        self, texts: Iterable[str], labels: Iterable[Any] | None = None, chosen: bool = False
    ) -> Self:
        """A text whose label is None is no example. Such texts matter only with `class_shares`.

        So does `chosen`, and only where there are too few of those texts. It says that the examples
        were picked before their labels were known, so that their probabilities need no shift.
        """
        self._check_settings()
        rows = as_texts(texts)
        classes, targets = self._targets(labels, len(rows))
        known = is_labelled(targets)
        examples = [row for row in np.flatnonzero(known) if rows[row].strip()]
        unlabelled = [rows[row] for row in np.flatnonzero(~known)] if self.class_shares else []
        pool = languages.fair_sample(unlabelled, self.pool_size)
        pool = pool if len(pool) >= SMALLEST_POOL else []
        readers = [self._reader_for(rows)] if examples or pool else self._readers()
        reading = _read(readers[0], [rows[row] for row in examples])
        self._learn(readers, classes, reading, targets[examples])
        self._apply_shares(_read(readers[0], pool), chosen)
        return self

    def predict_proba(self, texts: Iterable[str]) -> np.ndarray:
        rows, model = as_texts(texts), self._fitted()
        chances = np.empty((len(rows), len(model.labels_)))
        if [reader.encoder for reader in model.readers_] == [ENGLISH.encoder]:
            languages.warn_of_foreign(rows)
        for part in in_parts(len(rows), ROWS_AT_ONCE, "classifying"):
            chances[part] = model._routed_probabilities(rows[part])
        return chances

    def parts(self) -> pd.DataFrame:
        """How each part of each definition was read. A definitions file can correct it."""
        model = self._fitted()
        labelled = zip(model.labels_.tolist(), model.parts_, strict=False)
        rows = [(label, *part) for label, parts in labelled for part in parts]
        return pd.DataFrame(rows, columns=["label", "part", "read_as"])

    def bars(self) -> pd.Series:
        """What ten times a text's cosine with a part must pass, for the rows of `parts()`."""
        model = self._fitted()
        parts, meanings = model.parts(), model.head_.meanings
        used = parts.index[parts["read_as"] != IGNORED]
        return pd.Series(meanings.bars if meanings else [], used, float).reindex(parts.index)

    def embed(self, texts: Iterable[str]) -> np.ndarray:
        """The vector that is compared with the definitions."""
        rows = as_texts(texts)
        reader = self._reader_for(rows, self._fitted().readers_ if hasattr(self, "head_") else None)
        return reader.features(rows)[0][:, -1].astype(np.float32)

    def seen(self, texts: Iterable[str]) -> np.ndarray:
        """For each text, whether it was among the examples."""
        return np.isin(fingerprints(count_ngrams(as_texts(texts))), self._fitted().seen_)

    # To refit many times on the same texts, read them once.

    def for_texts(self, texts: Iterable[str]) -> Self:
        """An unfitted copy, with the encoder that `fit` on these texts would fix."""
        return clone(self).set_params(encoder=self._reader_for(as_texts(texts)).encoder)

    def read(self, texts: Iterable[str]) -> Reading:
        return _read(self._first_reader(), as_texts(texts))

    def fit_reading(self, reading: Reading, labels: Iterable[Any]) -> Self:
        """`fit`, on texts that `read` has read."""
        self._check_settings()
        classes, targets = self._targets(labels, len(reading))
        known, has_text = is_labelled(targets), np.diff(reading.ngrams.indptr) > 0
        examples, others = (np.flatnonzero(has_text & side) for side in (known, ~known))
        self._learn([self._first_reader()], classes, reading.take(examples), targets[examples])
        wanted = self.class_shares and min(len(others), self.pool_size) >= SMALLEST_POOL
        self._apply_shares(reading.take(others[: self.pool_size if wanted else 0]), chosen=False)
        return self

    def predict_reading(self, reading: Reading) -> np.ndarray:
        """`predict_proba`, of texts that `read` has read."""
        head = self._fitted().head_
        return np.concatenate(
            [head.probabilities(own, self.multi_label) for own in reading.batches()]
        )

    @property
    def classes_(self) -> np.ndarray:  # type: ignore[override]
        if hasattr(self, "labels_"):
            return self.labels_
        if not (rules := self._rules()):
            raise NotFittedError("DefinitionClassifier needs definitions, or a `fit` on examples.")
        return np.array(list(rules)) if self.multi_label and len(rules) == 1 else class_array(rules)

    @property
    def shares_(self) -> np.ndarray:
        """The share of each label that the probabilities assume."""
        shares = torch.stack([choice.shares for choice in self._fitted().head_.choices]).numpy()
        return shares[:, 1] if self.multi_label else shares[0]

    @property
    def discount_(self) -> np.ndarray:  # type: ignore[override]
        shares = self.shares_
        return (shares / (1 - shares) if self.multi_label else shares) ** self.class_balance

    def save(self, folder: str | Path) -> None:
        """Write `model.safetensors`, with the adapter inside and no text that `fit` was given."""
        saving.save(folder, "DefinitionClassifier", *storing.stored(self._fitted()))

    @classmethod
    def restore(cls, facts: dict[str, Any], arrays: dict[str, np.ndarray]) -> Self:
        return storing.restored(cls, facts, arrays)

    def pretrain(self, corpora: Sequence["Corpus"]) -> Self:
        """A copy with a new adapter, trained on the corpora's train splits."""
        from hsd.models import checkpoints
        from hsd.models.definitions.adapter.pretraining import train_adapter

        name, steps = self._readers()[0].encoder, self.pretrain_steps
        model = clone(self).set_params(encoder=name)
        return checkpoints.saved(
            model, corpora, lambda file: train_adapter(name, corpora, steps, file)
        )

    def pretraining_files(self) -> list[Path]:
        return sorted(Path(__file__).with_name("adapter").rglob("*.yaml"))

    @property
    def checkpoint_file(self) -> Path | None:
        return self._first_reader().adapter

    @property
    def checkpoint_is_shipped(self) -> bool:
        return self.checkpoint == "auto"

    def weights_used(self) -> dict[str, str | Path | None]:
        first, *others = self.readers_ if hasattr(self, "readers_") else self._readers()
        used = {"encoder": first.encoder, "checkpoint": first.adapter}
        return used | ({"other languages": others[0].adapter} if others else {})

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "head_") or bool(self.definitions)

    def _learn(
        self, readers: list[Reader], classes: np.ndarray, texts: Reading, targets: np.ndarray
    ) -> None:
        rules = self._rules()
        rules = {label: rules[label] for label in classes.tolist() if rules}
        parts = read_parts(rules, readers[0], one_label=not self.multi_label) if rules else []
        # Copies of a text, such as "[deleted]", count once.
        marks = fingerprints(texts.ngrams)
        distinct = np.sort(
            np.unique(np.column_stack([marks, targets]), axis=0, return_index=True)[1]
        )
        texts, targets = (
            texts.take(distinct) if len(distinct) < len(texts) else texts,
            targets[distinct],
        )
        self.head_ = self._head(readers[0], parts, len(classes), texts, targets)
        self.readers_, self.rules_, self.parts_ = readers, rules, parts
        self.labels_, self.seen_ = classes, np.unique(marks)

    def _head(
        self,
        reader: Reader,
        parts: list[list[Part]],
        count: int,
        texts: Reading,
        targets: np.ndarray,
    ) -> Head:
        # With the poles among them, a lone example is not the centre, where it has no direction.
        poles = reader.features(POLES if len(texts) else [])[0]
        total = texts.vectors.sum(0, np.float32) + poles.sum(0, np.float32)
        centre = total / (len(texts) + len(POLES))
        meanings = Meanings.of(parts, reader) if parts else None
        return Head.fit(meanings, texts, targets, count, centre, as_seed(self.random_state))

    def _apply_shares(self, pool: Reading, chosen: bool) -> None:
        if self.class_shares:
            self.head_.assume(self._given_shares(), pool, self.multi_label, keep_priors=chosen)

    def _given_shares(self) -> torch.Tensor:
        """A row for each choice. With one label a text, those left out share the rest equally."""
        shares = by_label(self.class_shares, self.labels_)
        if self.multi_label:
            if (shares >= 1).any():
                raise HsdError("With multi_label, each of class_shares must be below 1.")
            return torch.from_numpy(np.column_stack([1 - shares, shares]))
        left_out, rest = np.isnan(shares), 1 - np.nansum(shares)
        if left_out.any() and rest <= 0:
            raise HsdError(f"class_shares leaves nothing for the rest of {self.labels_.tolist()}.")
        shares[left_out] = rest / max(1, left_out.sum())
        return torch.from_numpy(shares / shares.sum())[None]

    def _routed_probabilities(self, texts: list[str]) -> np.ndarray:
        """With two readers, each text goes to the one for its language."""
        first, *others = self.readers_
        foreign = languages.is_foreign(texts) if others else np.zeros(len(texts), bool)
        chances, rows = np.empty((len(texts), len(self.labels_))), np.array(texts, object)
        reading = _read(first, rows[~foreign].tolist(), ngrams=bool(self.head_.kernel))
        chances[~foreign] = self.head_.probabilities(reading, self.multi_label)
        if foreign.any():
            try:
                head = Head(self.head_.choices, Meanings.of(self.parts_, others[0]))
                reading = _read(others[0], rows[foreign].tolist(), ngrams=False)
            except Unavailable as error:
                raise Unavailable(
                    f"A text that is not in English {error}. Or read all texts as English, with"
                    f' encoder="{first.encoder}"'
                ) from None
            chances[foreign] = head.probabilities(reading, self.multi_label)
        return chances

    def _fitted(self) -> Self:
        """Itself, or before any `fit` a copy that knows the definitions."""
        return self if hasattr(self, "head_") else copy(self).fit([])

    def _rules(self) -> dict[Any, Rule]:
        return read_rules(self.definitions) if self.definitions else {}

    def _targets(self, labels: Any, rows: int) -> tuple[np.ndarray, np.ndarray]:
        labels = [None] * rows if labels is None else labels
        labels = labels if hasattr(labels, "__len__") else list(labels)
        if self.definitions or not rows:
            classes = clone(self).classes_  # by today's definitions, whatever an earlier fit had
        else:
            classes = classes_of(labels, rows, self.multi_label)
        return classes, as_targets(labels, rows, classes, self.multi_label, not self.definitions)

    def _readers(self) -> list[Reader]:
        wordings = [rule.definition for rule in self._rules().values()]
        return readers_for(str(self.encoder), self.checkpoint, wordings)

    def _first_reader(self) -> Reader:
        return (self.readers_ if hasattr(self, "readers_") else self._readers())[0]

    def _reader_for(self, texts: Sequence[str], readers: list[Reader] | None = None) -> Reader:
        first, *others = readers or self._readers()
        return others[0] if others and languages.are_mixed(texts) else first


def _read(reader: Reader, texts: Sequence[str], ngrams: bool = True) -> Reading:
    vectors, pieces = reader.features(texts)
    return Reading(vectors, count_ngrams(texts if ngrams else [""] * len(texts)), pieces)
