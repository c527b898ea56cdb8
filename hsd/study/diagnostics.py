"""Looks inside the methods. Each is kept in the store, so it can be drawn with no checkpoint."""

from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import clone
from sklearn.decomposition import PCA

from hsd import samplers
from hsd.cache import digest
from hsd.errors import NotStored
from hsd.models import checkpoints
from hsd.models.few_shot.meta_training import MetaTraining
from hsd.models.keys import Unsure, describe
from hsd.study.pretraining import Pretraining
from hsd.study.rows import Rows
from hsd.study.runs import for_run
from hsd.study.store import Store
from hsd.study.study import Models, Study

PICTURED_ROWS = 240


def meta_training(study: Study, models: Models, variant: str = "") -> pd.DataFrame:
    """A row per episode of each meta-trained model: its corpus, shots, loss and accuracy."""
    rows = []
    if variant and not study.parameters.ablation_ks:
        return pd.DataFrame()  # the study runs no ablation, so none is meta-trained for it
    for name, model in _meta_trained(models).items():
        named = {"method": name, "variant": variant, "encoder": str(model.encoder)}
        with suppress(NotStored):
            history = _history(model, study.few_shot_plan.other_corpora, study.store)
            rows += [named | {"step": step} | record for step, record in enumerate(history, 1)]
    return pd.DataFrame(rows)


def embeddings(study: Study, models: Models) -> pd.DataFrame:
    """Test texts and prototypes in two dimensions, before and after meta-training.

    Nothing is fine-tuned. The corpus is the first that has over two labels, if one has.
    """
    plan = study.few_shot_plan
    corpus = min(study.corpora, key=lambda corpus: len(corpus.definitions) < 3)
    support, test = plan.draw(corpus, max(study.parameters.ks), seed=0), plan.test[corpus.name]
    shown = test.take(samplers.balanced_subset(test.labels, PICTURED_ROWS, seed=0))
    stages = {"before meta-training": None, "after meta-training": plan.other_corpora}
    frames = []
    for name, model in _meta_trained(models).items():
        model = for_run(model, corpus, seed=0).set_params(epochs=0)
        with suppress(NotStored):
            frames += [
                pd.DataFrame(_points(model, pretraining, support, shown, study.store)).assign(
                    method=name, corpus=corpus.name, stage=stage
                )
                for stage, pretraining in stages.items()
            ]
    return pd.concat(frames, ignore_index=True) if frames else pd.DataFrame()


def confusions(study: Study, results: pd.DataFrame, method: str | None = None) -> dict[str, Any]:
    """Per corpus, a method's counts at the largest K, summed over seeds and folds.

    By default the method is the one with the highest mean score there.
    """
    runs = results[results["variant"] == ""]
    if runs.empty:
        return {}
    if runs["k"].notna().any():
        runs = runs[runs["k"] == runs["k"].max()]
    method = method or runs.groupby("method")["f1_macro"].mean().idxmax()
    matrices = {}
    for corpus, rows in runs[runs["method"] == method].groupby("corpus", sort=False):
        shots = "" if rows["k"].isna().all() else f", K = {rows['k'].iloc[0]}"
        counts = pd.concat(map(study.store.confusion, rows["key"]))
        matrices[f"{method} on {corpus}{shots}"] = counts.groupby(level=0).sum()
    return matrices


def mixing_weights(study: Study, results: pd.DataFrame) -> pd.DataFrame:
    """A row per recorded step of each run that learned how to mix two encoders."""
    rows = []
    for run in results.itertuples():
        curve = study.store.record("scores", run.key).get("curve", [])
        if len(set(curve)) > 1:
            steps = zip(np.linspace(0, 1, len(curve)), curve, strict=True)
            rows += [(run.method, run.corpus, run.key, *step) for step in steps]
    return pd.DataFrame(rows, columns=["method", "corpus", "key", "progress", "weight"])


def _meta_trained(models: Models) -> dict[str, Any]:
    return {
        name: model
        for name, model in models.items()
        if isinstance(model, MetaTraining) and model.pretrains_on and not model.checkpoint_file
    }


def _history(model: Any, pretraining: Pretraining, store: Store) -> list[dict[str, Any]]:
    key = pretraining.history_key(model)
    record = store.get("pretraining", key) if key else None
    return (record or checkpoints.about(pretraining.apply(model, store).checkpoint_file))["history"]


def _points(
    model: Any, pretraining: Pretraining | None, support: Rows, shown: Rows, store: Store
) -> dict[str, Any]:
    make = partial(_project, model, pretraining, support, shown, store)
    try:
        key = digest(describe(model), support.key, shown.key, pretraining and pretraining.key)
    except Unsure:
        store.require_writable()
        return make()["points"]
    return store.remember("embeddings", key, make)["points"]


def _project(
    model: Any, pretraining: Pretraining | None, support: Rows, shown: Rows, store: Store
) -> dict[str, Any]:
    ready = pretraining.apply(model, store) if pretraining else clone(model)
    vectors = ready.fit(support.texts, support.labels).embed(shown.texts)
    centres = pd.DataFrame(ready.embed(support.texts)).groupby(np.array(support.labels)).mean()
    plane = PCA(2, random_state=0).fit(vectors)
    x, y = plane.transform(np.vstack([vectors, centres])).astype(float).round(3).T.tolist()
    kinds = [False] * len(vectors) + [True] * len(centres)
    return {
        "points": {"x": x, "y": y, "label": [*shown.labels, *centres.index], "prototype": kinds}
    }
