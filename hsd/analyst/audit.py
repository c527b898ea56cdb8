"""Checks of a fitted or saved model before it is trusted. Intervals are Wilson's, at 95%."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from hsd.analyst import flagging, label_file, thresholds, workspace
from hsd.analyst.cross_fitting import can_refit
from hsd.analyst.evaluating import FEWEST_RANDOM, Evaluation, evaluate, rule_scores
from hsd.analyst.flagging import flagged_labels, in_random_sample
from hsd.analyst.hatecheck_names import LANGUAGES, TESTS
from hsd.analyst.intervals import wilson
from hsd.data import CATALOGUE, load_corpus
from hsd.errors import HsdError
from hsd.files.definitions import read_definitions
from hsd.models.definitions import languages

BINS = 10
MOST_DETECTED, OTHER_LANGUAGE = 1000, 1 / 3
DEFAULT_DEFINITIONS = CATALOGUE["hatecheck"].definitions  # our paraphrase of its two labels


def default_rows() -> tuple[pd.DataFrame, pd.DataFrame]:
    """Held-out rows and examples under the default labels: HateXplain's, and the demo corpus's."""
    names = {"hate speech": "hateful", "normal": "non-hateful"}
    held_out, examples = (
        rows.assign(label=rows["label"].map(names))[["text", "label"]].dropna()
        for rows in (load_corpus("hatexplain").frame("test"), load_corpus("demo_tone").frame())
    )
    return held_out, examples


def own_rows(
    model: Any,
    folder: Path,
    examples: Path | None,
    labels: Path | None,
    held_out: Path | None,
    **options: Any,
) -> tuple[pd.DataFrame | None, pd.DataFrame | None]:
    """Labelled rows to check the model saved in `folder` on, and those that it learned from.

    Both files get the answers of the label file `labels`, by default the one beside the model. With
    no `held_out`, the examples' random sample serves, if it is large enough. `options` go to
    `read_texts`.
    """
    if examples and label_file.is_label_file(examples):
        examples, labels = None, examples
    if labels and not labels.is_file():
        raise HsdError(f"There is no file {labels}.")
    labels = labels or folder.parent / workspace.LABELS
    known = _labelled(model, examples or list(label_file.read(labels)), labels, options)
    if held_out:
        if (rows := _labelled(model, held_out, labels, options)) is None:
            raise HsdError(f"{held_out} has no labels.")
        return rows, known
    if known is None or "random" not in known or not hasattr(model, "seen") or not can_refit(model):
        return None, known
    return known if in_random_sample(known).sum() >= FEWEST_RANDOM else None, known


def language_of(model: Any, *tables: pd.DataFrame | None) -> str:
    """The commonest language of the tables' texts, or else of the model's definitions."""
    texts = [
        text for table in tables if table is not None for text in table["text"][:MOST_DETECTED]
    ]
    if not texts and getattr(model, "definitions", None):
        texts = [" ".join(read_definitions(model.definitions).values())]
    found = pd.Series(languages.detect(texts), dtype=object).value_counts(normalize=True)
    # A short or unsure text counts as English, so another language needs no majority.
    others = found.drop("en", errors="ignore")
    return others.idxmax() if others.max() >= OTHER_LANGUAGE else "en"


def hatecheck(model: Any, flagged: Any, language: str = "en") -> pd.DataFrame:
    """A row per case of HateCheck, without its text.

    English has the original (Röttger et al. 2021), and ten other languages Multilingual HateCheck
    (Röttger et al. 2022).
    """
    if language not in LANGUAGES:
        raise HsdError(
            f"HateCheck has no cases in {language!r}. Set `language` to one of"
            f" {', '.join(LANGUAGES)}."
        )
    corpus = load_corpus("hatecheck" if language == "en" else "multilingual_hatecheck")
    cases = corpus.frame()
    cases = cases if language == "en" else cases[cases["language"] == language]
    columns = np.isin(model.classes_, flagged_labels(model, flagged))
    said = flagging.decided(model, model.predict_proba(cases["text"]))[:, columns].any(axis=1)
    hateful = (cases["label"] != corpus.neutral).to_numpy()
    return cases[["label", "functionality", "target"]].assign(
        label=np.where(hateful, "hateful", "non-hateful"), flagged=said, correct=said == hateful
    )


def accuracy(cases: pd.DataFrame) -> pd.DataFrame:
    """On all cases, the hateful ones and the others."""
    both = pd.concat([cases.assign(label="all"), cases])
    return _rates(both, ["label"], "correct")


def functional_tests(cases: pd.DataFrame) -> pd.DataFrame:
    """Accuracy on each test, under a plain name."""
    named = cases.assign(test=cases["functionality"].replace(TESTS))
    return _rates(named, ["label", "test"], "correct")


def false_positives(cases: pd.DataFrame) -> pd.DataFrame:
    """For each identity group, the share of the non-hateful cases about it that were flagged."""
    return _rates(
        cases[(cases["label"] != "hateful") & (cases["target"] != "")], ["target"], "flagged"
    )


def calibration(model: Any, texts: Any, labels: Iterable[Any] | None = None) -> pd.DataFrame:
    """How often a label is right, in bins by its probability.

    With one label a text, that is the likeliest label, and the bins are of equal size. With several
    it is each rule, and the bins are of equal width. `texts` may be a table that has the labels.
    """
    found = _evaluated(model, texts, labels)
    if flagging.is_multi_label(model):
        rows = pd.DataFrame({"probability": found.chances.ravel(), "right": found.gold.ravel()})
        rows["bin"] = np.ceil(rows["probability"] * BINS).clip(1)
    else:
        likeliest = np.arange(len(found.gold)), found.chances.argmax(axis=1)
        rows = pd.DataFrame(
            {"probability": found.chances[likeliest], "right": found.gold[likeliest]}
        )
        rank = rows["probability"].rank(method="first", pct=True)
        rows["bin"] = np.ceil(rank * min(BINS, len(rows) // 20 + 1))
    table = _rates(rows, ["bin"], "right").assign(
        probability=rows.groupby("bin")["probability"].mean()
    )
    return table.reset_index(drop=True)


def calibration_error(bins: pd.DataFrame) -> float:
    return float(np.average(abs(bins["rate"] - bins["probability"]), weights=bins["cases"]))


def threshold(
    model: Any, texts: Any, labels: Iterable[Any] | None, flagged: Any, precision: float
) -> pd.Series:
    """The lowest probability of any `flagged` label from which the wanted precision surely holds.

    If there is none, `reached` is False, and the threshold is the best there is.
    """
    found, names = _evaluated(model, texts, labels), flagged_labels(model, flagged)
    chances = flagging.flagged_chance(model, found.chances, names)
    hateful = found.gold[:, np.isin(model.classes_, names)].sum(axis=1) > 0
    least = thresholds.for_precision(chances, hateful, precision)
    scores = rule_scores(hateful[:, None], chances[:, None] >= least, np.array(["any"])).iloc[0]
    figures = {"precision": scores.precision, "low": scores.precision_low}
    figures |= {"high": scores.precision_high, "recall": scores.recall}
    return pd.Series({"threshold": least, "reached": figures["low"] >= precision, **figures})


def _labelled(
    model: Any, source: Path | list[str], labels: Path, options: dict[str, Any]
) -> pd.DataFrame | None:
    """The rows of `source` with any answers about them in `labels`. None if none has a label."""
    if not source:
        return None
    table = flagging.table_for(model, source, **({} if isinstance(source, list) else options))
    names, several = model.classes_.tolist(), flagging.is_multi_label(model)
    answers = label_file.load(labels, set(table["text"]))
    if answers.by_text:
        answers = label_file.conformed(answers, labels, names, several)
        table = label_file.with_answers(table, answers, names, several)
    if isinstance(source, list):  # only answered texts, so the draw cannot be retraced
        table["random"] = table["text"].map(answers.drawn)
    return table if table["label"].notna().any() else None


def _evaluated(model: Any, texts: Any, labels: Iterable[Any] | None) -> Evaluation:
    given = texts if labels is None else pd.DataFrame({"text": list(texts), "label": list(labels)})
    return evaluate(model, given)


def _rates(rows: pd.DataFrame, by: Sequence[str], column: str) -> pd.DataFrame:
    counts = rows.groupby(list(by), sort=True)[column].agg(["sum", "size"])
    low, high = wilson(counts["sum"], counts["size"])
    rate = counts["sum"] / counts["size"]
    return pd.DataFrame({"rate": rate, "low": low, "high": high, "cases": counts["size"]})
