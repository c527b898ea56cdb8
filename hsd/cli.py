"""The `hsd` command."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from hsd.errors import HsdError

app = typer.Typer(
    help="Study hate and offensive speech detection.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)


@app.command()
def run(
    params: Annotated[str, typer.Argument(help="A params file, or a shipped study such as demo.")],
    only: Annotated[list[str] | None, typer.Option(help="Run only this notebook.")] = None,
    out: Annotated[Path | None, typer.Option(help="By default, outputs/<study>.")] = None,
) -> None:
    """Execute a study's notebooks. Finished runs are kept, so a stopped study resumes."""
    from hsd.study.runner import run_study

    run_study(params, only or (), out)


@app.command()
def data(
    names: Annotated[list[str] | None, typer.Argument(help="By default, every corpus.")] = None,
) -> None:
    """Say whether each corpus is present or downloadable, or else how to get it."""
    from hsd.data import CATALOGUE, status

    for name in names or CATALOGUE:
        found = status(name)
        print(f"{name:15} {found.state:13} {found.advice}")


def main() -> None:
    try:
        app()
    except (HsdError, OSError) as error:
        sys.exit(f"hsd: {error}")
