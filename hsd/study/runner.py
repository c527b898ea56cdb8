"""Execute a study's notebooks with papermill."""

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import nbformat
import papermill
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager
from nbclient.exceptions import DeadKernelError

from hsd import data
from hsd.atomic import atomic
from hsd.errors import HsdError, unknown
from hsd.models import METHODS
from hsd.nn import hub
from hsd.study.cluster import connect
from hsd.study.dry_run import tally
from hsd.study.parameters import Parameters
from hsd.study.presets import Preset, find


@contextmanager
def kernel() -> Iterator[KernelManager]:
    """A kernel of the Python that runs hsd, whatever else is installed under the name python3.

    A study's notebooks share it, so that libraries and encoders load once.
    """
    manager = KernelManager(
        kernel_spec_manager=KernelSpecManager(kernel_dirs=[]),
        client_class="jupyter_client.asynchronous.AsyncKernelClient",
    )
    manager.start_kernel(extra_arguments=["--log-level=ERROR"])
    try:
        yield manager
    finally:
        manager.shutdown_kernel(now=True)


def run_study(
    params: str,
    only: Sequence[str] = (),
    out: Path | None = None,
    cluster: str | None = None,
    dry_run: bool = False,
) -> None:
    """Check every notebook's parameters and corpora, then execute the notebooks in order."""
    preset = Preset.read(params)
    if not preset.notebooks:
        raise HsdError(f"{preset.path} lists no notebooks.")
    chosen = [Path(name).stem for name in only]
    listed = {Path(name).stem: name for name in preset.notebooks}
    for name in chosen:
        if name not in listed:
            raise unknown(f"notebook of {preset.path.name}", name, listed)
    changes = {
        name: str(value) for name, value in {"out": out, "cluster": cluster}.items() if value
    }
    plan = [
        (find("notebooks", name, ".ipynb"), preset.parameters(stem, changes))
        for stem, name in listed.items()
        if stem in chosen or not chosen
    ]
    _require_inputs([parameters for _, parameters in plan])
    if dry_run:
        counts = tally([source for source, _ in plan], {"preset": str(preset.path), **changes})
        print(counts.to_string() if len(counts) else "", end="\n\n")
        print(
            f"{counts['stored'].sum()} runs are stored, and {counts['to do'].sum()} are left to do."
        )
        return
    if cluster:
        connect(cluster).close()
    with kernel() as shared:
        for number, (source, parameters) in enumerate(plan, 1):
            print(f"[{number}/{len(plan)}] {source.stem}", file=sys.stderr)
            started, target = time.monotonic(), parameters.out / source.name
            execute(source, target, {"preset": str(preset.path), **changes}, shared)
            print(f"      {target} ({time.monotonic() - started:.0f} s)", file=sys.stderr)
            _reset(shared)


def execute(source: Path, target: Path, parameters: dict[str, Any], shared: KernelManager) -> None:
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
                km=shared,
                progress_bar=False,
                log_output=False,
                stderr_file=sys.stderr,
            )
        except papermill.PapermillExecutionError as error:
            working.replace(failed)
            kind = (
                ""
                if error.ename in ("HsdError", "NotStored", "Unavailable")
                else f"{error.ename}: "
            )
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


def _reset(shared: KernelManager) -> None:
    """Forget the last notebook's variables, and any change of folder."""
    client = shared.blocking_client()
    client.start_channels()
    code = f"get_ipython().reset(); __import__('os').chdir({str(Path.cwd())!r})"
    client.execute(code, silent=True, reply=True)
    client.stop_channels()


def _require_inputs(plan: list[Parameters]) -> None:
    data.require(dict.fromkeys(name for own in plan for name in own.needed_corpora()))
    encoders = set()
    for parameters in plan:
        used = [*parameters.corpora, *parameters.training_corpora]
        parameters.load([n for n in used if n in parameters.corpus_files or parameters.definitions])
        # A method that its encoder defines is listed as not run if that cannot be had.
        defined = {name for name, (_, fixed) in METHODS.items() if "encoder" in fixed}
        free = [own for name, own in parameters.settings.items() if name not in defined]
        encoders |= {
            str(own["encoder"]) for own in (parameters.shared, *free) if own.get("encoder")
        }
    for encoder in encoders:
        hub.fingerprint(encoder)


def _tidy(notebook: nbformat.NotebookNode) -> nbformat.NotebookNode:
    """Drop progress bars, which the terminal has shown, and the times and paths of this run."""
    del notebook.metadata["papermill"]
    for cell in notebook.cells:
        cell.metadata = {"tags": cell.metadata.tags} if cell.metadata.get("tags") else {}
        if cell.cell_type == "code":
            cell.outputs = [output for output in cell.outputs if output.get("name") != "stderr"]
    return notebook
