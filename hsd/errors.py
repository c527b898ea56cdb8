"""Errors that a user can act on. The command line prints them as one line."""

from collections.abc import Iterable
from difflib import get_close_matches


class HsdError(ValueError):
    """Bad input, or something missing that the user must supply."""


class Unavailable(HsdError):
    """Pretrained weights that cannot be had. A study marks the method as not run and goes on."""


def unknown(kind: str, name: object, valid: Iterable[str]) -> HsdError:
    """The error for a misspelt name, with the nearest valid one."""
    by_spelling = {choice.lower(): choice for choice in valid}
    nearest = get_close_matches(str(name).lower(), by_spelling, n=1, cutoff=0)
    hint = f" Did you mean {by_spelling[nearest[0]]!r}?" if nearest else ""
    return HsdError(f"Unknown {kind} {name!r}.{hint}")
