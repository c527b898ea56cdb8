"""Figures of cross-validation runs."""

import numpy as np
import pandas as pd
import seaborn as sns
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from hsd.metrics import fold_means
from hsd.plots.style import MARKERS, NAME, PALETTE, legend_name, look, panels, with_legend


def folds(results: pd.DataFrame, published: pd.DataFrame) -> Figure:
    """Each fold's macro F1, their mean with its 95% interval, and the published score."""
    rows = results.assign(name=[legend_name(*name) for name in results[NAME].to_numpy()])
    corpora, names = rows["corpus"].unique(), list(rows["name"].unique())
    means = fold_means(rows, ["corpus", "name"])
    width = (3 + 2 * len(corpora)) / len(corpora)
    figure, [axes] = panels(1, len(corpora), width, 1 + 0.3 * len(names), sharey=True)
    for axis, corpus in zip(axes, corpora, strict=True):
        for (name, method, variant), own in rows[rows["corpus"] == corpus].groupby(
            ["name", "method", "variant"]
        ):
            y, scores = names.index(name), own["f1_macro"]
            spread = y + np.linspace(-0.25, 0.25, len(scores)) * (len(scores) > 1)
            axis.scatter(scores, spread, s=10, color=look(method)[0], alpha=0.7)
            mean, low, high = means.loc[(corpus, name), ["mean", "low", "high"]]
            axis.plot([low, high], [y, y], "k|-", mean, y, "ko", markersize=4)
            theirs = published[(published["corpus"] == corpus) & (published["method"] == method)]
            if not variant:
                axis.scatter(theirs["f1_macro"], [y] * len(theirs), marker="D", fc="w", ec="k")
        axis.locator_params(axis="x", nbins=4)
        axis.set(title=corpus, xlabel="macro F1", ylim=(len(names) - 0.5, -0.5))
    axes[0].set(yticks=range(len(names)), yticklabels=names, ylabel="method")
    legend = {
        "one fold": Line2D([], [], ls="", marker=".", color="grey"),
        "mean, with its 95% interval": Line2D([], [], marker="o", color="k"),
        "published": Line2D([], [], ls="", marker="D", mfc="w", mec="k"),
    }
    return with_legend(figure, legend)


def costs(results: pd.DataFrame) -> Figure:
    """A row per method, the best first: its macro F1, and its times to train and to predict."""
    rows = results.assign(predict_seconds=1000 * results["predict_seconds"] / results["test_rows"])
    measures = {
        "f1_macro": "macro F1",
        "fit_seconds": "seconds to train on a fold",
        "predict_seconds": "seconds to predict 1,000 texts",
    }
    means = rows.groupby(["corpus", "method"], sort=False)[list(measures)].mean().reset_index()
    behind_best = means["f1_macro"] - means.groupby("corpus")["f1_macro"].transform("max")
    methods = list(behind_best.groupby(means["method"]).mean().sort_values(ascending=False).index)
    figure, [axes] = panels(1, 3, width=3.6, height=1 + 0.26 * len(methods), sharey=True)
    legend = {}
    for number, (corpus, own) in enumerate(means.groupby("corpus", sort=False)):
        style = {"color": PALETTE[number % len(PALETTE)], "marker": MARKERS[number % len(MARKERS)]}
        for axis, column in zip(axes, measures, strict=True):
            [legend[corpus]] = axis.plot(
                own[column], own["method"].map(methods.index), ls="", **style
            )
    for axis, (column, label) in zip(axes, measures.items(), strict=True):
        axis.set_xlabel(label)
        if column != "f1_macro" and (means[column] > 0).any():  # a time can be blank
            axis.set_xscale("log")
            axis.xaxis.set_major_formatter("{x:g}")
            axis.minorticks_off()
    axes[0].set(yticks=range(len(methods)), yticklabels=methods, ylim=(len(methods) - 0.5, -0.5))
    return with_legend(figure, legend)


def mixing_weights(curves: pd.DataFrame) -> Figure:
    """The learned weight of the primary encoder through training, with a line per fold."""
    corpora = curves["corpus"].unique()
    figure, [axes] = panels(1, len(corpora), sharey=True)
    for axis, corpus in zip(axes, corpora, strict=True):
        for (method, _), steps in curves[curves["corpus"] == corpus].groupby(["method", "key"]):
            axis.plot(100 * steps["progress"], steps["weight"], color=look(method)[0], alpha=0.7)
        axis.axhline(0.5, color="grey", linestyle=":")
        axis.set(title=corpus, xlabel="% of training", ylim=(0, 1))
    axes[0].set_ylabel("weight of the primary encoder")
    return figure


def transfer(scores: pd.DataFrame) -> Figure:
    """Macro F1 by the corpus trained on, in rows, and the one tested on."""
    figure, [[axis]] = panels(1, 1, height=1.5 + 0.5 * len(scores))
    sns.heatmap(
        scores, annot=True, fmt=".2f", cmap="Blues", cbar_kws={"label": "macro F1"}, ax=axis
    )
    axis.set(xlabel="tested on", ylabel="trained on")
    axis.tick_params(axis="y", rotation=0)
    return figure
