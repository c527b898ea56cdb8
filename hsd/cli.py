"""The `hsd` command. Each command imports what it needs, so that none waits for another's."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Any

import typer

import hsd
from hsd import terminal
from hsd.errors import HsdError

Model = Annotated[Path, typer.Argument(help="A folder that `hsd fit` wrote.")]
Text = Annotated[str | None, typer.Option(help="The text column, by name or number.")]
Label = Annotated[
    list[str] | None,
    typer.Option(help='The label column, or "" for none. Repeat it for a column per rule.'),
]
SheetName = Annotated[str | None, typer.Option(help="The workbook's sheet.")]
Encoding = Annotated[str | None, typer.Option(help="Such as cp1252, if the file is not UTF-8.")]
Header = Annotated[int | None, typer.Option(min=0, help="The header's row, or 0 if there is none.")]
LabelFile = Annotated[Path | None, typer.Option(help="The labelling widget's file.")]
MultiLabel = Annotated[
    bool, typer.Option("--multi-label", help="A text may break several rules, or none.")
]
Flagged = Annotated[
    list[str] | None,
    typer.Option(help="A label that needs review. By default, all but the harmless one."),
]

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(hsd.__version__)
        raise typer.Exit


@app.callback()
def every_command(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Detect hate and offensive speech by your own rules, and study the methods."""
    context.with_resource(terminal.plain_warnings())


@app.command()
def rules(
    definitions: Annotated[Path, typer.Argument(help="A YAML file of label: meaning.")],
    multi_label: MultiLabel = False,
) -> None:
    """Show how each part of each definition is read: it counts, is an exception, or is ignored."""
    from hsd.files.definitions import read_rules

    written = read_rules(definitions)
    model: Any = hsd.DefinitionClassifier(definitions, multi_label=multi_label)
    print(terminal.readings(model.parts(), written, definitions))


@app.command()
def fit(
    file: Annotated[Path, typer.Argument(help="Your texts, with labels for any number of them.")],
    out: Annotated[Path, typer.Option(help="The folder to save the model in.")],
    definitions: Annotated[Path | None, typer.Option(help="A YAML file of label: meaning.")] = None,
    labels: LabelFile = None,
    multi_label: MultiLabel = False,
    fast: Annotated[bool, typer.Option("--fast", help="Distil it, to score big files.")] = False,
    share: Annotated[
        list[str] | None, typer.Option(help="A label's true share: hate=0.02.")
    ] = None,
    encoder: Annotated[str | None, typer.Option(help="A Hugging Face name or a folder.")] = None,
    text: Text = None,
    label: Label = None,
    sheet: SheetName = None,
    encoding: Encoding = None,
    header: Header = None,
) -> None:
    """Fit a DefinitionClassifier on definitions, labelled texts or both, and save it."""
    from hsd.files.labels import label_names
    from hsd.models import saving
    from hsd.models.estimator import checked_settings

    saving.check_target(out)
    settings = {
        "definitions": definitions,
        "multi_label": multi_label,
        "class_shares": share and _by_label(share, "--share"),
        "encoder": encoder,
    }
    given = {name: value for name, value in settings.items() if value}
    reading = {"text": text, "label": label, "sheet": sheet, "encoding": encoding, "header": header}
    table = _labelled(file, labels, label_names(definitions), multi_label, **reading)
    count = table["label"].notna().sum()
    if not definitions and not count:
        raise HsdError(f"{file} has no labels. Give --definitions, or name its --label column.")
    model: Any = hsd.DefinitionClassifier(**checked_settings(hsd.DefinitionClassifier, given))
    model = hsd.FastClassifier(model) if fast else model
    model.fit(table["text"], table["label"]).save(out)
    names = ", ".join(map(str, model.classes_))
    print(f"Saved {out}, from {len(table):,} texts, {count:,} labelled. Its labels: {names}.")
    if fast:
        print(f"Its macro F1 against the full model, on held-out texts, is {model.agreement_:.2f}.")


@app.command()
def predict(
    model: Model,
    file: Annotated[Path, typer.Argument(help="The texts to score.")],
    out: Annotated[Path, typer.Option(help="A .csv, .tsv, .xlsx or .parquet file to write.")],
    queue: Annotated[
        bool, typer.Option("--queue", help="Write only the flagged rows, most urgent first.")
    ] = False,
    flagged: Flagged = None,
    labels: LabelFile = None,
    text: Text = None,
    sheet: SheetName = None,
    encoding: Encoding = None,
    header: Header = None,
) -> None:
    """Copy a file, adding the predicted label and a probability for each label."""
    with terminal.collector_paused():
        from hsd.files.reading import counted
        from hsd.files.writing import check_output

        check_output(out.expanduser(), file.expanduser())
        loaded = hsd.load_model(model)
    options: dict[str, Any] = {"text": text, "sheet": sheet, "encoding": encoding, "header": header}
    if labels:
        from hsd.analyst import label_file

        options["answers"] = label_file.read(_existing(labels))
    queue = queue or bool(flagged)
    rows = hsd.score_file(loaded, file, out, queue=queue, flagged=flagged, say=print, **options)
    print(f"Wrote {counted(rows, 'flagged row' if queue else 'row')} to {out}.")


@app.command()
def evaluate(
    model: Model,
    file: Annotated[Path, typer.Argument(help="Texts, some or all of them labelled.")],
    labels: LabelFile = None,
    precision: Annotated[
        list[str] | None,
        typer.Option(help="Find thresholds that give this precision: 0.9, or threat=0.9."),
    ] = None,
    budget: Annotated[
        list[str] | None,
        typer.Option(help="Find thresholds that flag this many texts: 200, 0.05 or spam=50."),
    ] = None,
    flagged: Flagged = None,
    save: Annotated[bool, typer.Option("--save", help="Keep the thresholds in the model.")] = False,
    against: Annotated[Path | None, typer.Option(help="An older model to compare with.")] = None,
    mistakes: Annotated[int, typer.Option(min=0, help="How many texts to list.")] = 10,
    text: Text = None,
    label: Label = None,
    sheet: SheetName = None,
    encoding: Encoding = None,
    header: Header = None,
) -> None:
    """Show each label's precision and recall, the confusions, and the worst mistakes."""
    from hsd.analyst.flagging import is_multi_label
    from hsd.models import saving

    asked = {"precision": precision, "budget": budget}
    aims = {name: _aim(values, f"--{name}") for name, values in asked.items() if values}
    if len(aims) > 1 or (save and not aims):
        raise HsdError("Thresholds come from either --precision or --budget. Give one of them.")
    if save:
        saving.check_target(model)
    loaded, older = hsd.load_model(model), against and hsd.load_model(against)
    reading = {"text": text, "label": label, "sheet": sheet, "encoding": encoding, "header": header}
    table = _labelled(file, labels, loaded.classes_.tolist(), is_multi_label(loaded), **reading)

    result = hsd.evaluate(loaded, table)
    terminal.show(result.note, result.scores)
    terminal.show("Confusions:", result.confusions)
    terminal.show("The worst mistakes:", result.mistakes.head(mistakes))
    if older:
        change = hsd.compare_models(older, loaded, table)
        terminal.show(f"Against {against}: {change.note}", change.scores)
        terminal.show("Texts that changed:", change.changed.head(mistakes))
    if aims:
        found = result.thresholds(**aims, flagged=flagged)
        terminal.show("Thresholds:", found)
        if save:
            kept = dict(loaded.thresholds or {}) | found["threshold"].to_dict()
            loaded.set_params(thresholds=kept).save(model)
        print(f"\nSaved them in {model}." if save else "\nAdd --save to keep them in the model.")


@app.command()
def rename(
    labels: Annotated[Path, typer.Argument(help="The labelling widget's file.")],
    old: Annotated[str, typer.Argument(help="The label that the answers have.")],
    new: Annotated[str, typer.Argument(help='Its new name, or "" to drop it.')],
) -> None:
    """Move saved answers to a label that was renamed in the definitions."""
    from hsd.analyst import label_file
    from hsd.files.reading import counted

    answers = counted(label_file.rename(labels, old, new or None), "answer")
    print(f"Moved {answers} from {old!r} to {new!r}." if new else f"Took {old!r} from {answers}.")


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
        print(f"{name:{max(map(len, CATALOGUE))}} {found.state:13} {found.advice}")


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


def _labelled(
    file: Path, labels: Path | None, names: list[Any], multi_label: bool, **reading: Any
) -> Any:
    """The file's rows, with its own labels and the widget's in one `label` column."""
    table = hsd.read_texts(
        file, definitions=names, multi_label=multi_label, row_numbers=True, **reading
    )
    print(table.attrs["source"])
    if not labels:
        return table if "label" in table else table.assign(label=None)
    from hsd.analyst import label_file

    return label_file.merged(table, _existing(labels), names or None, multi_label)


def _existing(path: Path) -> Path:
    if not path.expanduser().is_file():
        raise HsdError(f"There is no file {path}.")
    return path


def _aim(values: list[str], option: str) -> Any:
    """One number for all labels, or a number for each."""
    numbers = _by_label(values, option)
    if "" in numbers and len(values) > 1:
        raise HsdError(f"Give {option} one number, or LABEL=NUMBER for each label.")
    return numbers.get("", numbers)


def _by_label(values: list[str], option: str) -> dict[str, float]:
    try:
        return {name: float(number) for name, _, number in (v.rpartition("=") for v in values)}
    except ValueError:
        raise HsdError(
            f"{option} takes a number, as in hate=0.05, not {' '.join(values)}."
        ) from None


def main() -> None:
    # A program that merely calls this, such as a test runner, keeps its own ending.
    is_the_program = getattr(sys.modules["__main__"], "main", None) is main
    with terminal.quick_exit() if is_the_program else nullcontext():
        try:
            app()
        except (HsdError, OSError) as error:
            print(f"hsd: {error}", file=sys.stderr)
            sys.exit(1)
