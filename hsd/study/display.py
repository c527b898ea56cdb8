"""Save a notebook's figures and tables, each with the study's note on how it was run."""

import csv
import html
from pathlib import Path

import pandas as pd
from IPython.display import HTML, Image
from matplotlib.figure import Figure

from hsd import plots
from hsd.cache import atomic


def figure(drawn: Figure, path: Path, note: str) -> Image:
    plots.caption(drawn, note)
    with atomic(path) as scratch:
        drawn.savefig(scratch, format="png", dpi=90, bbox_inches="tight")
    return Image(path.read_bytes())


def table(rows: pd.DataFrame, path: Path, note: str) -> HTML:
    index = not isinstance(rows.index, pd.RangeIndex)
    with atomic(path) as scratch, scratch.open("w", encoding="utf-8", newline="") as file:
        rows.to_csv(file, index=index, float_format="%.4g", lineterminator="\n")
        if note:
            csv.writer(file, lineterminator="\n").writerow([f"Note: {note}"])
    page = rows.to_html(index=index, float_format="{:.3g}".format, border=0)
    return HTML(f"{page}<p><small>{html.escape(note)}</small></p>")
