"""Check a student's function against an exercise's solution, and say what is wrong with it."""

import textwrap
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

Function = Callable[..., Any]

SIZES = range(4, 12)  # smallest first, so that the input in a message can be worked by hand
UNKNOWN = "Work through this input by hand, and print each step to see where yours differs."


@dataclass(frozen=True)
class Exercise:
    """What the function `name` must do.

    `draw(random, size)` makes its arguments, by name. `mistakes` maps a hint to a function that
    makes that mistake. `builds_on` lists the earlier exercises that an answer may call.
    """

    name: str
    draw: Callable[[np.random.Generator, int], dict[str, Any]]
    solution: Function
    mistakes: Mapping[str, Function]
    builds_on: Sequence[Exercise] = ()
    any_order: bool = False

    def arguments(self, size: int) -> dict[str, Any]:
        """The same on every call, and new each time, since an answer may change them."""
        return self.draw(np.random.default_rng(size), size)


class NotYet(AssertionError):
    """A wrong answer to an exercise."""

    def _render_traceback_(self) -> list[str]:
        return [f"Not yet. {self}"]  # in Jupyter, the reason with no stack around it


def check(answer: Function, exercise: Exercise) -> None:
    """Raise `NotYet` unless `answer` agrees with the solution on every input."""
    if not (fault := _fault(answer, exercise)):
        print(f"Right, on all {len(SIZES)} inputs.")
        return
    for earlier in exercise.builds_on:
        helper = _called_by(answer, earlier.name)
        if helper and _fault(helper, earlier):
            raise NotYet(f"This calls your `{earlier.name}`, so make that pass its check first.")
    raise NotYet(fault)


def _fault(answer: Function, exercise: Exercise) -> str:
    """What is wrong on the first input that fails, or "" if none does."""
    for size in SIZES:
        right = exercise.solution(*exercise.arguments(size).values())
        try:
            given = answer(*exercise.arguments(size).values())
        except Exception as error:
            return f"{_crash(error)}\n\n{_listing(exercise.arguments(size))}"
        if given is Ellipsis:
            return "Replace the ... in the cell above with your answer, and run both cells again."
        if given is None:
            return "Your function returned nothing. Does it end with `return`?"
        yours, expected = _arrays(given, right, exercise.any_order)
        if not _equal(yours, expected):
            reasons = [_hint(answer, exercise), _wrong_form(yours, expected)]
            shown = exercise.arguments(size) | {"expected": expected, "yours": yours}
            return f"{' '.join(filter(None, reasons)) or UNKNOWN}\n\n{_listing(shown)}"
    return ""


def _hint(answer: Function, exercise: Exercise) -> str:
    """The hint for a mistake that explains every result, since one result can match by chance."""

    def agrees(mistake: Function, size: int) -> bool:
        wrong = mistake(*exercise.arguments(size).values())
        try:
            given = answer(*exercise.arguments(size).values())
        except Exception:
            return False
        return _equal(*_arrays(given, wrong, exercise.any_order))

    for hint, mistake in exercise.mistakes.items():
        if all(agrees(mistake, size) for size in SIZES):
            return hint
    return ""


def _arrays(given: Any, right: Any, any_order: bool) -> tuple[np.ndarray, np.ndarray]:
    """Both as arrays whose entries correspond, whatever containers they came in."""
    if isinstance(right, pd.Series) and isinstance(given, Mapping | pd.Series):
        keyed = pd.Series(given)
        if keyed.index.is_unique and set(keyed.index) == set(right.index):
            given = keyed[right.index]
    if any_order and isinstance(given, Set):
        given = list(given)
    yours, expected = _array(given), _array(right)
    if any_order and yours.ndim == expected.ndim == 1:
        return np.sort(yours.astype(str)), np.sort(expected.astype(str))
    return yours, expected


def _array(value: Any) -> np.ndarray:
    try:
        return np.array(_plain(value))
    except ValueError:  # rows of unequal length
        return np.array(repr(value))


def _plain(value: Any) -> Any:
    """Nested lists in place of tensors, arrays, tables and generators."""
    if sparse.issparse(value):
        value = value.toarray()
    if isinstance(value, pd.DataFrame):
        value = value.to_numpy()
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple | range | Iterator):
        return [_plain(item) for item in value]
    return value


def _equal(yours: np.ndarray, expected: np.ndarray) -> bool:
    if yours.shape != expected.shape:
        return False
    if _is_numeric(yours) and _is_numeric(expected):
        return bool(np.allclose(yours, expected, rtol=1e-4, atol=1e-3, equal_nan=True))
    return yours.tolist() == expected.tolist()


def _is_numeric(array: np.ndarray) -> bool:
    return array.dtype.kind in "biuf"


def _wrong_form(yours: np.ndarray, expected: np.ndarray) -> str:
    if _is_numeric(expected) and expected.size and not _is_numeric(yours):
        return "The result should be a number, or rows of numbers, and yours is not."
    if yours.shape != expected.shape:
        return f"The result should be {_shape(expected)}, but yours is {_shape(yours)}."
    if _is_numeric(yours) and not np.isfinite(yours).all():
        return "Yours has nan or inf. Look for a division by zero, or the log of 0 or less."
    return ""


def _shape(array: np.ndarray) -> str:
    return f"of shape {array.shape}" if array.ndim else "a single value"


def _crash(error: Exception) -> str:
    """The error, and the line of the student's own that led to it."""
    frames = traceback.extract_tb(error.__traceback__)[1:]
    own = [frame.line for frame in frames if frame.filename == frames[0].filename]
    where = f"\nIt came from the line: {own[-1]}" if own and own[-1] else ""
    return f"Your function raised {type(error).__name__}: {error}{where}"


def _called_by(answer: Function, name: str) -> Function | None:
    code = getattr(answer, "__code__", None)
    return answer.__globals__.get(name) if code and name in code.co_names else None


def _listing(values: Mapping[str, Any]) -> str:
    lines = []
    for name, value in values.items():
        first, newline, rest = _text(value).partition("\n")
        lines.append(f"{name} = {first}{newline}{textwrap.indent(rest, ' ' * (len(name) + 3))}")
    return "\n".join(lines)


def _text(value: Any) -> str:
    if isinstance(value, pd.DataFrame):
        return value.to_string(index=False)
    if callable(value):
        return f"({value.__doc__})"
    return np.array2string(_array(value), precision=4, suppress_small=True, separator=", ")
