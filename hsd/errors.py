"""Errors that a user can act on. The command line and notebooks show them as one line."""

from collections.abc import Iterable
from difflib import get_close_matches
from importlib import import_module
from typing import Any


class HsdError(ValueError):
    """Bad input, or something missing that the user must supply."""

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows in place of a traceback."""
        return [f"hsd: {self}"]


class Unavailable(HsdError):
    """Pretrained weights that cannot be had."""


class NotStored(HsdError):
    """A result that has not been made yet."""


def require_extra(module: str, extra: str) -> Any:
    """Import a library that few users need, and so comes only with an extra."""
    try:
        return import_module(module)
    except ImportError as error:
        raise HsdError(
            f'This needs {error.name}. In the hsd folder, run: pip install ".[{extra}]"'
        ) from error


def unknown(kind: str, name: object, valid: Iterable[str]) -> HsdError:
    """The error for a misspelt name, with the nearest valid one."""
    return HsdError(f"Unknown {kind} {name!r}.{nearest(name, valid)}")


def nearest(name: object, valid: Iterable[str]) -> str:
    by_spelling = {choice.lower(): choice for choice in valid}
    found = get_close_matches(str(name).lower(), by_spelling, n=1, cutoff=0)
    return f" Did you mean {by_spelling[found[0]]!r}?" if found else ""
