"""The default model on corpora that no adapter has read, with their frozen definitions.

Design on `--split validation`, which samples train and validation rows. The test rows are scored
once for each release of an adapter. HateCheck has no others.
"""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import typer
from harness import record
from sklearn.metrics import average_precision_score, roc_auc_score

import hsd
from hsd import metrics, samplers
from hsd.analyst import audit
from hsd.data import CATALOGUE
from hsd.nn import int8

SEEDS, RESAMPLES = 5, 200
VALIDATION_ROWS, CASES_PER_LANGUAGE = 1000, 1000
Rows = Iterator[dict[str, Any]]
Reader = dict[str, str]  # the settings `encoder` and `checkpoint`


def scored_rows(name: str, split: str) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The rows to draw examples from, and the rows to score."""
    corpus = hsd.load_corpus(name)
    train = corpus.frame("train")
    if split == "test":
        return train, corpus.frame("test")
    others = corpus.frame("validation") if len(corpus.validation) else train
    scored = others.sample(min(VALIDATION_ROWS, len(others) // 2 + 400), random_state=0)
    return train[~train["text"].isin(scored["text"])], scored


def macro_f1(gold: Any, predicted: Any) -> dict[str, float]:
    low, high = metrics.bootstrap_interval(gold, predicted, seed=0)
    return {"score": metrics.scores(gold, predicted)["f1_macro"], "low": low, "high": high}


def one_label(name: str, split: str, ks: list[int], reader: Reader) -> Rows:
    """The interval is over test rows at K = 0, and over draws of examples after that."""
    train, scored = scored_rows(name, split)
    model = hsd.DefinitionClassifier(CATALOGUE[name].definitions, **reader)
    for k in ks:
        if k:
            draws = [train.iloc[samplers.k_shot(train["label"], k, seed)] for seed in range(SEEDS)]
            said = [model.fit(own["text"], own["label"]).predict(scored["text"]) for own in draws]
            f1 = [metrics.scores(scored["label"], own)["f1_macro"] for own in said]
            low, high = metrics.interval(f1)
            found = {"score": np.mean(f1), "low": low, "high": high}
        else:
            found = macro_f1(scored["label"], model.predict(scored["text"]))
        yield {"measure": f"macro F1, K = {k}", "rows": len(scored)} | found


def several_labels(name: str, split: str, measure: Callable[..., float], reader: Reader) -> Rows:
    scored = scored_rows(name, split)[1]
    model = hsd.DefinitionClassifier(CATALOGUE[name].kinds, multi_label=True, **reader)
    gold, chances = scored[model.classes_].to_numpy(int), model.predict_proba(scored["text"])

    def mean(rows: np.ndarray) -> float:
        pairs = zip(gold[rows].T, chances[rows].T, strict=True)
        return np.mean([measure(*pair) for pair in pairs if pair[0].any()])

    draws = np.random.default_rng(0).integers(len(gold), size=(RESAMPLES, len(gold)))
    low, high = np.quantile([mean(rows) for rows in draws], [0.025, 0.975])
    found = {"score": mean(np.arange(len(gold))), "low": low, "high": high}
    yield {"measure": f"mean {measure.__name__}, K = 0", "rows": len(gold)} | found


def hatecheck(reader: Reader) -> Rows:
    model = hsd.DefinitionClassifier(CATALOGUE["hatecheck"].definitions, **reader)
    for side, found in audit.accuracy(audit.hatecheck(model, ["hateful"])).iterrows():
        own = {"score": found["rate"], "low": found["low"], "high": found["high"]}
        yield {"measure": f"accuracy, {side}", "rows": int(found["cases"])} | own


def multilingual_hatecheck(reader: Reader) -> Rows:
    corpus = hsd.load_corpus("multilingual_hatecheck")
    model, rows = hsd.DefinitionClassifier(corpus.definitions, **reader), []
    for language, cases in corpus.frame().groupby("language"):
        cases = cases.sample(CASES_PER_LANGUAGE, random_state=0)
        found = macro_f1(cases["label"], model.predict(cases["text"]))
        rows.append({"measure": f"macro F1, {language}", "rows": len(cases)} | found)
    table = pd.DataFrame(rows)
    mean, margin = (
        table["score"].mean(),
        np.hypot.reduce(table["high"] - table["low"]) / 2 / len(rows),
    )
    found = {"score": mean, "low": mean - margin, "high": mean + margin}
    yield from [*rows, {"measure": "macro F1, mean", "rows": table["rows"].sum()} | found]


def main(
    split: str = "validation",
    corpora: str = "",
    encoder: str = "auto",
    checkpoint: str = "auto",
    in_int8: bool = True,
) -> None:
    """`--no-in-int8` shows what the faster arithmetic costs."""
    if not in_int8:
        int8.largest_weight = lambda: 0
    reader = {"encoder": encoder, "checkpoint": checkpoint}
    suffix = "" if encoder == "auto" else f"_{Path(encoder).name}"
    suffix = suffix or ("" if checkpoint == "auto" else f"_{Path(checkpoint).parent.name}")
    suffix += "" if in_int8 else "_in_floats"
    measures = {
        "convabuse": several_labels("convabuse", split, average_precision_score, reader),
        "unhealthy": several_labels("unhealthy", split, roc_auc_score, reader),
        "edos": one_label("edos", split, [0, 64], reader),
        "germeval": one_label("germeval", split, [0, 64], reader),
    }
    if split == "test":  # params/laptop.yaml scores the papers' corpora
        measures["hatecheck"] = hatecheck(reader)
        measures["multilingual_hatecheck"] = multilingual_hatecheck(reader)
    else:
        for name in ("hatexplain", "implicit_hate", "toxigen"):
            measures[name] = one_label(name, split, [0, 16, 64], reader)
    for name in corpora.split(",") if corpora else measures:
        rows = [{"corpus": name} | row for row in measures[name]]
        record(f"held_out_{split}{suffix}", rows)


if __name__ == "__main__":
    typer.run(main)
