"""How the `hsd` command prints, and how it starts and ends quickly."""

import atexit
import gc
import os
import shutil
import sys
import textwrap
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd

LONGEST_CELL = 70


def show(title: str, table: "pd.DataFrame") -> None:
    """Print a table, with each text cut to fit one line."""
    body = table.map(_plain).to_string() if len(table) else "none"
    print(f"\n{title}\n{body}")


def readings(parts: "pd.DataFrame", rules: dict[Any, Any], path: Path) -> str:
    """`DefinitionClassifier.parts()` by label, and how to correct a part, shown on a real one."""
    import yaml

    lines, columns = [], shutil.get_terminal_size().columns
    indent = " " * (parts["read_as"].str.len().max() + 4)
    for label in rules:
        lines.append(str(label))
        for _, part, read_as in parts[parts["label"] == label].itertuples(index=False):
            start = f"  {read_as}".ljust(len(indent))
            lines += textwrap.wrap(part, columns, initial_indent=start, subsequent_indent=indent)
    # The example repeats a reading, so that pasting it does no harm.
    exceptions, counted = (parts[parts["read_as"] == role] for role in ("exception", "counts"))
    label, part, _ = next(rows for rows in (exceptions, counted, parts) if len(rows)).iloc[0]
    listed = "exceptions" if len(exceptions) else "counts"
    example = {label: {"definition": rules[label].definition, listed: [part]}}
    written = yaml.safe_dump(example, sort_keys=False, allow_unicode=True, width=columns - 12)
    advice = (
        f"If a part is misread, copy it into {path} under its label's `counts`, `exceptions` or"
        " `ignored`, like this:"
    )
    return "\n".join(
        [*lines, "", textwrap.fill(advice, columns), "", textwrap.indent(written, "  ")]
    )


@contextmanager
def plain_warnings() -> Iterator[None]:
    """Show each warning once, as one line, with no file name or source code."""
    shown = set()

    def say(message: Warning | str, *_: Any, **__: Any) -> None:
        line = " ".join(str(message).split())
        if line not in shown:
            shown.add(line)
            from tqdm import tqdm

            tqdm.write(f"hsd: warning: {line}", sys.stderr)  # above any progress bar

    # Not `catch_warnings`, which would also undo the filters that libraries set when imported.
    usual, warnings.showwarning = warnings.showwarning, say
    try:
        yield
    finally:
        warnings.showwarning = usual


@contextmanager
def collector_paused() -> Iterator[None]:
    """Importing torch makes a million objects that never die. The collector need not visit them."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@contextmanager
def quick_exit() -> Iterator[None]:
    """After a success, skip the interpreter's slow freeing of every module.

    Threads still finish first, and the exit handlers that were registered inside still run.
    """

    def leave() -> None:
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(0)

    atexit.register(leave)
    try:
        yield
    except BaseException as error:
        if not isinstance(error, SystemExit) or error.code:
            atexit.unregister(leave)
        raise


def _plain(cell: Any) -> str:
    if isinstance(cell, float):
        return "" if cell != cell else f"{cell:.3f}"
    if isinstance(cell, list | tuple):
        cell = "; ".join(map(str, cell)) or "none"
    # A control character in a user's text would be a command to the terminal.
    text = "".join(c if c.isprintable() else " " for c in str("" if cell is None else cell))
    return text if len(text) <= LONGEST_CELL else f"{text[: LONGEST_CELL - 3]}..."
