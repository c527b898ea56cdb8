"""A table as CSV, HTML or LaTeX. In each of them, a user's names stay text."""

import html
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas as pd

from hsd.files.writing import as_spreadsheet_text

BEST, LEVEL_WITH_BEST = "★", "☆"
LONG_CELL = 40  # characters, past which a LaTeX column wraps
AT_MOST_A_LINE = r"\ifdim\width>\linewidth\linewidth\else\width\fi"
LATEX = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_{}"}
    | {sign: f"{{{sign}}}" for sign in "[*"}  # either would become an option of the \\ before it
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": "$<$", ">": "$>$", "|": "$|$", "−": "$-$", "±": r"$\pm$", "†": r"$^\dagger$"}
    | {BEST: r"$\star$", LEVEL_WITH_BEST: r"$\circ$", "\n": r"\newline{}"}
)


def as_csv(rows: pd.DataFrame, note: str = "") -> str:
    """A name that a spreadsheet would run as a formula gets an apostrophe. See `read_csv`."""
    shown = _each_text(rows, lambda text: f"'{text}" if _guarded(text) else text)
    page = shown.to_csv(index=_has_index(rows), float_format="%.6g", lineterminator="\n")
    return page + ('"Note: {}"\n'.format(note.replace('"', '""')) if note else "")


def read_csv(path: Path, **options: Any) -> pd.DataFrame:
    """`pandas.read_csv`, less the apostrophes that `as_csv` added."""
    rows = pd.read_csv(path, **options)
    return _each_text(rows, lambda text: text.removeprefix("'") if _guarded(text) else text)


def as_html(rows: pd.DataFrame, note: str = "") -> str:
    # Cells are escaped, and these classes keep Jupyter from reading dollar signs as formulas.
    classes = "mathjax_ignore tex2jax_ignore"
    # pandas would print a line break as "\\n", so another character stands in for it.
    page = _each_text(rows, lambda text: text.replace("\n", "\N{LINE SEPARATOR}")).to_html(
        index=_has_index(rows), float_format=_number, na_rep="", border=0, classes=classes
    )
    page = page.replace("\N{LINE SEPARATOR}", "<br>")
    page = re.sub(r"<td>(?!-?\d[\d.,e+-]*[< †])", '<td style="text-align: left">', page)  # words
    page = re.sub(r"<td>([\d.]+)( ± [\d.]+)?(†?( [★☆])?)</td>", _score, page)
    return page + (f'<p class="{classes}">{html.escape(note)}</p>' if note else "")


def as_latex(rows: pd.DataFrame, note: str = "") -> str:
    """A `tabular` and its note, to `\\input` in a document that uses booktabs and graphicx."""
    cells = rows.astype(object).map(_cell)
    wide = [column.str.len().max() > LONG_CELL for _, column in cells.items()]
    wrapped = f"p{{{0.7 / max(1, sum(wide)):.2f}\\linewidth}}"
    layout = "l" * rows.index.nlevels * _has_index(rows)
    layout += "".join(wrapped if is_wide else "l" for is_wide in wide)
    page = _each_text(cells, _latex).to_latex(
        index=_has_index(rows), column_format=layout, multirow=False, multicolumn_format="l"
    )
    page = f"\\noindent\\resizebox{{{AT_MOST_A_LINE}}}{{!}}{{%\n{page.rstrip()}}}\n"
    return page + (
        f"\n\\smallskip\\noindent{{\\footnotesize {note.translate(LATEX)}\\par}}\n" if note else ""
    )


def _score(cell: re.Match[str]) -> str:
    """On one line, with its spread in small type, and in bold if it is the best."""
    mean, spread, marks = cell[1], cell[2] or "", cell[3]
    text = mean + (f"<small>{spread}</small>" if spread else "") + marks
    return f"<td>{f'<b>{text}</b>' if BEST in marks else text}</td>".replace(" ", "&nbsp;")


def _latex(text: str) -> str:
    return f"\\textbf{{{text.translate(LATEX)}}}" if text.endswith(BEST) else text.translate(LATEX)


def _cell(value: Any) -> str:
    if value is None or value is pd.NA or value != value:
        return ""
    return _number(value) if isinstance(value, float) else str(value)


def _number(value: float) -> str:
    if abs(value) >= 100:
        return f"{value:,.0f}"
    return f"{value:.3f}" if 0.001 <= abs(value) < 1 else f"{value:.3g}"


def _guarded(text: str) -> bool:
    """A name's own apostrophes are looked past, so that reading can tell them from ours."""
    bare = text.lstrip("'")
    return as_spreadsheet_text(bare) != bare


def _has_index(rows: pd.DataFrame) -> bool:
    return rows.index.name is not None or not isinstance(rows.index, pd.RangeIndex)


def _each_text(rows: pd.DataFrame, change: Callable[[str], str]) -> pd.DataFrame:
    """The table with every text changed: in its cells, its labels and the names of its axes."""

    def changed(value: Any) -> Any:
        return change(value) if isinstance(value, str) else value

    table = rows.copy()
    for place, (_, column) in enumerate(rows.items()):
        if not pd.api.types.is_numeric_dtype(column):
            table.isetitem(place, column.map(changed))
    if _has_index(rows):
        table = table.rename(index=changed).rename_axis(index=changed)
    return table.rename(columns=changed).rename_axis(columns=changed)
