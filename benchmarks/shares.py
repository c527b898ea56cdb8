"""How often `estimate_shares`' 95% intervals hold the true share, and how many labels they save.

Each corpus is thinned to a wanted share of hate, and a random sample of it is labelled, many times
over. The model has only the definitions, so its probabilities are computed once. The cross-fitted
rows call `estimate_shares` itself on a model that has learned each sample, and so are fewer.
"""

from typing import Any

import numpy as np
import pandas as pd
import typer
from harness import record

import hsd
from hsd.analyst.flagging import marks
from hsd.analyst.shares import recalibrated, share_and_interval
from hsd.models import checkpoints

HATE = "hate speech"
SHARES, LABELS = (0.02, 0.05, 0.15, 0.3), (100, 300)
GROUPS = 20  # by length, on which the model's errors depend


def thinned(is_hate: np.ndarray, share: float, random: np.random.Generator) -> np.ndarray:
    """As many rows as there can be with this share of hate."""
    hate, rest = np.flatnonzero(is_hate), np.flatnonzero(~is_hate)
    size = min(len(hate) / share, len(rest) / (1 - share))
    counts = round(size * share), int(size * (1 - share))
    parts = zip((hate, rest), counts, strict=True)
    return np.concatenate([random.choice(rows, count, replace=False) for rows, count in parts])


def plain_width(truth: np.ndarray, labels: int) -> float:
    """The mean width of the same interval from so many labels alone."""
    random, widths = np.random.default_rng(0), []
    for hits in random.hypergeometric(truth.sum(), (~truth).sum(), labels, 200):
        rows = np.arange(len(truth))
        known = (rows < hits)[:, None]
        _, low, high = share_and_interval(np.zeros(known.shape), known, rows < labels)[:, 0]
        widths.append(high - low)
    return float(np.mean(widths))


def summary(truth: np.ndarray, labels: int, draws: list[np.ndarray]) -> dict[str, Any]:
    """`draws` have an estimate, low and high each. `saved` is 1 - labels / as many plain ones."""
    estimate, low, high = np.array(draws).T
    sizes = np.unique(np.geomspace(labels * 0.7, len(truth), 12).astype(int))[::-1]
    as_good = np.interp((high - low).mean(), [plain_width(truth, n) for n in sizes], sizes)
    return {
        "texts": len(truth),
        "labels": labels,
        "draws": len(draws),
        "share": truth.mean(),
        "estimate": estimate.mean(),
        "coverage": ((low <= truth.mean()) & (truth.mean() <= high)).mean(),
        "width": (high - low).mean(),
        "saved": 1 - labels / as_good,
    }


def simulate(
    chances: np.ndarray, gold: np.ndarray, group: np.ndarray, hate: int, labels: int, draws: int
) -> dict[str, Any]:
    random, overall, in_groups = np.random.default_rng(0), [], []
    members = [np.flatnonzero(group == number) for number in range(GROUPS)]
    for _ in range(draws):
        sample = random.permutation(len(gold)) < labels
        predicted = recalibrated(chances, gold, sample, one_label=True)
        overall.append(share_and_interval(predicted, gold, sample)[:, hate])
        bounds = [share_and_interval(predicted[m], gold[m], sample[m])[1:, hate] for m in members]
        in_groups.append(bounds)
    truths, (low, high) = np.array([gold[m, hate].mean() for m in members]), np.array(in_groups).T
    covered = ((truths >= low.T - 1e-9) & (truths <= high.T + 1e-9)).mean(axis=0)
    groups = {"coverage_in_groups": covered.mean(), "worst_group": covered.min()}
    return summary(gold[:, hate], labels, overall) | groups


def cross_fitted(model: Any, frame: pd.DataFrame, labels: int, draws: int) -> dict[str, Any]:
    random, found = np.random.default_rng(0), []
    for _ in range(draws):
        sample = random.permutation(len(frame)) < labels
        table = frame[["text"]].assign(label=frame["label"].where(sample))
        shares = hsd.estimate_shares(model.fit(table["text"], table["label"]), table)
        found.append(shares.set_index("label").loc[HATE, ["share", "low", "high"]].to_numpy(float))
    return summary((frame["label"] == HATE).to_numpy(), labels, found)


def main(
    corpora: str = "fox,stormfront,davidson",
    texts: int = 4200,
    draws: int = 1000,
    refits: int = 150,
) -> None:
    rows = []
    for name in corpora.split(","):
        corpus = hsd.load_corpus(name)
        frame = corpus.frame("train")
        frame = frame.sample(texts, random_state=0) if len(frame) > texts else corpus.frame()
        model = hsd.DefinitionClassifier(corpus.definitions).for_texts(frame["text"])
        assert name not in checkpoints.sources(model.checkpoint_file).index
        chances, classes = model.predict_proba(frame["text"]), model.classes_.tolist()
        gold, hate = marks(frame["label"], classes), classes.index(HATE)
        for share in SHARES:
            kept = thinned(gold[:, hate], share, np.random.default_rng(0))
            group = frame["text"].iloc[kept].str.len().rank(method="first", pct=True).to_numpy()
            data = chances[kept], gold[kept], np.ceil(group * GROUPS) - 1
            counted = (model.decide(chances[kept]) == HATE).mean()
            for labels in LABELS:
                named = {"corpus": name, "model": "definitions", "counted": counted}
                rows.append(named | simulate(*data, hate, labels, draws))
        kept = np.random.default_rng(0).permutation(len(frame))[:1500]
        found = cross_fitted(model, frame.iloc[kept], max(LABELS), refits)
        rows.append({"corpus": name, "model": "cross-fitted"} | found)
    record("shares", rows)


if __name__ == "__main__":
    typer.run(main)
