"""Figures of what the corpora hold."""

import numpy as np
import pandas as pd
import seaborn as sns
from matplotlib.figure import Figure

from hsd.plots.style import PALETTE, panels, wrapped


def label_shares(rows: pd.DataFrame) -> Figure:
    corpora = rows["corpus"].unique()
    columns = min(3, len(corpora))
    figure, axes = panels(-(-len(corpora) // columns), columns, width=3.7, height=2.4)
    for axis, corpus in zip(axes.flat, corpora, strict=False):
        shares = rows.loc[rows["corpus"] == corpus, "label"].value_counts(normalize=True)
        axis.barh(range(len(shares)), shares, color=PALETTE[0])
        names = [wrapped(label, 22) for label in shares.index]
        axis.set(title=corpus, xlabel="share of rows", xlim=(0, 1))
        axis.set_yticks(range(len(shares)), names)
    for axis in axes.flat[len(corpora) :]:
        axis.remove()
    return figure


def lengths(rows: pd.DataFrame) -> Figure:
    """Words per text. Whiskers reach the 5th and 95th percentiles."""
    figure, [[axis]] = panels(1, 1, width=8, height=1 + 0.32 * rows["corpus"].nunique())
    sns.boxplot(
        rows, x="words", y="corpus", whis=(5, 95), showfliers=False, color=PALETTE[9], ax=axis
    )
    axis.set_xlabel("words per text")
    return figure


def duplicates(rows: pd.DataFrame) -> Figure:
    figure, [[axis]] = panels(1, 1, width=8, height=1 + 0.32 * rows["corpus"].nunique())
    repeats = rows.groupby("corpus", sort=False)["repeat"]
    bars = axis.barh(repeats.mean().index, 100 * repeats.mean(), color=PALETTE[0])
    axis.bar_label(bars, [f" {count:,}" for count in repeats.sum()])
    axis.set(xlabel="% of rows that repeat an earlier text", ylabel="corpus", xlim=(0, None))
    axis.invert_yaxis()
    return figure


def overlap(shared: pd.DataFrame) -> Figure:
    """How many distinct texts each pair of corpora has in common."""
    size = 2.5 + 0.5 * len(shared)
    figure, [[axis]] = panels(1, 1, width=size, height=size - 0.8)
    between = shared.mask(np.eye(len(shared), dtype=bool))
    top = max(1.0, np.log1p(between.fillna(0).to_numpy().max()))
    sns.heatmap(
        np.log1p(between),
        annot=shared,
        fmt="d",
        cmap="Blues",
        vmin=0,
        vmax=top,
        cbar=False,
        ax=axis,
    )
    axis.set(title="texts in common", xlabel="corpus", ylabel="corpus")
    axis.grid(False)
    return figure
