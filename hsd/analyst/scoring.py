"""Add a model's predictions to every row of a file."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from tqdm import tqdm

from hsd.errors import HsdError
from hsd.files.columns import text_column
from hsd.files.sheets import Sheet, open_sheet
from hsd.files.user_data import cells_as_text
from hsd.files.writing import write_table


def score_file(
    model: Any,
    source: str | Path,
    out: str | Path,
    *,
    text: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> int:
    """Write `source`'s rows to `out`, with `predicted` and a `p_<label>` column for each label.

    The rows are streamed, and their number is returned. An empty text gets an empty prediction.
    """
    source, out = Path(source).expanduser(), Path(out).expanduser()
    opened = open_sheet(source, text, sheet, encoding)
    if out.exists() and out.samefile(source):
        raise HsdError(f"{out} is the input. Write the scores to another file.")
    if out.is_dir():
        raise HsdError(f"{out} is a folder. Name a file in it.")
    write_table(out, _scored(model, opened, text_column(opened.header, text)), opened.size)
    return opened.size


def _scored(model: Any, opened: Sheet, place: int) -> Iterator[pd.DataFrame]:
    added = ["predicted", *(f"p_{label}" for label in model.classes_)]
    # A file that was scored before keeps its old columns.
    endings = ("" if number == 1 else f"_{number}" for number in count(1))
    ending = next(e for e in endings if not {name + e for name in added} & set(opened.header))
    chunks = opened.chunks() if opened.size else [pd.DataFrame(columns=opened.header, dtype=object)]
    with tqdm(total=opened.size, desc="scoring", unit=" rows", delay=1) as bar:
        for chunk in chunks:
            texts = cells_as_text(chunk.iloc[:, place])
            rows = [row for row, text in enumerate(texts) if text.strip()]
            chances = model.predict_proba([texts[row] for row in rows])
            new = pd.DataFrame(chances.round(6), chunk.index[rows])
            new.insert(0, "predicted", np.array(model.decide(chances), object))
            new = new.reindex(chunk.index).set_axis([name + ending for name in added], axis=1)
            yield pd.concat([chunk, new], axis=1)
            bar.update(len(chunk))
