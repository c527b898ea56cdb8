"""The `hsd` command."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

import hsd
from hsd.errors import HsdError

Text = Annotated[str | None, typer.Option(help="The text column, if its name is unusual.")]
SheetName = Annotated[str | None, typer.Option(help="The workbook's sheet.")]
Encoding = Annotated[str | None, typer.Option(help="Such as cp1252, if the file is not UTF-8.")]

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
    cluster: Annotated[str | None, typer.Option(help="A Dask scheduler's address.")] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="List stored and missing runs.")
    ] = False,
) -> None:
    """Execute a study's notebooks. Finished runs are kept, so a stopped study resumes."""
    from hsd.study.runner import run_study

    run_study(params, only or (), out, cluster, dry_run)


@app.command()
def data(
    names: Annotated[list[str] | None, typer.Argument(help="By default, every corpus.")] = None,
) -> None:
    """Say whether each corpus is present or downloadable, or else how to get it."""
    from hsd.data import CATALOGUE, status

    for name in names or CATALOGUE:
        found = status(name)
        print(f"{name:15} {found.state:13} {found.advice}")


@app.command()
def fit(
    file: Annotated[Path, typer.Argument(help="Your texts, with labels for any number of them.")],
    out: Annotated[Path, typer.Option(help="The folder to save the model in.")],
    definitions: Annotated[Path | None, typer.Option(help="A YAML file of label: meaning.")] = None,
    labels: Annotated[Path | None, typer.Option(help="The labelling widget's file.")] = None,
    fast: Annotated[bool, typer.Option("--fast", help="Distil it, to score big files.")] = False,
    share: Annotated[
        list[str] | None, typer.Option(help="A label's true share: hate=0.02.")
    ] = None,
    encoder: Annotated[str | None, typer.Option(help="A Hugging Face name or a folder.")] = None,
    text: Text = None,
    label: Annotated[str | None, typer.Option(help="The label column.")] = None,
    sheet: SheetName = None,
    encoding: Encoding = None,
) -> None:
    """Fit a DefinitionClassifier and save it. Rows with no label serve as its pool."""
    from hsd.analyst import label_file
    from hsd.models import saving
    from hsd.models.estimator import checked_settings

    saving.check_target(out)
    if labels and not labels.is_file():
        raise HsdError(f"There is no file {labels}.")
    table = hsd.read_texts(
        file, text=text, label=label, definitions=definitions, sheet=sheet, encoding=encoding
    )
    table = label_file.merged(table, labels) if labels else table
    given = table.get("label")
    count = 0 if given is None else given.notna().sum()
    if not definitions and not count:
        raise HsdError(f"{file} has no labels. Give --definitions, or name its --label column.")
    shares = dict(item.rpartition("=")[::2] for item in share) if share else None
    settings = {"definitions": definitions, "class_shares": shares} | (
        {"encoder": encoder} if encoder else {}
    )
    model: Any = hsd.DefinitionClassifier(**checked_settings(hsd.DefinitionClassifier, settings))
    model = hsd.FastClassifier(model) if fast else model
    model.fit(table["text"], given)
    model.save(out)
    print(
        f"Saved {out}: {len(model.classes_)} labels, from {len(table):,} texts, {count:,} labelled."
    )
    if fast:
        print(f"Its macro F1 against the full model, on held-out texts, is {model.agreement_:.2f}.")


@app.command()
def predict(
    model: Annotated[Path, typer.Argument(help="A folder that `hsd fit` wrote.")],
    file: Annotated[Path, typer.Argument(help="The texts to score.")],
    out: Annotated[Path, typer.Option(help="A .csv, .tsv, .xlsx or .parquet file to write.")],
    text: Text = None,
    sheet: SheetName = None,
    encoding: Encoding = None,
) -> None:
    """Copy a file, adding the predicted label and a probability for each label."""
    rows = hsd.score_file(
        hsd.load_model(model), file, out, text=text, sheet=sheet, encoding=encoding
    )
    print(f"Wrote {rows:,} rows to {out}.")


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(help="Where to work.")],
    solutions: Annotated[bool, typer.Option("--solutions", help="Add the solved lessons.")] = False,
) -> None:
    """Lay down the notebooks, the course and the params files. No file is overwritten."""
    from hsd import project

    written = [is_new for _, is_new in project.init(folder, solutions)]
    print(
        f"Wrote {sum(written)} files in {folder}, and kept {written.count(False)} that were there."
    )


@app.command()
def download(
    encoders: Annotated[list[str] | None, typer.Argument(help="By default, the course's.")] = None,
) -> None:
    """Fetch encoders now, so that the lessons, the demo and the default model work offline."""
    from hsd.nn import hub
    from hsd.project import COURSE_ENCODERS

    for name in encoders or COURSE_ENCODERS:
        hub.download(name)
        print(f"{name} is ready.")


def main() -> None:
    try:
        app()
    except (HsdError, OSError) as error:
        sys.exit(f"hsd: {error}")
