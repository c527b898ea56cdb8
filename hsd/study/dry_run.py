"""List what a study has stored and what is left, by running its notebooks with nothing to train."""

import ast
import io
import re
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import nbformat
import pandas as pd

from hsd.errors import HsdError, NotStored
from hsd.study.presets import INJECTED

MAGIC = re.compile(r"^(%%.*|%time |[%!].*)", re.MULTILINE)  # a notebook's commands are not Python


def tally(notebooks: Sequence[Path], parameters: dict[str, Any]) -> pd.DataFrame:
    """A row per notebook, method and variant, with its numbers of `stored` and `to do` runs."""
    rows = [{"notebook": path.stem} | run for path in notebooks for run in _asked(path, parameters)]
    table = pd.DataFrame(rows, columns=["notebook", "method", "variant", "key", "stored"])
    table = table.drop_duplicates().assign(**{"to do": lambda runs: 1 - runs["stored"]})
    return table.groupby(["notebook", "method", "variant"], sort=False)[["stored", "to do"]].sum()


def _asked(path: Path, parameters: dict[str, Any]) -> list[dict[str, Any]]:
    """A cell may stop for want of a result that is still to do. Any other error is raised."""
    cells = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    if not any("Study" in cell.source for cell in cells):
        return []  # it makes no runs, and its other work is not a dry run's to do
    sources = []
    for cell in cells:
        sources.append(MAGIC.sub("", cell.source))
        if "parameters" in cell.metadata.get("tags", []):
            given = (f"{name} = {value!r}" for name, value in parameters.items())
            sources.append(INJECTED + "\n".join([*given, "dry_run = True"]))
    if len(sources) == len(cells):
        raise HsdError(f"{path} has no cell tagged `parameters`, so it cannot make a dry run.")
    namespace: dict[str, Any] = {"__name__": "__main__", "In": [], "display": print}
    waiting: set[str] = set()  # the names that the cells which stopped would have set
    for source in sources:
        namespace["In"].append(source)
        try:
            with redirect_stdout(io.StringIO()):
                exec(source, namespace)
        except Exception as error:
            if not (
                isinstance(error, NotStored)
                or (isinstance(error, NameError) and error.name in waiting)
            ):
                kind = "" if isinstance(error, HsdError) else f"{type(error).__name__}: "
                raise HsdError(f"{path.stem} failed: {kind}{error}") from error
            names = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name))
            waiting |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return namespace["study"].asked if "study" in namespace else []
