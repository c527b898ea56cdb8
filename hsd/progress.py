"""Progress bars, for a terminal and for a notebook."""

import io
import sys
from collections.abc import Iterator
from typing import Any

from tqdm import tqdm


class Bar(tqdm):
    """A tqdm bar. In a notebook it is a line of plain text that rewrites itself.

    Jupyter paints standard error red, like a failure, and so does tqdm's widget after a loop that
    stops early.
    """

    def __init__(self, *args: Any, **settings: Any) -> None:
        self._line: Any = None
        self._in_notebook = _in_open_notebook()
        if self._in_notebook:
            settings = {"ascii": False, **settings, "file": io.StringIO()}
        super().__init__(*args, **settings)

    def display(self, msg: str | None = None, pos: int | None = None) -> bool:
        if not self._in_notebook:
            return super().display(msg, pos)
        from IPython.display import display

        text = str(self) if msg is None else msg
        content = {"text/plain": text} if text else {"text/html": ""}
        if self._line is None:
            self._line = display(content, raw=True, display_id=True)
        else:
            self._line.update(content, raw=True)
        return True


def in_parts(total: int, size: int, title: str) -> Iterator[slice]:
    """Slices of at most `size` rows, with a bar once the wait is long enough to wonder about."""
    with Bar(total=total, desc=title, unit=" texts", leave=False, delay=5) as bar:
        for start in range(0, total, size):
            yield slice(start, start + size)
            bar.update(min(size, total - start))


def _in_open_notebook() -> bool:
    """Whether someone is watching a notebook.

    A batch run allows no typed input, and passes its kernel's standard error on to the terminal.
    """
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    request = getattr(shell, "parent_header", {})
    return bool(request.get("content", {}).get("allow_stdin"))
