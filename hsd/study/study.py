"""What a notebook holds: it asks the study for runs, and draws the tables that come back."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd
from sklearn.base import clone
from tqdm import tqdm

from hsd import data
from hsd.data import Corpus
from hsd.errors import HsdError, Unavailable
from hsd.study.claims import CONTROL
from hsd.study.cross_validation import CrossValidation
from hsd.study.few_shot import FewShot
from hsd.study.presets import Preset, notebook_values
from hsd.study.results import Results
from hsd.study.runs import Run
from hsd.study.store import Store

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Models = Mapping[str, Any]  # any scikit-learn text estimators, by the name to show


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
        self.parameters = Preset.read(preset).parameters(notebook, changes)
        self.store = Store(self.parameters.out)
        self.results = Results(self.parameters.out, notebook)
        self._own_corpora = list(own_corpora)

    @classmethod
    def from_notebook(cls, notebook: str, namespace: Mapping[str, Any]) -> "Study":
        """The study that a notebook's parameter cell, and papermill's after it, describe."""
        study = cls(notebook=notebook, **notebook_values(namespace))
        data.require([*study.parameters.corpora, *study.parameters.training_corpora])
        return study

    @cached_property
    def corpora(self) -> list[Corpus]:
        if not self._own_corpora and not self.parameters.corpora:
            raise HsdError("The study names no corpora.")
        return self._own_corpora or self._load(self.parameters.corpora)

    @cached_property
    def few_shot_plan(self) -> FewShot:
        return FewShot(self.corpora, self._load(self.parameters.training_corpora), self.parameters)

    @cached_property
    def cross_validation_plan(self) -> CrossValidation:
        return CrossValidation(self.corpora, self.parameters)

    def models(self, *family: str) -> dict[str, Any]:
        """The named methods with this study's settings. The `methods` parameter replaces them."""
        return {name: self.parameters.model(name) for name in self.parameters.methods or family}

    def few_shot(
        self, models: Models, variant: str = "", ks: Sequence[int] | None = None
    ) -> pd.DataFrame:
        """A row per method, corpus, K and seed."""
        plan, shots = self.few_shot_plan, self.parameters.ks if ks is None else ks
        return self._score(
            models, variant, lambda name, m: plan.runs(name, m, shots, self.parameters.grid(name))
        )

    def changed(self, models: Models, **changes: Any) -> dict[str, Any]:
        """Copies with other settings, for an ablation. Models that lack them are left out."""
        return {
            name: clone(model).set_params(**changes)
            for name, model in models.items()
            if changes.keys() <= model.get_params().keys()
        }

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

    def cross_validation(self, models: Models, variant: str = "") -> pd.DataFrame:
        """A row per method, corpus, seed and fold."""
        return self._score(models, variant, self.cross_validation_plan.runs)

    def figure(
        self,
        name: str,
        draw: Callable[..., "Figure"],
        rows: Any,
        *more: Any,
        note: str | None = None,
    ) -> Any:
        """Save `draw(rows, *more)` under `figures/`, and return it for the notebook to show."""
        from hsd.study import display

        if not len(rows):
            return display.HTML("<p><em>This study has no runs for this figure.</em></p>")
        path = self.parameters.out / "figures" / f"{name}.png"
        return display.figure(
            draw(rows, *more), path, self.parameters.note if note is None else note
        )

    def table(self, name: str, rows: pd.DataFrame, note: str | None = None) -> Any:
        """Save `rows` under `tables/`, and return them for the notebook to show."""
        from hsd.study import display

        if rows.empty:
            return display.HTML("<p><em>This study has no runs for this table.</em></p>")
        path = self.parameters.out / "tables" / f"{name}.csv"
        return display.table(rows, path, self.parameters.note if note is None else note)

    def _load(self, names: Iterable[str]) -> list[Corpus]:
        data.require(list(names))
        return [data.load_corpus(name, self.parameters.definitions) for name in names]

    def _score(
        self, models: Models, variant: str, plan: Callable[[str, Any], Iterable[Run]]
    ) -> pd.DataFrame:
        runs, not_run = [], []
        for name, model in models.items():
            try:
                runs += [(run.key, run) for run in plan(name, model)]
            except Unavailable:
                if not getattr(model, "own_encoder", False):
                    raise
                not_run.append({"method": name, "not_run": f"needs {model.encoder}"})
        missing = [run for key, run in runs if not self.store.get("scores", key)]
        # Time left is judged by training and test rows, since runs differ a lot in size.
        sizes = [3 * len(run.train.frame) + len(run.test.frame) // 3 for run in missing]
        layout = "{desc} {percentage:3.0f}%|{bar:20}| {elapsed} spent, {remaining} left"
        with tqdm(total=sum(sizes), bar_format=layout, smoothing=0, disable=not missing) as bar:
            for number, (run, size) in enumerate(zip(missing, sizes, strict=True), 1):
                what = "{method} on {corpus}".format(**run.columns)
                bar.set_description_str(f"run {number} of {len(missing)}: {what}")
                run.result(self.store)
                bar.update(size)
        rows = [run.result(self.store) | {"variant": variant} for _, run in runs]
        return self.results.add(rows, not_run)
