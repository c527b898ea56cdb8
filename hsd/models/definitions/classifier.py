"""DefinitionClassifier: write down what your labels mean, then improve it with examples."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Self

import numpy as np
import pandas as pd
import torch
import torch.nn.functional as F
from pydantic import NonNegativeInt, PositiveFloat, PositiveInt
from sklearn.exceptions import NotFittedError

from hsd.errors import HsdError
from hsd.files.definitions import read_definitions
from hsd.files.user_data import label_numbers
from hsd.models import checkpoints, saving
from hsd.models.definitions import pool
from hsd.models.definitions.adapter.pretraining import AdapterTraining
from hsd.models.definitions.calibration import TRUST
from hsd.models.definitions.features import POLES, features
from hsd.models.definitions.head import Examples, Head
from hsd.models.definitions.kernel import ROWS_AT_ONCE, Reading, count_ngrams
from hsd.models.estimator import (
    FitOnly,
    Share,
    TextClassifier,
    as_labels,
    as_seed,
    as_texts,
    class_array,
    settings,
)
from hsd.nn import hub
from hsd.nn.checkpoints import unpacked
from hsd.progress import in_parts

if TYPE_CHECKING:
    from hsd.data import Corpus

ENCODER = "intfloat/e5-base-v2"
ADAPTER = Path(__file__).with_name("adapter.safetensors")
SMALLEST_POOL = 50  # fewer unlabelled texts say too little about the classes
PRIOR_EXAMPLES = 5  # a handful of labels is weak evidence of the class shares


@settings
class DefinitionClassifier(TextClassifier):
    """Classifies by `definitions` alone, by examples alone, or by both.

    >>> model = DefinitionClassifier({"threat": "It threatens harm.", "fine": "It is harmless."})
    >>> model.predict(["I will break your legs"])  # doctest: +SKIP
    >>> model.fit(texts, labels).predict_proba(new_texts)  # doctest: +SKIP

    Texts with a missing label form the pool, of which it reads at most `pool_size`. Probabilities
    assume `class_shares`, or else those of the pool, or else those of the examples. `predict` picks
    the largest probability / share ** `class_balance`, so that a rare class is not swamped.
    `checkpoint` is the adapter: "auto" is the shipped one where it fits the encoder.
    """

    version: ClassVar[int] = 2
    reads_raw_text: ClassVar[bool] = True

    definitions: FitOnly[Mapping[Any, str] | str | Path | None] = field(default=None, kw_only=False)
    class_shares: FitOnly[Mapping[Any, PositiveFloat] | None] = None
    class_balance: FitOnly[Share] = 0.5
    pool_size: FitOnly[NonNegativeInt] = 2000
    encoder: str | Path = ENCODER
    checkpoint: FitOnly[str | Path | None] = "auto"
    pretrain_epochs: PositiveInt = 2
    random_state: FitOnly[NonNegativeInt | None] = 0

    @property
    def checkpoint_file(self) -> Path | None:
        if self.checkpoint != "auto":
            return None if self.checkpoint is None else Path(self.checkpoint)
        name = str(self.encoder)
        is_copy = (
            Path(name).exists() and hub.signature(name) == checkpoints.about(ADAPTER)["weights"]
        )
        return ADAPTER if name == ENCODER or is_copy else None

    @property
    def classes_(self) -> np.ndarray:  # type: ignore[override]
        return self.labels_ if hasattr(self, "labels_") else class_array(self._needed_definitions())

    @property
    def shares_(self) -> np.ndarray:
        """The class shares that the probabilities assume."""
        return self._head().shares.numpy()

    @property
    def checkpoint_is_shipped(self) -> bool:
        return self.checkpoint == "auto"

    def pretraining_files(self) -> list[Path]:
        return sorted(Path(__file__).with_name("adapter").glob("*.yaml"))

    def weights_used(self) -> dict[str, str | Path | None]:
        return {"encoder": self.encoder, "checkpoint": self.checkpoint_file}

    def pretrain(self, corpora: Sequence["Corpus"]) -> Self:
        """A copy with a new adapter, trained on the corpora's train splits."""
        name, epochs = str(self.encoder), self.pretrain_epochs
        return checkpoints.saved(
            self, corpora, lambda resume: AdapterTraining(name, corpora).run(epochs, resume)
        )

    def fit(
        self, texts: Iterable[str], labels: Iterable[Any] | None = None, chosen: bool = False
    ) -> Self:
        """`chosen` says that the examples were picked from the pool before their labels were known.

        `Labelling` picks them so. Otherwise each label's examples are taken to be typical of it.
        """
        self._check_settings()
        rows = as_texts(texts)
        given = as_labels([None] * len(rows) if labels is None else labels, len(rows))
        classes = class_array(
            given.dropna() if not self.definitions else self._needed_definitions()
        )
        targets = label_numbers(given, classes.tolist(), exact=not self.definitions)
        has_text = np.array([bool(text.strip()) for text in rows], bool)
        known, unknown = (np.flatnonzero(has_text & side) for side in (targets >= 0, targets < 0))
        # By hash, so that the pool is a fair draw that does not change with the order of the rows.
        drawn = sorted(unknown, key=lambda row: zlib.crc32(rows[row].encode()))
        pooled = drawn[: self.pool_size]
        examples, others = (self.read([rows[row] for row in part]) for part in (known, pooled))
        return self.fit_reading(classes, examples, targets[known], others, chosen)

    def fit_reading(
        self,
        classes: np.ndarray,
        examples: Reading,
        targets: np.ndarray,
        others: Reading,
        chosen: bool,
    ) -> Self:
        """`fit` on texts that `read` has read. `targets` are places in `classes`."""
        given = self._needed_definitions() if self.definitions else {}
        wordings = [given[label] for label in classes.tolist() if given]
        poles, worded = (self.read(texts, ngrams=False) for texts in (POLES, wordings))
        meanings = torch.zeros(len(classes), poles.vectors.shape[2])
        meanings[: len(wordings)] = F.normalize(torch.from_numpy(worded.vectors[:, -1]).float())
        counts = torch.from_numpy(np.bincount(targets, minlength=len(classes))).double()
        head = Head(meanings, torch.zeros(len(classes)), F.normalize(counts + PRIOR_EXAMPLES, 1, 0))
        if self.class_shares is not None:
            head.shares = self._given_shares(classes)
        has_pool = len(others.vectors) >= SMALLEST_POOL
        if has_pool and given:
            logits, (hostile, harmless) = TRUST * head.scores(others), head.scores(poles)
            if self.class_shares is None:
                head.offsets = pool.even_out(logits, hostile > harmless)
            else:
                shares = head.shares.float()
                head.offsets = pool.match_shares(logits + shares.log(), shares)
        if len(targets):
            # A lone example must not be the centre, where it would have no direction.
            parts = [part.vectors for part in (examples, others, poles, worded)]
            centre = np.sum([part.sum(0, np.float32) for part in parts], 0) / sum(map(len, parts))
            head.examples = Examples.fit(
                examples, targets, head.scores(examples), centre, as_seed(self.random_state)
            )
        if has_pool and chosen and head.examples:
            # Picking texts by what they say leaves p(label | text) as it is, so the probabilities
            # at the examples' own shares are already right, and must not be shifted again.
            among_examples = F.normalize(counts + PRIOR_EXAMPLES, 1, 0)
            in_pool = F.normalize(head.balanced(others) * among_examples, 1).mean(0)
            head.examples.bias += (among_examples / in_pool).log()[head.examples.classes]
            if self.class_shares is None:
                head.shares = in_pool
        elif has_pool and self.class_shares is None:
            # The better the smallest class is known, the further its probabilities can be followed.
            balanced, rounds = head.balanced(others).double(), int((counts.min() // 4).clamp(1, 16))
            head.shares = pool.class_shares(balanced, counts + PRIOR_EXAMPLES, rounds)
        self.head_, self.labels_ = head, classes
        return self

    def read(self, texts: Sequence[str], ngrams: bool = True) -> Reading:
        vectors = features(str(self.encoder), self.checkpoint_file, texts)
        return Reading(vectors, count_ngrams(texts if ngrams else [""] * len(texts)))

    def embed(self, texts: Iterable[str]) -> np.ndarray:
        """The vector that is compared with the definitions."""
        return self.read(as_texts(texts), ngrams=False).vectors[:, -1].astype(np.float32)

    def predict_proba(self, texts: Iterable[str]) -> np.ndarray:
        rows, head = as_texts(texts), self._head()
        chances = np.empty((len(rows), len(head.shares)))
        for part in in_parts(len(rows), ROWS_AT_ONCE, "classifying"):
            chances[part] = head.probabilities(self.read(rows[part], bool(head.examples)))
        return chances

    def decide(self, chances: np.ndarray) -> np.ndarray:
        return self.classes_[(chances / self.shares_**self.class_balance).argmax(axis=1)]

    def save(self, folder: str | Path) -> None:
        """Write `model.safetensors`, with the adapter inside and no text of any example."""
        head, file = self._head(), self.checkpoint_file
        facts = {
            "classes": self.classes_.tolist(),
            "definitions": list(self._needed_definitions().items()) if self.definitions else None,
            "class_shares": self.class_shares and list(self.class_shares.items()),
            "encoder": str(
                Path(self.encoder).resolve() if Path(self.encoder).exists() else self.encoder
            ),
            "weights": hub.signature(str(self.encoder)),
        }
        plain = ("class_balance", "pool_size", "pretrain_epochs", "random_state")
        facts["settings"] = {name: getattr(self, name) for name in plain}
        arrays = saving.flatten(head) | ({"adapter": np.fromfile(file, np.uint8)} if file else {})
        saving.save(folder, "DefinitionClassifier", facts, arrays)

    @classmethod
    def restore(cls, facts: dict[str, Any], arrays: dict[str, np.ndarray]) -> Self:
        if hub.signature(facts["encoder"]) != facts["weights"]:
            raise HsdError(
                f"The model was made with other weights than {facts['encoder']} has now."
            )
        model = cls(
            facts["definitions"] and dict(facts["definitions"]),
            class_shares=facts["class_shares"] and dict(facts["class_shares"]),
            encoder=facts["encoder"],
            checkpoint=unpacked(arrays["adapter"].tobytes()) if "adapter" in arrays else None,
            **facts["settings"],
        )
        model.head_, model.labels_ = saving.rebuild(Head, arrays), np.array(facts["classes"])
        return model

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "head_") or bool(self.definitions)

    def _head(self) -> Head:
        if hasattr(self, "head_"):
            return self.head_
        self._check_settings()
        classes, none = self.classes_, self.read([])
        return copy(self).fit_reading(classes, none, np.empty(0, int), none, chosen=False).head_

    def _needed_definitions(self) -> dict[Any, str]:
        if not self.definitions:
            raise NotFittedError("DefinitionClassifier needs definitions, or a `fit` on examples.")
        return read_definitions(self.definitions)

    def _given_shares(self, classes: np.ndarray) -> torch.Tensor:
        """Labels that `class_shares` leaves out share the remainder equally."""
        given = self.class_shares or {}
        places = label_numbers(pd.Series(list(given), dtype=object), classes.tolist())
        shares, others = np.zeros(len(classes)), len(classes) - len(set(places))
        shares[places] = list(given.values())
        if others and shares.sum() >= 1:
            raise HsdError(f"class_shares leaves nothing for the rest of {classes.tolist()}.")
        shares[shares == 0] = (1 - shares.sum()) / max(1, others)
        return torch.from_numpy(shares / shares.sum())
