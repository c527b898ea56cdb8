"""List what a study has stored and what is left, by running its notebooks with nothing to train."""

import io
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import nbformat
import pandas as pd

from hsd.errors import HsdError, NotStored


def tally(notebooks: Sequence[Path], parameters: dict[str, Any]) -> pd.DataFrame:
    """A row per notebook, method and variant, with its numbers of `stored` and `to do` runs."""
    rows = [{"notebook": path.stem} | run for path in notebooks for run in _asked(path, parameters)]
    table = pd.DataFrame(rows, columns=["notebook", "method", "variant", "key", "stored"])
    table = table.drop_duplicates().assign(**{"to do": lambda runs: 1 - runs["stored"]})
    return table.groupby(["notebook", "method", "variant"], sort=False)[["stored", "to do"]].sum()


def _asked(path: Path, parameters: dict[str, Any]) -> list[dict[str, Any]]:
    namespace: dict[str, Any] = {"__name__": "__main__"}
    for cell in nbformat.read(path, 4).cells:
        if cell.cell_type != "code":
            continue
        try:
            with redirect_stdout(io.StringIO()):
                exec(cell.source, namespace)
        except Exception as error:
            # A table of runs that are still to do may well fail, but a fault in the study counts.
            if isinstance(error, HsdError) and not isinstance(error, NotStored):
                raise
        if "parameters" in cell.metadata.get("tags", []):
            namespace |= parameters | {"dry_run": True}
        elif "study" not in namespace and "Study" not in cell.source:
            break  # it makes no runs, and its other work is not a dry run's to do
    return getattr(namespace.get("study"), "asked", [])
