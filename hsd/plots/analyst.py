"""Figures of labelling and of audits."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from hsd.plots.style import PALETTE, look, panels, with_legend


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


def calibration(bins: pd.DataFrame) -> Figure:
    figure, [[axis]] = panels(1, 1, height=3.5)
    errors = np.abs([bins["rate"] - bins["low"], bins["high"] - bins["rate"]])
    axis.axline((0.5, 0.5), slope=1, color="grey", linestyle=":", label="calibrated")
    axis.errorbar(
        bins["probability"], bins["rate"], errors, marker="o", capsize=3, label="this model"
    )
    axis.set(xlabel="probability of the likeliest label", ylabel="share that were right")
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
