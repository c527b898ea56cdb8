"""Show and save a notebook's figures and tables, each with a note on how it was run."""

import html
import io
from pathlib import Path

import matplotlib
import pandas as pd
import PIL.Image
from IPython.display import HTML, Image
from matplotlib.figure import Figure

from hsd import plots
from hsd.atomic import atomic
from hsd.study import formats

FOR_PAPERS = {".png": ".pdf", ".csv": ".tex"}


def show(
    item: Figure | pd.DataFrame, path: Path | None = None, note: str = "", for_paper: bool = False
) -> Image | HTML:
    """What a notebook's cell displays. With a `path`, it is saved there too, as PNG or CSV.

    `for_paper` also saves it beside that, as PDF or LaTeX.
    """
    if isinstance(item, Figure):
        plots.caption(item, note)
        content = _png(item)
        shown: Image | HTML = Image(content)
    else:
        note = f"{item.attrs.get('note', '')} {note}".strip()
        content = formats.as_csv(item, note).encode()
        shown = HTML(formats.as_html(item, note))
    if path:
        _write(path, content)
    if path and for_paper:
        copy = _pdf(item) if isinstance(item, Figure) else formats.as_latex(item, note).encode()
        _write(path.with_suffix(FOR_PAPERS[path.suffix]), copy)
    return shown


def absent(path: Path, needs: str) -> HTML:
    """Say why there is nothing to show. What an earlier run saved there is deleted."""
    path.unlink(missing_ok=True)
    path.with_suffix(FOR_PAPERS[path.suffix]).unlink(missing_ok=True)
    return HTML(f"<p><em>Nothing to show here: this needs {html.escape(needs)}.</em></p>")


def _png(figure: Figure) -> bytes:
    """With a palette of 256 colours, which makes it a third of the size."""
    figure.savefig(full := io.BytesIO(), format="png", dpi=90, bbox_inches="tight")
    picture = PIL.Image.open(full).convert("RGB").quantize(method=PIL.Image.Quantize.MAXCOVERAGE)
    picture.save(small := io.BytesIO(), "png")
    return small.getvalue()


def _pdf(figure: Figure) -> bytes:
    figure.set_layout_engine("none")  # the PNG has laid it out
    with matplotlib.rc_context({"pdf.fonttype": 42}):  # publishers refuse the default, Type 3
        undated = {"CreationDate": None}
        figure.savefig(file := io.BytesIO(), format="pdf", bbox_inches="tight", metadata=undated)
    return file.getvalue()


def _write(path: Path, content: bytes) -> None:
    with atomic(path) as scratch:
        scratch.write_bytes(content)
