"""Execute a study's notebooks with papermill."""

import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import nbformat
import papermill
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient.exceptions import DeadKernelError

from hsd import data
from hsd.cache import atomic
from hsd.errors import HsdError, unknown
from hsd.models import hub
from hsd.study.parameters import Parameters
from hsd.study.presets import Preset, find


class ThisPython(AsyncKernelManager):
    """A kernel of the Python that runs hsd, whatever else is installed under the name python3."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]), **settings)


def run_study(params: str, only: Sequence[str] = (), out: Path | None = None) -> None:
    """Check every notebook's parameters and corpora, then execute the notebooks in order."""
    preset = Preset.read(params)
    if not preset.notebooks:
        raise HsdError(f"{preset.path} lists no notebooks.")
    chosen = [Path(name).stem for name in only]
    listed = {Path(name).stem: name for name in preset.notebooks}
    for name in chosen:
        if name not in listed:
            raise unknown(f"notebook of {preset.path.name}", name, listed)
    changes = {"out": str(out)} if out else {}
    plan = [
        (find("notebooks", name, ".ipynb"), preset.parameters(stem, changes))
        for stem, name in listed.items()
        if stem in chosen or not chosen
    ]
    _require_inputs([parameters for _, parameters in plan])
    for number, (source, parameters) in enumerate(plan, 1):
        print(f"[{number}/{len(plan)}] {source.stem}", file=sys.stderr)
        started, target = time.monotonic(), parameters.out / source.name
        execute(source, target, {"preset": str(preset.path), **changes})
        print(f"      {target} ({time.monotonic() - started:.0f} s)", file=sys.stderr)


def execute(source: Path, target: Path, parameters: dict[str, Any]) -> None:
    """A notebook that fails is saved beside `target`, so the last good copy is kept."""
    if source.resolve() == target.resolve():
        raise HsdError(f"{target} is the notebook itself. Choose another output folder.")
    failed = target.with_suffix(".failed.ipynb")
    with atomic(target) as scratch:
        working = scratch.with_suffix(".ipynb")  # papermill warns of any other ending
        try:
            notebook = papermill.execute_notebook(
                source,
                working,
                parameters,
                kernel_name="python3",
                kernel_manager_class=ThisPython,
                extra_arguments=["--log-level=ERROR"],
                progress_bar=False,
                log_output=False,
                stderr_file=sys.stderr,
            )
        except papermill.PapermillExecutionError as error:
            working.replace(failed)
            kind = "" if error.ename in ("HsdError", "Unavailable") else f"{error.ename}: "
            cause = " ".join(error.evalue.split())
            raise HsdError(f"{source.stem} failed: {kind}{cause} (see {failed})") from None
        except DeadKernelError:
            raise HsdError(f"{source.stem} failed: its kernel died. Is memory short?") from None
        finally:
            working.unlink(missing_ok=True)
        for cell in notebook.cells:
            # papermill takes sys.exit(0) for success, though the later cells never ran.
            if any(output.output_type == "error" for output in cell.get("outputs", [])):
                raise HsdError(f"{source.stem} failed: it exited before its last cell.")
        nbformat.write(_tidy(notebook), scratch)
    failed.unlink(missing_ok=True)


def _require_inputs(plan: list[Parameters]) -> None:
    for parameters in plan:
        if parameters.definitions and not parameters.definitions.is_file():
            raise HsdError(f"The definitions file {parameters.definitions} does not exist.")
    data.require(dict.fromkeys(n for p in plan for n in [*p.corpora, *p.training_corpora]))
    for encoder in {str(p.shared["encoder"]) for p in plan if "encoder" in p.shared}:
        hub.fingerprint(encoder)


def _tidy(notebook: nbformat.NotebookNode) -> nbformat.NotebookNode:
    """Drop progress bars, which the terminal has shown, and the times and paths of this run."""
    del notebook.metadata["papermill"]
    for cell in notebook.cells:
        cell.metadata = {"tags": cell.metadata.tags} if cell.metadata.get("tags") else {}
        if cell.cell_type == "code":
            cell.outputs = [output for output in cell.outputs if output.get("name") != "stderr"]
    return notebook
