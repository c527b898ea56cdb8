"""Figures of labelling, evaluations, shares and audits."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from hsd.plots.style import PALETTE, look, panels, with_legend

MOST_GROUPS = 40


def labelling_curve(curve: pd.DataFrame) -> Figure:
    """Macro F1 by the number of labels, in its 95% band, with a line for each `strategy` if any."""
    figure, [[axis]] = panels(1, 1, height=3)
    lines = curve.groupby("strategy") if "strategy" in curve else [("", curve)]
    for (name, own), colour in zip(
        lines, [look("DefinitionClassifier")[0], *PALETTE], strict=False
    ):
        axis.plot(own["labels"], own["f1_macro"], marker="o", color=colour, label=name)
        axis.fill_between(
            *(own[c].astype(float) for c in ("labels", "low", "high")), color=colour, alpha=0.2
        )
    axis.set(xlabel="labels", ylabel="macro F1")
    if "strategy" in curve:
        axis.legend()
    return figure


def rates(table: pd.DataFrame, what: str) -> Figure:
    """Bars of the first column, with intervals. The first of two index levels sets the colour."""
    table = table.rename(columns={table.columns[0]: "rate"})
    figure, [[axis]] = panels(1, 1, height=0.6 + 0.24 * len(table))
    groups = table.index.get_level_values(0) if table.index.nlevels > 1 else [""] * len(table)
    colours = dict(zip(dict.fromkeys(groups), PALETTE, strict=False))
    errors = np.abs([table["rate"] - table["low"], table["high"] - table["rate"]])
    bars = [
        look(name)[0] if table.index.name == "method" else colours[group]
        for name, group in zip(table.index, groups, strict=True)
    ]
    axis.barh(range(len(table)), table["rate"], xerr=errors, color=bars)
    axis.set_yticks(range(len(table)), table.index.get_level_values(-1))
    axis.set(xlabel=what, ylabel=table.index.names[-1], xlim=(0, 1), ylim=(len(table) - 0.4, -0.6))
    legend = {name: Patch(color=colour) for name, colour in colours.items() if name}
    return with_legend(figure, legend) if legend else figure


def rule_scores(scores: pd.DataFrame) -> Figure:
    """Each label's precision and recall, with their intervals, from `evaluate(...).scores`."""
    figure, [axes] = panels(1, 2, height=0.6 + 0.3 * len(scores), sharey=True)
    for axis, name, colour in zip(axes, ("precision", "recall"), PALETTE, strict=False):
        _dots(axis, scores[name], scores[f"{name}_low"], scores[f"{name}_high"], colour)
        axis.set(xlabel=f"{name}, with its 95% interval", xlim=(-0.02, 1.02))
    _name_rows(axes[0], scores.index, scores["texts"], "texts")
    return figure


def shares(table: pd.DataFrame) -> Figure:
    """The table of `estimate_shares`: a row for each label, or with groups a panel for each."""
    by = list(table.columns[: table.columns.get_loc("label")])
    if not by:
        parts = [("", table, table["label"])]
    else:
        largest = table.groupby("label")["texts"].rank(method="first", ascending=False)
        parts = [
            (str(label), own, own[by].map(str).agg(", ".join, axis=1))
            for label, own in table[largest <= MOST_GROUPS].groupby("label", sort=False)
        ]
    columns, rows = min(3, len(parts)), -(-len(parts) // 3)
    figure, axes = panels(rows, columns, height=0.9 + 0.26 * len(parts[0][1]), sharey=True)
    for axis, (title, own, names) in zip(axes.flat, parts, strict=False):
        _dots(axis, own["share"], own["low"], own["high"], PALETTE[0])
        _name_rows(axis, names, own["labelled"], "labelled")
        axis.set(title=title[:40], xlim=(0, None))
        axis.xaxis.set_major_formatter(lambda share, _: f"{100 * share:.3g}%")
    figure.supxlabel("share of texts, with its 95% interval", size="medium")
    for axis in axes.flat[len(parts) :]:
        axis.remove()
    if sum(len(own) for _, own, _ in parts) < len(table):
        figure.suptitle(f"The {MOST_GROUPS} largest groups")
    return figure


def calibration(bins: pd.DataFrame) -> Figure:
    figure, [[axis]] = panels(1, 1, height=3.5)
    errors = np.abs([bins["rate"] - bins["low"], bins["high"] - bins["rate"]])
    axis.axline((0.5, 0.5), slope=1, color="grey", linestyle=":", label="calibrated")
    axis.errorbar(
        bins["probability"], bins["rate"], errors, marker="o", capsize=3, label="this model"
    )
    axis.set(xlabel="probability that the model gave", ylabel="share that were right")
    axis.legend()
    return figure


def word_effects(words: pd.DataFrame) -> Figure:
    figure, [[axis]] = panels(1, 1, height=0.6 + 0.22 * len(words))
    colours = [PALETTE[3 if effect > 0 else 0] for effect in words["effect"]]
    axis.barh(range(len(words)), words["effect"], color=colours)
    axis.set_yticks(range(len(words)), words["word"].str[:40])
    axis.set(
        xlabel="fall in log-odds without the word", ylabel="word", ylim=(len(words) - 0.4, -0.6)
    )
    return figure


def _dots(axis: Axes, values: pd.Series, low: pd.Series, high: pd.Series, colour: Any) -> None:
    axis.hlines(range(len(values)), low, high, color=colour, linewidth=2, alpha=0.5)
    axis.plot(values, range(len(values)), "o", color=colour, clip_on=False)


def _name_rows(axis: Axes, names: Iterable[Any], counts: Iterable[int], unit: str) -> None:
    pairs = zip(names, counts, strict=True)
    labels = [f"{str(name)[:40]} ({count:,} {unit})" for name, count in pairs]
    axis.set_yticks(range(len(labels)), labels)
    axis.set_ylim(len(labels) - 0.5, -0.5)
