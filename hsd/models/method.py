"""Fitting, predicting and saving, for every method that trains a transformer.

A method is `Method` and a few parts, each of which brings its own settings:

    class ProtoNet(Prototypes, MetaTraining, Method)
    class RoBERTaUntrained(SoftmaxHead, Method)
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

import numpy as np
import torch
from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt
from sklearn.utils.validation import check_is_fitted
from torch import Tensor, nn

from hsd.errors import HsdError
from hsd.files.definitions import read_definitions
from hsd.models import checkpoints, keys, saving
from hsd.models.estimator import (
    FitOnly,
    TextClassifier,
    as_seed,
    as_texts,
    checked_settings,
    labelled,
    plain_settings,
    settings,
)
from hsd.nn import hardware, hub
from hsd.nn.encoder import Encoder
from hsd.nn.network import ClassificationHead, Network, PoolerHead, Reader, Term
from hsd.nn.training import (
    Record,
    class_weights,
    classification_backward,
    shuffled_batches,
    train,
)

if TYPE_CHECKING:
    from hsd.data import Corpus

# One rate, or a rate per K: each entry holds from its K up to the next.
Rate = NonNegativeFloat | Annotated[dict[int, NonNegativeFloat], Field(min_length=1)]

PREDICTION_ROWS = 2048


@settings
class Method(TextClassifier):
    """Fine-tunes a network on the given examples. The defaults are Table 4 of Define Your Terms.

    `trainable_layers` trains only that many top layers, over a cached trunk. `checkpoint` names the
    weights that `pretrain` saved, and every `fit` starts again from them. docs/adding.md describes
    the hooks, from `make_reader` to `terms`.
    """

    encoder: str | Path = "FacebookAI/roberta-base"
    trainable_layers: PositiveInt | None = None
    max_length: PositiveInt = 128
    epochs: FitOnly[NonNegativeInt] = 3
    batch_size: PositiveInt = 16
    learning_rate: FitOnly[Rate] = 2e-5
    min_learning_rate: FitOnly[NonNegativeFloat] = 1e-5
    checkpoint: FitOnly[str | Path | None] = None
    random_state: FitOnly[NonNegativeInt | None] = 0

    @hardware.keeping_freed_memory()
    def fit(self, texts: Iterable[str], labels: Iterable[Any]) -> Self:
        self._check_settings()
        rows, targets, classes = labelled(texts, labels)
        terms = self.terms(classes.tolist())
        seed = as_seed(self.random_state)
        network = self.make_network(len(classes), seed)
        if self.checkpoint_file:
            network.load(self.checkpoint_file)
        self.history_ = self.fine_tune(network, rows, targets, terms, seed)
        self.classes_, self.network_ = classes, network
        self.settings_ = self._settings_used(terms)
        return self

    @hardware.keeping_freed_memory()
    def predict_proba(self, texts: Iterable[str]) -> np.ndarray:
        check_is_fitted(self)
        with torch.no_grad():
            parts = [self.network_.head(part).cpu().double() for part in self._vectors(texts)]
        return torch.cat(parts).softmax(1).numpy()

    def embed(self, texts: Iterable[str]) -> np.ndarray:
        """The vector that the head sees for each text."""
        check_is_fitted(self)
        return torch.cat([part.cpu() for part in self._vectors(texts)]).numpy()

    def save(self, folder: str | Path) -> None:
        """Write `model.safetensors`, for `hsd.load_model`. It holds the weights that trained."""
        check_is_fitted(self)
        encoder = self.network_.reader.encoder.name
        facts = {
            "classes": self.classes_.tolist(),
            "settings": plain_settings(self.settings_),
            "encoder": str(Path(encoder).resolve()) if Path(encoder).exists() else encoder,
            "weights": hub.signature(encoder),
        }
        arrays = {name: tensor.cpu().numpy() for name, tensor in self.network_.learned().items()}
        saving.save(folder, keys.class_name(type(self)), facts, arrays)

    @classmethod
    def restore(cls, facts: dict[str, Any], arrays: dict[str, np.ndarray]) -> Self:
        encoder = facts["encoder"]
        if hub.signature(encoder) != facts["weights"]:
            raise HsdError(f"The model was made with other weights than {encoder} has now.")
        model = cls(**checked_settings(cls, facts["settings"] | {"encoder": encoder}))
        network = model.make_network(len(facts["classes"]), seed=0)
        own = network.learned()
        if {name: own[name].numel() for name in own} != {n: a.size for n, a in arrays.items()}:
            raise HsdError(f"The saved weights are not those of a {cls.__name__}.")
        for name, tensor in own.items():
            tensor.copy_(torch.tensor(arrays[name]).view_as(tensor))
        model.classes_, model.network_ = np.array(facts["classes"]), network
        model.settings_ = model.get_params(deep=False)
        return model

    def make_reader(self, encoder: Encoder) -> Reader:
        """What turns texts into vectors."""
        return Reader(encoder)

    def make_head(self, size: int, classes: int) -> nn.Module:
        """What turns (texts, size) vectors into (texts, classes) logits."""
        raise NotImplementedError

    def fine_tune(
        self, network: Network, texts: list[str], targets: np.ndarray, terms: list[Term], seed: int
    ) -> list[Record]:
        """Train on the examples. `targets` are places in `terms`. Returns a record per step."""
        raise NotImplementedError

    def rates(self, network: Network) -> dict[Any, Rate]:
        """The modules that fine-tuning trains, each with its learning rate."""
        return {network.reader.encoder: self.learning_rate}

    def terms(self, labels: Sequence[Any]) -> list[Term]:
        """What a training text may carry of each label."""
        return [Term(str(label), "") for label in labels]

    def _settings_used(self, terms: list[Term]) -> dict[str, Any]:
        """The settings as `fit` found them, which are the ones to save."""
        return self.get_params(deep=False)

    @property
    def labels_queries(self) -> bool:
        """Whether query texts carry their term too, as support texts do."""
        return True

    @property
    def labels_support(self) -> bool:
        """Whether support texts carry their term."""
        return True

    def make_network(self, classes: int, seed: int) -> Network:
        encoder = Encoder(str(self.encoder), self.trainable_layers, self.max_length)
        with hardware.seeded(seed):
            network = Network(self.make_reader(encoder), self.make_head(encoder.size, classes))
        return network.to(hardware.device()).eval()

    def rates_for(self, network: Network, k: int) -> dict[Any, float]:
        return {part: rate_at(rate, k) for part, rate in self.rates(network).items()}

    def pretrained(
        self, corpora: Sequence["Corpus"], learn: Callable[[Network, Path | None], list[Record]]
    ) -> Self:
        """A copy whose checkpoint is a new network after `learn(network, file to resume from)`."""

        def learn_network(resume: Path | None) -> tuple[dict[str, Tensor], list[Record]]:
            network = self.make_network(2, checkpoints.PRETRAINING_SEED)
            history = learn(network, resume)
            return network.transferable(), history

        return checkpoints.saved(self, corpora, learn_network)

    @property
    def checkpoint_file(self) -> Path | None:
        return None if self.checkpoint is None else Path(self.checkpoint)

    @property
    def layers_trained(self) -> int | None:
        return self.trainable_layers

    def weights_used(self) -> dict[str, str | Path | None]:
        return {"encoder": self.encoder, "checkpoint": self.checkpoint_file}

    @torch.no_grad()
    def _vectors(self, texts: Iterable[str]) -> Iterator[Tensor]:
        rows, reader = as_texts(texts), self.network_.reader
        yield torch.empty(0, reader.encoder.size, device=hardware.device())
        for start in range(0, len(rows), PREDICTION_ROWS):
            yield reader(reader.prepare(rows[start : start + PREDICTION_ROWS]))


# A part is mixed into a `Method`, and may use its members, but is no method by itself.
if TYPE_CHECKING:
    Part = Method
else:
    Part = object


@settings
class SoftmaxHead(Part):
    """Fine-tunes a classification head with the encoder, by cross-entropy over shuffled batches."""

    head_learning_rate: FitOnly[Rate] = 2e-5

    def make_head(self, size: int, classes: int) -> nn.Module:
        return ClassificationHead(size, classes)

    def rates(self, network: Network) -> dict[Any, Rate]:
        return super().rates(network) | {network.head: self.head_learning_rate}

    def fine_tune(
        self, network: Network, texts: list[str], targets: np.ndarray, terms: list[Term], seed: int
    ) -> list[Record]:
        gold = [terms[target] for target in targets] if self.labels_queries else None
        return self.train_on(network, network.reader.prepare(texts, gold), targets, seed)

    def train_on(
        self,
        network: Network,
        inputs: list[Any],
        targets: np.ndarray,
        seed: int,
        class_balance: float = 0.0,
        max_norm: float | None = None,
    ) -> list[Record]:
        weights = class_weights(targets, class_balance)

        def backward(rows: np.ndarray) -> Record:
            logits = network([inputs[row] for row in rows])
            return classification_backward(logits, targets[rows], per_class=weights)

        batches = shuffled_batches(len(inputs), self.batch_size, self.epochs, seed)
        rates = self.rates_for(network, k=int(np.bincount(targets).min()))
        return train(
            rates, batches, backward, seed=seed, min_rate=self.min_learning_rate, max_norm=max_norm
        )


@settings
class KeepsPooler(Part):
    """The head starts from the encoder's pooler, as in `BertForSequenceClassification`."""

    def make_head(self, size: int, classes: int) -> nn.Module:
        return PoolerHead(size, classes, getattr(hub.model(str(self.encoder)), "pooler", None))


@settings
class ReadsLabels(Part):
    """Training texts carry their label. With `labels_on="support"`, query texts do not."""

    labels_on: Literal["all", "support", "none"] = "all"

    @property
    def labels_support(self) -> bool:
        return self.labels_on != "none"

    @property
    def labels_queries(self) -> bool:
        return self.labels_on == "all"


@settings
class ReadsDefinitions(Part):
    """`definitions` maps each label to its meaning, or names a YAML file that does."""

    definitions: FitOnly[Mapping[Any, str] | str | Path | None] = None

    def terms(self, labels: Sequence[Any]) -> list[Term]:
        given = self.definitions or {}
        meanings = given if isinstance(given, Mapping) else read_definitions(given)
        by_name = {str(label): text for label, text in meanings.items()}
        if undefined := [label for label in labels if str(label) not in by_name]:
            raise HsdError(f"{type(self).__name__} needs `definitions` for {undefined}.")
        return [Term(str(label), by_name[str(label)]) for label in labels]

    def _settings_used(self, terms: list[Term]) -> dict[str, Any]:
        return super()._settings_used(terms) | {"definitions": dict(terms)}


def rate_at(rate: Rate, k: int) -> float:
    if not isinstance(rate, Mapping):
        return rate
    return rate[max((shots for shots in rate if shots <= k), default=min(rate))]
