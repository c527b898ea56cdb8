"""What a notebook holds: it asks the study for runs, and draws the tables that come back."""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd
from sklearn.base import clone

from hsd import data
from hsd.data import Corpus
from hsd.errors import HsdError
from hsd.models.estimator import MissingWeights
from hsd.progress import Bar
from hsd.study import cluster, rewording
from hsd.study.claims import CONTROL
from hsd.study.cross_validation import CrossValidation
from hsd.study.few_shot import FewShot
from hsd.study.members import declared
from hsd.study.presets import Preset, notebook_values
from hsd.study.results import Results
from hsd.study.runs import Run
from hsd.study.store import Store

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Models = Mapping[str, Any]  # any scikit-learn text estimators, by the name to show

UNSURE = (
    "{method} runs afresh each time, since hsd cannot tell whether {part} has changed."
    " A class of your own can declare a `version`, and its runs are then reused."
)


class Study:
    """A params file, with any of its parameters changed, and the store of its runs.

    >>> study = Study("demo", seeds=1)
    >>> study.few_shot(study.models("ProtoNet") | {"mine": my_pipeline})  # doctest: +SKIP

    `notebook` picks that notebook's section of the params file, and names this study's share of
    `results.csv`. `own_corpora` are scored in place of the ones that the file names.
    """

    def __init__(
        self,
        preset: str | Path = "demo",
        notebook: str = "python",
        own_corpora: Sequence[Corpus] = (),
        **changes: Any,
    ) -> None:
        self._preset, self._changes = Preset.read(preset), changes
        self.parameters = self._preset.parameters(notebook, changes)
        makes_nothing = self.parameters.dry_run or self.parameters.stored_only
        self.store = Store(self.parameters.out, read_only=makes_nothing)
        self.results = Results(self.parameters.out, notebook, self.parameters.dry_run)
        self.asked: list[dict[str, Any]] = []  # each run so far, and whether it was `stored`
        self._own_corpora = list(own_corpora)

    @classmethod
    def from_notebook(cls, notebook: str, namespace: Mapping[str, Any]) -> "Study":
        """The study that a notebook's parameter cell, and papermill's after it, describe."""
        study = cls(notebook=notebook, **notebook_values(namespace))
        data.require(study.parameters.needed_corpora())
        return study

    def section(self, notebook: str) -> "Study":
        """This study as another of its notebooks sees it."""
        other = Study(self._preset.path, notebook, self._own_corpora, **self._changes)
        other.asked = self.asked
        return other

    @cached_property
    def corpora(self) -> list[Corpus]:
        if not self._own_corpora and not self.parameters.corpora:
            raise HsdError("The study names no corpora.")
        return self._own_corpora or self.parameters.load(self.parameters.corpora)

    @cached_property
    def few_shot_plan(self) -> FewShot:
        training = self.parameters.load(self.parameters.training_corpora)
        return FewShot(self.corpora, training, self.parameters)

    @cached_property
    def cross_validation_plan(self) -> CrossValidation:
        return CrossValidation(self.corpora, self.parameters)

    def models(self, *family: str) -> dict[str, Any]:
        """The named methods with this study's settings. The `methods` parameter replaces them."""
        return {name: self.parameters.model(name) for name in self.parameters.methods or family}

    def few_shot(
        self,
        models: Models,
        variant: str = "",
        ks: Sequence[int] | None = None,
        pool: bool = False,
        edit: Callable[[Run], Run] = lambda run: run,
    ) -> pd.DataFrame:
        """A row per method, corpus, K and seed. `pool` adds the other training texts.

        `edit` may change each run before it is made.
        """
        plan, shots = self.few_shot_plan, self.parameters.ks if ks is None else ks
        return self._score(
            models,
            variant,
            lambda name, m: map(edit, plan.runs(name, m, shots, self.parameters.grid(name), pool)),
        )

    def changed(self, models: Models, **changes: Any) -> dict[str, Any]:
        """Copies with other settings, for an ablation. Models that lack them are left out."""
        return {
            name: clone(model).set_params(**changes)
            for name, model in models.items()
            if changes.keys() <= model.get_params().keys()
        }

    def shuffled_definitions(self, models: Models, ks: Sequence[int]) -> pd.DataFrame:
        """Few-shot runs in which each label has the next label's definition."""
        edit = partial(rewording.reworded, reword=rewording.shuffled)
        return self.few_shot(models, "shuffled definitions", ks, edit=edit)

    def controls(self, models: Models) -> pd.DataFrame:
        """The meta-trained models with no meta-training, at `control_ks`."""
        untrained = self.changed(models, meta_episodes=0)
        return self.few_shot(untrained, CONTROL, self.parameters.control_ks)

    def sweep(self) -> pd.DataFrame:
        """Few-shot runs for each candidate in the `sweep` parameter, on validation rows."""
        if self.parameters.score_on != "validation" or not self.parameters.sweep:
            raise HsdError("A sweep needs candidates in `sweep`, and `score_on: validation`.")
        tables = [
            self.few_shot(
                {name: self.parameters.model(name, **changes)},
                variant=", ".join(f"{key}={value}" for key, value in changes.items()),
            )
            for name, candidates in self.parameters.sweep.items()
            for changes in candidates
        ]
        return pd.concat(tables, ignore_index=True)

    def cross_validation(
        self, models: Models, variant: str = "", slow: bool = False, context: Sequence[str] = ()
    ) -> pd.DataFrame:
        """A row per method, corpus, seed and fold.

        `slow` models run only `slow_folds` of the folds.
        `context` names columns to add to each text, for the corpora that have them.
        """
        plan = self.cross_validation_plan
        limit = self.parameters.slow_folds if slow else None
        return self._score(models, variant, lambda n, m: plan.runs(n, m, limit, context))

    def variants(self, models: Models, changes: Mapping[str, Mapping[str, Any]]) -> pd.DataFrame:
        """Cross-validate the models with each of the named changes to their settings."""
        tables = [
            self.cross_validation(self.changed(models, **c), name) for name, c in changes.items()
        ]
        return pd.concat(tables or [self.cross_validation({})], ignore_index=True)

    def transfer(self, name: str, model: Any) -> pd.DataFrame:
        """Macro F1 of hate against the rest, by the corpus trained on and the corpus tested on."""
        runs = self.cross_validation_plan.transfer_runs(name, model)
        rows = pd.DataFrame(self._results(list(runs)), columns=["trained on", "corpus", "f1_macro"])
        scores = rows.pivot(index="trained on", columns="corpus", values="f1_macro")
        names = [corpus.name for corpus in self.corpora]
        return scores.reindex(index=names, columns=names)

    def fidelity_runs(self) -> pd.DataFrame | None:
        """The results in the folder that the `fidelity` parameter names, if it has any."""
        return self._runs_in(self.parameters.fidelity)

    def follow_up_runs(self) -> pd.DataFrame | None:
        """The results in the folder that the `follow_up` parameter names, if it has any."""
        return self._runs_in(self.parameters.follow_up)

    def figure(
        self, name: str, draw: Callable[..., "Figure"], rows: Any, *more: Any, **options: Any
    ) -> Any:
        """Save `draw(rows, *more)` under `figures/` as PNG and PDF, and return it to be shown.

        It takes the options of `table`.
        """
        return self._show(f"figures/{name}.png", rows, lambda: draw(rows, *more), **options)

    def table(self, name: str, rows: pd.DataFrame, note: str | None = None, **options: Any) -> Any:
        """Save `rows` under `tables/` as CSV and LaTeX, and return them to be shown.

        The note under them describes the runs that were asked for, or the results given as `about`.
        `note` replaces the parameter of that name. `needs` says what it takes to have any rows.
        """
        return self._show(f"tables/{name}.csv", rows, lambda: rows, note, **options)

    def _runs_in(self, folder: Path | None) -> pd.DataFrame | None:
        if folder and (self.parameters.project / folder / "results.csv").exists():
            return Results(self.parameters.project / folder, "", read_only=True).table()
        return None

    def _show(
        self,
        file: str,
        rows: Any,
        make: Callable[[], Any],
        note: str | None = None,
        about: pd.DataFrame | None = None,
        needs: str = "runs of the methods above",
    ) -> Any:
        from hsd.study import display, notes

        if self.parameters.dry_run:
            return None
        only_stored = self.parameters.stored_only
        if not len(rows):
            needs = "runs that are not stored yet" if only_stored else needs
            return display.absent(self.parameters.out / file, needs)
        if about is None:
            are_runs = isinstance(rows, pd.DataFrame) and {"method", "edition", "seed"} <= set(rows)
            made = [run for run in self.asked if run["stored"] or not only_stored]
            about = rows if are_runs else pd.DataFrame(made)
        note = notes.describe(rows, about, self.parameters, note)
        return display.show(make(), self.parameters.out / file, note, for_paper=True)

    def _score(
        self, models: Models, variant: str, plan: Callable[[str, Any], Iterable[Run]]
    ) -> pd.DataFrame:
        """Variants, and methods left out of `main_methods`, run only on any `ablation_corpora`."""
        runs, not_run = [], []
        main = self.parameters.main_methods or models
        for name, model in models.items():
            only = (variant or name not in main) and self.parameters.ablation_corpora
            try:
                planned = [r for r in plan(name, model) if not only or r.columns["corpus"] in only]
                for run in planned:
                    run.columns["variant"] = variant
                if not all(self.store.get("scores", run.key) for run in planned):
                    declared(model).require_libraries()
            except MissingWeights as error:
                not_run.append({"method": name, "not_run": f"needs {error.needs}"})
            else:
                runs += planned
        return self.results.add(self._results(runs), not_run)

    def _results(self, runs: list[Run]) -> list[dict[str, Any]]:
        stored = {run.key for run in runs if self.store.get("scores", run.key)}
        self.asked += [r.columns | {"key": r.key, "stored": int(r.key in stored)} for r in runs]
        if self.store.read_only:
            return [run.result(self.store) for run in runs if run.key in stored]
        if missing := [run for run in runs if run.key not in stored]:
            self._make(missing)
        return [run.result(self.store) for run in runs]

    def _make(self, runs: list[Run]) -> None:
        def size(run: Run) -> int:
            """Time left is judged by training and test rows, since runs differ a lot in size."""
            return 1 + 3 * len(run.train.frame) + len(run.test.frame) // 3

        for method, part in {r.columns["method"]: r.unsure_of for r in runs if r.unsure_of}.items():
            print(UNSURE.format(method=method, part=part), file=sys.stderr)
        finished: Iterable[Run] = (run for run in runs if run.result(self.store))
        if self.parameters.cluster:
            finished = cluster.finish(runs, self.store, self.parameters.cluster)
        layout = "{desc} {percentage:3.0f}%|{bar:20}| {elapsed} spent, {remaining} left"
        total = sum(map(size, runs))
        with Bar(desc=f"{len(runs)} runs", total=total, bar_format=layout, smoothing=0) as bar:
            for number, run in enumerate(finished, 1):
                what = "{method} on {corpus}".format(**run.columns)
                bar.set_description_str(f"{number} of {len(runs)} runs: {what}", refresh=False)
                bar.update(size(run))
