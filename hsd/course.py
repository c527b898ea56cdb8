"""What the lessons share: checking an answer, and keeping real hateful text off the screen."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from hsd.data import CATALOGUE


class NotYet(AssertionError):
    """A wrong answer to an exercise."""

    def _render_traceback_(self) -> list[str]:
        return [f"Not yet. {self}"]  # in Jupyter, the reason with no stack around it


def check(answer: Any, right: Any, hint: str, mistakes: Mapping[str, Any] | None = None) -> None:
    """Fail unless `answer` is `right`. `mistakes` maps a reason to the answer that it leads to."""
    if answer is None or answer is Ellipsis:
        raise NotYet("Replace the ... in the cell above with your answer, and run both again.")
    if _equal(answer, right):
        print("Right.")
        return
    reasons = [reason for reason, wrong in (mistakes or {}).items() if _equal(answer, wrong)]
    raise NotYet(f"Expected {right}, but got {answer}. {reasons[0] if reasons else hint}")


def peek(rows: pd.DataFrame, corpus: str, show_text: bool) -> pd.DataFrame:
    """`rows`, with a real corpus's `text` column hidden unless the reader has asked for it."""
    if show_text is True or CATALOGUE[corpus].embedded:
        return rows
    return rows.assign(text="(hidden: set show_text = True in the first cell)")


def caveat(corpus: str) -> str:
    """What to write under a figure of scores on `corpus`."""
    demo = "Illustrative only: the posts are model-written and model-labelled, and few."
    return demo if CATALOGUE[corpus].embedded else ""


def _equal(answer: Any, right: Any) -> bool:
    try:
        given = np.asarray(answer.detach() if hasattr(answer, "detach") else answer)
        wanted = np.asarray(right)
        if given.shape != wanted.shape:
            return False
        return bool(
            np.allclose(given, wanted, atol=1e-3)
            if wanted.dtype.kind in "fi"
            else (given == wanted).all()
        )
    except (TypeError, ValueError):
        return False
