"""Add a model's predictions to every row of a file."""

import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from hsd.files.cells import texts_in
from hsd.files.columns import text_column
from hsd.files.labels import label_cell
from hsd.files.reading import open_sheet, summary
from hsd.files.sheets import Options, Sheet
from hsd.files.writing import check_fits, check_output, write_table
from hsd.progress import Bar

# What is left of a text such as "-you idiot", once a spreadsheet has taken it for a formula.
LOST_TEXT = re.compile(r"#(NAME\?|VALUE!|REF!|DIV/0!|NUM!|NULL!|ERROR!)")


def score_file(
    model: Any,
    source: str | Path,
    out: str | Path,
    *,
    text: str | int | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    header: int | None = None,
    answers: Mapping[str, Any] | None = None,
    queue: bool = False,
    flagged: Iterable[Any] | None = None,
    say: Callable[[str], Any] = lambda _: None,
) -> int:
    """Write `source`'s rows to `out`, with `predicted` and a `p_<label>` column for each label.

    The rows are streamed, and the number written is returned. An empty text gets no prediction.
    `answers`, people's labels by text, adds the column `answer`. A `queue` has only the rows given
    one of the `flagged` labels, most urgent first. `say=print` tells what was read.
    """
    source, out = Path(source).expanduser(), Path(out).expanduser()
    check_output(out, source)
    opened = open_sheet(source, Options(text, sheet, encoding, header))
    place = text_column(opened.head(), text)
    say(summary(source, opened, f"texts from {opened.header[place]!r}"))
    if not queue:
        check_fits(out, opened)
        parts = _scored(model, opened, place, answers)
        write_table(out, (_beside(rows, new) for rows, new, _ in parts), source, opened)
        return opened.size
    table = _queue(model, _scored(model, opened, place, answers), flagged)
    write_table(out, [table], source, opened)
    return len(table)


def _scored(
    model: Any, opened: Sheet, place: int, answers: Mapping[str, Any] | None
) -> Iterator[tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame]]:
    """Each chunk of rows, the columns to add to it, and the probabilities of those with a text."""
    lost: list[int] = []
    with Bar(total=opened.size, desc="scoring", unit=" rows", delay=1) as bar:
        for rows in opened.chunks():
            texts = dict(zip(rows.index.tolist(), texts_in(rows.iloc[:, place]), strict=True))
            errors = {
                n for n, text in texts.items() if text[:1] == "#" and LOST_TEXT.fullmatch(text)
            }
            read = {n: text for n, text in texts.items() if text.strip() and n not in errors}
            chances = pd.DataFrame(model.predict_proba(list(read.values())), list(read))
            new = chances.round(6).set_axis([f"p_{label}" for label in model.classes_], axis=1)
            new.insert(0, "predicted", _predicted(model, chances))
            new = new.reindex(rows.index)
            if answers is not None:
                given = [_answer(answers.get(text), model) for text in texts.values()]
                new.insert(0, "answer", pd.Series(given, rows.index, object))
            yield rows, new, chances
            lost += sorted(errors)
            bar.update(len(rows))
    if lost:
        warnings.warn(
            f"In {len(lost):,} of the rows, starting with row {lost[0]}, a spreadsheet has replaced"
            " the text by an error such as #NAME?. They have no prediction.",
            stacklevel=2,
        )


def _predicted(model: Any, chances: pd.DataFrame) -> pd.Series:
    decided = model.decide(chances.to_numpy())
    if decided.ndim == 2:  # a 0 or 1 for each rule
        classes = model.classes_
        patterns, places = np.unique(decided.astype(bool), axis=0, return_inverse=True)
        decided = np.array([label_cell(classes[row], classes) for row in patterns], object)[places]
    return pd.Series(decided.tolist(), chances.index, object)


def _answer(label: Any, model: Any) -> Any:
    return label_cell(label, model.classes_) if isinstance(label, list) else label


def _queue(
    model: Any,
    parts: Iterable[tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame]],
    flagged: Iterable[Any] | None,
) -> pd.DataFrame:
    from hsd.analyst.flagging import flagged_labels, urgency

    labels = flagged_labels(model, flagged)
    kept, urgencies = [], []
    for rows, new, chances in parts:
        urgent = pd.Series(urgency(model, chances.to_numpy(), labels), chances.index, float)
        urgent = urgent[urgent > 0]
        added = new.assign(urgency=urgent.round(6), row=new.index)
        kept.append(_beside(rows, added).loc[urgent.index])
        urgencies.append(urgent)
    return pd.concat(kept).iloc[np.argsort(-np.concatenate(urgencies), kind="stable")]


def _beside(rows: pd.DataFrame, new: pd.DataFrame) -> pd.DataFrame:
    """A file that was scored before keeps its old columns, and the new ones get a number."""
    endings = ("" if number == 1 else f"_{number}" for number in count(1))
    ending = next(e for e in endings if not {name + e for name in new} & set(rows.columns))
    return pd.concat([rows, new.add_suffix(ending)], axis=1)
