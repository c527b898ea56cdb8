"""Show and save a notebook's figures and tables, each with a note on how it was run."""

import csv
import html
import io
import re
from pathlib import Path

import pandas as pd
from IPython.display import HTML, Image
from matplotlib.figure import Figure

from hsd import plots
from hsd.atomic import atomic


def show(item: Figure | pd.DataFrame, path: Path | None = None, note: str = "") -> Image | HTML:
    """What a notebook's cell displays. With a `path`, it is saved there too, as PNG or CSV."""
    shown, content = _figure(item, note) if isinstance(item, Figure) else _table(item, note)
    if path:
        with atomic(path) as scratch:
            scratch.write_bytes(content)
    return shown


def _figure(drawn: Figure, note: str) -> tuple[Image, bytes]:
    plots.caption(drawn, note)
    drawn.savefig(picture := io.BytesIO(), format="png", dpi=90, bbox_inches="tight")
    return Image(picture.getvalue()), picture.getvalue()


def _table(rows: pd.DataFrame, note: str) -> tuple[HTML, bytes]:
    index, file = not isinstance(rows.index, pd.RangeIndex), io.StringIO()
    rows.to_csv(file, index=index, float_format="%.4g", lineterminator="\n")
    if note:
        csv.writer(file, lineterminator="\n").writerow([f"Note: {note}"])
    # Cells are escaped, and these classes keep Jupyter from reading dollar signs as formulas.
    classes = "mathjax_ignore tex2jax_ignore"
    page = rows.to_html(index=index, float_format="{:.3g}".format, border=0, classes=classes)
    page = re.sub(r"<td>(?![\d<+-]|NaN<)", '<td style="text-align: left">', page)  # not figures
    return HTML(f"{page}<p><small>{html.escape(note)}</small></p>"), file.getvalue().encode()
