"""What all methods share: the scikit-learn contract, checked settings and checked input."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import (
    Annotated,
    Any,
    ClassVar,
    Literal,
    TypeVar,
    dataclass_transform,
    get_args,
    get_type_hints,
)

import numpy as np
import pandas as pd
from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import to_jsonable_python
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import Tags

from hsd.errors import HsdError, Unavailable, unknown

Share = Annotated[float, Field(ge=0, le=1)]
Source = Literal["other corpora", "own texts"]

_FIT_ONLY = "fit only"
_Value = TypeVar("_Value")
FitOnly = Annotated[_Value, _FIT_ONLY]  # a setting that `pretrain` does not read


@dataclass_transform(kw_only_default=True, eq_default=False)
def settings(cls: Any) -> Any:
    """Turn a class's annotated fields into the keyword arguments that scikit-learn looks for."""
    return dataclass(cls, eq=False, repr=False, kw_only=True)


class MissingWeights(Unavailable):
    """A method's own weights cannot be had or made. A study lists it as not run, and goes on."""

    def __init__(self, message: str, needs: str = "") -> None:
        super().__init__(message)
        self.needs = needs


class TextClassifier(ClassifierMixin, BaseEstimator):
    """The scikit-learn contract, and all that a study may ask of a method."""

    version: ClassVar[int] = 1  # raise it with any change to a method's scores; stored runs expire
    reads_raw_text: ClassVar[bool] = False  # if so, a protocol does not clean its texts
    takes_auxiliary: ClassVar[bool] = False  # if so, a protocol hands it a corpus as `auxiliary`
    classes_: np.ndarray

    def predict(self, texts: Iterable[str]) -> np.ndarray:
        return self.decide(self.predict_proba(texts))

    def decide(self, chances: np.ndarray) -> np.ndarray:
        """The label for each row of probabilities."""
        return self.classes_[chances.argmax(axis=1)]

    @property
    def pretrains_on(self) -> Source | None:
        """What a protocol passes to `pretrain`, unless there is a `checkpoint_file` already."""
        return None

    @property
    def checkpoint_file(self) -> Path | None:
        """Its pretrained weights. No protocol scores it on a corpus that they learned from."""
        return None

    @property
    def checkpoint_is_shipped(self) -> bool:
        """If so, a protocol pretrains a sibling without such a corpus, and does not refuse."""
        return False

    @property
    def layers_trained(self) -> int | None:
        """How many of the encoder's top layers train, if only some do."""
        return None

    def weights_used(self) -> dict[str, str | Path | None]:
        """The weights that each setting names. Stored runs go by their content, not their path.

        It raises `MissingWeights` for those that make the method what it is.
        """
        return {}

    def require_libraries(self) -> None:
        """Raise `MissingWeights` if `fit` would lack a library. Stored runs need none."""

    def pretraining_settings(self) -> dict[str, Any]:
        """The settings that a checkpoint depends on: all that are not `FitOnly`."""
        hints = get_type_hints(type(self), include_extras=True)
        given = checked_settings(type(self), self.get_params(deep=False))
        return {name: given[name] for name in given if _FIT_ONLY not in get_args(hints.get(name))}

    def pretraining_files(self) -> list[Path]:
        """The files that `pretrain` reads. An edit to one gives a new checkpoint, and new runs."""
        return []

    def chosen(self) -> dict[str, Any]:
        """The settings that `fit` chose by a search of its own."""
        return {}

    def curve(self) -> list[float]:
        """A value that `fit` followed from step to step, to be stored with the run."""
        return []

    def _check_settings(self) -> None:
        given = self.get_params(deep=False)
        for name, value in checked_settings(type(self), given).items():
            # scikit-learn forbids changing a setting, so one that needs converting is refused.
            not_a_count = isinstance(given[name], float) and isinstance(value, int)
            if not_a_count or (isinstance(given[name], str | Mapping) and given[name] != value):
                raise HsdError(f"{name} must be {value!r}, not {given[name]!r}.")

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = tags.input_tags.one_d_array = True
        tags.input_tags.two_d_array = False
        return tags


def checked_settings(cls: Any, values: Mapping[str, Any]) -> dict[str, Any]:
    """`values` in the types that `cls` declares, so that "2e-5" becomes a number."""
    checked = {}
    for name, value in values.items():
        if name not in cls._get_param_names():
            raise unknown(f"{cls.__name__} setting", name, cls._get_param_names())
        try:
            plain = value.item() if isinstance(value, np.generic) else value
            checked[name] = _adapter(cls, name).validate_python(plain)
        except ValidationError as error:
            reason = error.errors()[0]["msg"]
            raise HsdError(f"{cls.__name__} cannot take {name}={value!r}. {reason}.") from None
    return checked


def plain_settings(values: Mapping[str, Any]) -> dict[str, Any]:
    """`values` as JSON, which `checked_settings` turns back."""
    try:
        return to_jsonable_python(values, fallback=lambda value: value.tolist())
    except AttributeError:
        raise HsdError("Only numbers, texts and lists of them can be saved as settings.") from None


@cache
def _adapter(cls: Any, name: str) -> TypeAdapter:
    return TypeAdapter(get_type_hints(cls, include_extras=True).get(name, Any))


def logistic_regression(C: float, **settings: Any) -> Any:
    """scikit-learn 1.10 replaces `C` by its inverse, `alpha`."""
    from sklearn.linear_model import LogisticRegression

    penalty = {"alpha": 1 / C} if "alpha" in LogisticRegression().get_params() else {"C": C}
    return LogisticRegression(**penalty, **settings)


def as_seed(random_state: int | None) -> int:
    return int(np.random.default_rng().integers(2**31)) if random_state is None else random_state


def as_texts(texts: Iterable[str]) -> list[str]:
    if isinstance(texts, str | bytes | Mapping) or getattr(texts, "ndim", 1) != 1:
        raise HsdError(f"Pass a list or column of texts, not one {type(texts).__name__}.")
    rows = list(texts)
    for row, text in enumerate(rows):
        if not isinstance(text, str):
            raise HsdError(f"Row {row} is {text!r}, which is not a text.")
    return [text.encode(errors="replace").decode() for text in rows]  # half an emoji becomes "?"


def as_labels(labels: Iterable[Any], rows: int) -> pd.Series:
    """One label per text, with None, NaN and the empty string all marked as missing."""
    column = pd.Series(list(labels), dtype=object)
    if len(column) != rows:
        raise HsdError(f"There are {rows} texts but {len(column)} labels.")
    return column.mask(column.isin([""]))


def class_array(labels: Iterable[Any]) -> np.ndarray:
    """The distinct labels, sorted, as `classes_` holds them."""
    try:
        classes = sorted(set(labels))
    except TypeError:
        raise HsdError("Labels must be all text or all numbers.") from None
    if len(classes) < 2:
        raise HsdError(f"A classifier needs at least two labels. It was given {classes}.")
    return np.array(classes)


def labelled(
    texts: Iterable[str], labels: Iterable[Any]
) -> tuple[list[str], np.ndarray, np.ndarray]:
    """The texts that have a label, each one's class number, and the classes."""
    rows = as_texts(texts)
    known = as_labels(labels, len(rows)).dropna()
    classes = class_array(known)
    return [rows[row] for row in known.index], np.searchsorted(classes, known.tolist()), classes
