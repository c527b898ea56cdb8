"""A convolutional or recurrent network over frozen embeddings, with early stopping."""

from collections.abc import Callable, Iterable, Sequence
from importlib.util import find_spec
from math import ceil
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
import torch
import torch.nn.functional as F
from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt
from sklearn.utils.validation import check_is_fitted
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from hsd import metrics
from hsd.data.folders import roots
from hsd.data.splits import held_out
from hsd.errors import Unavailable
from hsd.models.benchmark.neural import elmo, embeddings
from hsd.models.benchmark.neural.embeddings import Embedding, Words
from hsd.models.benchmark.neural.sequence import Architecture, Head, Pooling, Stack
from hsd.models.estimator import (
    MissingWeights,
    Share,
    TextClassifier,
    as_seed,
    as_texts,
    labelled,
    settings,
)
from hsd.nn import hardware, hub
from hsd.nn.training import (
    EarlyStopping,
    Optimizer,
    Record,
    class_weights,
    classification_backward,
    train,
)

EmbeddingName = Literal["skipgram", "cbow", "glove", "elmo", "contextual", "tokens"]

TWEET_WORDS = 90  # the paper keeps tweets whole, and cuts longer texts at the 95th percentile
FILES = {"glove": ("GloVe", "glove/glove.twitter.27B.200d.txt"), "elmo": ("ELMo", "elmo")}


class SingleTask(nn.Module):
    def __init__(self, stack: Stack, head: Head) -> None:
        super().__init__()
        self.stack, self.head = stack, head

    def forward(self, states: Tensor, real: Tensor) -> Tensor:
        return self.head(self.stack(states, real), real)


@settings
class Neural(TextClassifier):
    """Any architecture over any embeddings, which are joined word by word if there are several.

    "contextual" and "tokens" come from `encoder`. Training stops when macro F1 on
    `validation_share` of the training texts has not risen for `patience` epochs, once it is above
    that of always guessing the commonest label.

    >>> Neural(embeddings=["tokens", "skipgram"], architecture="cnn_gru")  # doctest: +SKIP
    """

    version: ClassVar[int] = 2

    embeddings: Annotated[Sequence[EmbeddingName], Field(min_length=1)] = ("tokens",)
    encoder: str | Path = "FacebookAI/roberta-base"
    glove: str | Path | None = None
    elmo: str | Path | None = None
    architecture: Architecture = "bilstm"
    pooling: Pooling = "max"
    hidden_size: PositiveInt = 96
    dropout: Annotated[float, Field(ge=0, lt=1)] = 0.3
    max_words: PositiveInt | None = None
    optimizer: Optimizer = "adamw"
    learning_rate: NonNegativeFloat = 2e-3
    batch_size: PositiveInt = 32
    epochs: NonNegativeInt = 15
    patience: PositiveInt = 3
    validation_share: Annotated[float, Field(ge=0, le=0.5)] = 0.1
    class_balance: Share = 0.5
    random_state: NonNegativeInt | None = 0

    def weights_used(self) -> dict[str, str | Path | None]:
        transformer = {"contextual", "tokens"} & set(self.embeddings)
        files = {name: self._file(name) if name in self.embeddings else None for name in FILES}
        return {"encoder": self.encoder if transformer else None, **files}

    def require_libraries(self) -> None:
        if {"skipgram", "cbow"} & set(self.embeddings) and not find_spec("gensim"):
            install = "Install hsd with it: micromamba create -f environment.yml"
            raise MissingWeights(f"Skip-gram and CBOW need gensim. {install}", needs="gensim")

    def fit(self, texts: Iterable[str], labels: Iterable[Any]) -> Self:
        self._check_settings()
        self.require_libraries()
        rows, targets, classes = labelled(texts, labels)
        seed = as_seed(self.random_state)
        lengths = [len(embeddings.WORD.findall(text)) for text in rows]
        self.max_words_ = self.max_words or max(TWEET_WORDS, ceil(np.percentile(lengths, 95)))
        words = self._words(rows)
        checked = np.array(held_out(rows, targets.tolist(), int(self.validation_share * len(rows))))
        # Early stopping needs every class on both sides. With too few texts, all epochs run.
        if any(len(set(targets[side])) < len(classes) for side in (checked, ~checked)):
            checked[:] = False
        self._fit_network(words, targets, checked, seed)
        self.classes_ = classes
        return self

    def predict_proba(self, texts: Iterable[str]) -> np.ndarray:
        check_is_fitted(self, "classes_")
        return self._logits(self._words(as_texts(texts)), len(self.classes_)).softmax(1).numpy()

    def _fit_network(
        self, texts: list[Words], targets: np.ndarray, checked: np.ndarray, seed: int
    ) -> None:
        size = self._fit_embeddings(texts, seed)
        with hardware.seeded(seed):
            stack = self._stack(size)
            self.network_: Any = SingleTask(stack, Head(stack, self.pooling, targets.max() + 1))
        self._train(texts, targets, checked, seed)

    def _train(
        self,
        texts: list[Words],
        targets: np.ndarray,
        checked: np.ndarray,
        seed: int,
        weight: float = 1.0,
        also: Callable[[int], Record] = lambda step: {},
    ) -> None:
        """Train on the rows that are not `checked`. `also(step)` adds another task's gradient."""
        self.network_.to(hardware.device())
        weights = class_weights(targets, self.class_balance)
        batches = self._batches(texts, np.flatnonzero(~checked), self.epochs, seed)
        validation = [texts[row] for row in np.flatnonzero(checked)]

        def backward(step: int) -> Record:
            logits = self._run(self.network_, [texts[row] for row in batches[step]])
            return classification_backward(logits, targets[batches[step]], weight, weights) | also(
                step
            )

        def f1(predicted: np.ndarray) -> float:
            return metrics.scores(targets[checked], predicted)["f1_macro"]

        stopping = None
        if validation:
            stopping = EarlyStopping(
                lambda: f1(self._logits(validation, targets.max() + 1).argmax(1).numpy()),
                len(batches) // max(1, self.epochs),
                self.patience,
                floor=f1(np.full(len(validation), np.bincount(targets).argmax())),
            )
        self.history_ = train(
            {self.network_: self.learning_rate},
            range(len(batches)),
            backward,
            seed=seed,
            method=self.optimizer,
            stopping=stopping,
        )

    def _batches(
        self, texts: list[Words], rows: np.ndarray, epochs: int, seed: int
    ) -> list[np.ndarray]:
        """Shuffled batches, each of texts of about one length, so that little is padding."""
        random, batches = np.random.default_rng(seed), []
        lengths = np.array([len(texts[row].words) for row in rows])
        for _ in range(epochs):
            order = rows[np.argsort(lengths * random.uniform(0.8, 1.25, len(rows)))]
            starts = random.permutation(range(0, len(rows), self.batch_size))
            batches += [order[start : start + self.batch_size] for start in starts]
        return batches

    @torch.no_grad()
    def _logits(self, texts: list[Words], classes: int) -> Tensor:
        logits = torch.empty(len(texts), classes, dtype=torch.float64)
        order = np.argsort([len(text.words) for text in texts])
        for start in range(0, len(texts), 128):
            rows = order[start : start + 128].tolist()
            logits[rows] = self._run(self.network_, [texts[row] for row in rows]).cpu().double()
        return logits

    def _run(self, network: Callable[[Tensor, Tensor], Tensor], texts: list[Words]) -> Tensor:
        parts = zip(*(embed(texts) for embed in self.embeddings_), strict=True)
        vectors = [torch.cat(own, dim=1) if len(own) > 1 else own[0] for own in parts]
        states = pad_sequence(vectors, batch_first=True).to(hardware.device(), hardware.precision())
        states = F.pad(states, (0, 0, 0, -states.shape[1] % 4))  # few shapes, so few kernels
        real = torch.arange(states.shape[1]) < torch.tensor([len(own) for own in vectors])[:, None]
        with hardware.mixed_precision():
            return network(states, real.to(states.device)).float()

    def _stack(self, size: int) -> Stack:
        return Stack(self.architecture, size, self.hidden_size, self.dropout, self.pooling == "max")

    def _words(self, texts: Sequence[str]) -> list[Words]:
        return [Words.of(text, self.max_words_) for text in texts]

    def _fit_embeddings(self, texts: list[Words], seed: int) -> int:
        """Make the embeddings from training texts, and return their joined size."""
        self.embeddings_ = [self._embedding(name, texts, seed) for name in self.embeddings]
        return sum(embed(texts[:1])[0].shape[1] for embed in self.embeddings_)

    def _embedding(self, name: str, texts: list[Words], seed: int) -> Embedding:
        by_word = len(self.embeddings) > 1
        if name == "tokens":
            return embeddings.StaticTokens(str(self.encoder), by_word, texts)
        if name == "contextual":
            return embeddings.Contextual(str(self.encoder), by_word)
        if name in FILES:
            load: Any = embeddings.glove if name == "glove" else elmo.load
            return load(self._file(name), hub.fingerprint(str(self._file(name))))
        return embeddings.word2vec(texts, name == "skipgram", seed)

    def _file(self, name: str) -> Path:
        used = [kind for kind in FILES if kind in self.embeddings]
        paths = {kind: Path(getattr(self, kind) or roots()[0] / FILES[kind][1]) for kind in used}
        if not (path := paths[name]).exists():
            absent = " and ".join(FILES[kind][0] for kind in used if not paths[kind].exists())
            message = f"needs {FILES[name][0]}'s weights at {path}, or where `{name}` says"
            if getattr(self, name):  # a path that the user gave is a mistake to report
                raise Unavailable(message)
            raise MissingWeights(message, needs=f"{absent} weights")
        return path
