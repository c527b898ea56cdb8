"""Figures of few-shot runs, and of what the methods learned."""

from collections.abc import Mapping, Sequence

import pandas as pd
import seaborn as sns
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from hsd.plots.style import DASHES, MARKERS, NAME, legend_name, look, panels, with_legend, wrapped


def learning_curves(results: pd.DataFrame, published: pd.DataFrame | None = None) -> Figure:
    """Macro F1 against K, with one standard deviation. Any lower panels have published scores."""
    corpora, variants = results["corpus"].unique(), list(results["variant"].unique())
    sources = _sources(results, published)
    figure, axes = panels(len(sources), len(corpora), sharex=True, sharey="col")
    legend = {}
    for row, (source, table) in zip(axes, sources.items(), strict=True):
        for axis, corpus in zip(row, corpora, strict=True):
            rows = table[table["corpus"] == corpus]
            for (method, variant, encoder), curve in rows.groupby(NAME, sort=False):
                colour, marker = look(method)
                dashes = DASHES[variants.index(variant) % len(DASHES)] if variant else "-"
                marker = MARKERS[variants.index(variant) % len(MARKERS)] if variant else marker
                style = {"color": colour, "marker": marker, "linestyle": dashes, "markersize": 5}
                curve = curve.sort_values("k")
                axis.errorbar(curve["k"], curve["f1_macro"], curve["std"], capsize=2, **style)
                if source == "ours":
                    legend[legend_name(method, variant, encoder)] = Line2D([], [], **style)
            axis.set_title(_title(corpus, source, rows) if len(sources) > 1 else corpus)
        row[0].set_ylabel("macro F1")
    shots = sorted({int(k) for table in sources.values() for k in table["k"]})
    for axis in axes[-1]:
        axis.set_xscale(
            "symlog", base=2, linthresh=min([k for k in shots if k] or [1]), linscale=0.5
        )
        axis.set(xticks=shots, xticklabels=shots, xlabel="K, examples per class")
        axis.minorticks_off()
    return with_legend(figure, legend)


def against_the_paper(results: pd.DataFrame, best: pd.DataFrame) -> Figure:
    """Learning curves, over the paper's best score at each K where it has the same test rows.

    Those corpora come first. The others say why they have no such line.
    """
    differs = dict(zip(best["corpus"], best["differs"], strict=True))
    comparable = {corpus for corpus, why in differs.items() if not why}
    results = results.sort_values("corpus", key=lambda c: ~c.isin(comparable), kind="stable")
    figure = learning_curves(results)
    old = figure.legends.pop()
    legend = {
        text.get_text(): handle for text, handle in zip(old.texts, old.legend_handles, strict=True)
    }
    for axis, corpus in zip(figure.axes, results["corpus"].unique(), strict=True):
        if corpus in comparable:
            theirs = best[best["corpus"] == corpus].sort_values("k")
            theirs = theirs[theirs["k"].isin(results["k"])]
            [line] = axis.plot(theirs["k"], theirs["f1_macro"], color="grey", marker="D", mfc="w")
            legend["the best of the paper's 13 methods, as published"] = line
        if corpus in differs:
            axis.set_title(f"{corpus}\n(the paper has {differs[corpus] or 'the same test rows'})")
    return with_legend(figure, legend)


def losses(history: pd.DataFrame) -> Figure:
    """Each corpus's loss through pretraining, as a running mean over a tenth of its steps."""
    figure, [[axis]] = panels(1, 1)
    for corpus, steps in history.groupby("corpus"):
        axis.plot(steps["loss"].rolling(max(1, len(steps) // 10)).mean(), label=corpus)
    axis.set(xlabel="step", ylabel="cross-entropy", ylim=(0, None))
    axis.legend(ncols=3)
    return figure


def best_of_families(
    results: pd.DataFrame, families: Sequence[Sequence[str]], published: pd.DataFrame | None = None
) -> Figure:
    """For each K, a bar for the best method of each family, with one standard deviation."""
    corpora, shots = results["corpus"].unique(), sorted(results["k"].unique())
    sources = _sources(results, published)
    figure, axes = panels(
        len(corpora), len(sources), width=5.4, height=2.1, sharex=True, sharey=True
    )
    encoders = dict(zip(results["method"], results["encoder"], strict=True))
    legend, width = {}, 0.84 / len(families)
    for row, corpus in zip(axes, corpora, strict=True):
        for axis, (source, table) in zip(row, sources.items(), strict=True):
            for place, family in enumerate(families):
                rows = table[
                    (table.corpus == corpus) & table.method.isin(family) & table.k.isin(shots)
                ]
                for best in rows.sort_values("f1_macro").groupby("k").tail(1).itertuples():
                    x = shots.index(best.k) + (place - (len(families) - 1) / 2) * width
                    colour = look(best.method)[0]
                    axis.bar(x, best.f1_macro, width, yerr=best.std, color=colour)
                    legend[legend_name(best.method, "", encoders[best.method])] = Patch(
                        color=colour
                    )
            title = _title(corpus, source, table[table.corpus == corpus]).replace("\n", " ")
            axis.set(title=title, xticks=range(len(shots)), xticklabels=shots)
            axis.grid(axis="x", visible=False)
        row[0].set_ylabel("macro F1")
    for axis in axes[-1]:
        axis.set_xlabel("K, examples per class")
    return with_legend(figure, legend)


def training_curves(history: pd.DataFrame) -> Figure:
    """Loss and query accuracy through meta-training, as running means over a tenth of it."""
    figure, [axes] = panels(1, 2, width=5)
    legend = {}
    for (method, variant, encoder), steps in history.groupby(NAME, sort=False):
        style = {"color": look(method)[0], "linestyle": "--" if variant else "-"}
        smooth = steps[["loss", "accuracy"]].rolling(max(1, len(steps) // 10)).mean()
        for axis, column in zip(axes, smooth, strict=True):
            axis.plot(steps["step"], smooth[column], **style)
        legend[legend_name(method, variant, encoder)] = Line2D([], [], **style)
    axes[0].set(xlabel="episode", ylabel="cross-entropy on the queries", ylim=(0, None))
    axes[1].set(xlabel="episode", ylabel="accuracy on the queries")
    return with_legend(figure, legend)


def confusions(matrices: Mapping[str, pd.DataFrame]) -> Figure:
    """The share of each gold label that went to each predicted one."""
    columns = min(2, len(matrices))
    figure, axes = panels(-(-len(matrices) // columns), columns, width=5.4, height=4.4)
    for axis, (title, counts) in zip(axes.flat, matrices.items(), strict=False):
        names = [wrapped(label) for label in counts.index]
        shares = counts.div(counts.sum(axis=1), axis=0).set_axis(names).set_axis(names, axis=1)
        sns.heatmap(
            shares, ax=axis, vmin=0, vmax=1, cmap="Blues", annot=True, fmt=".2f", cbar=False
        )
        axis.set(title=title, xlabel="predicted", ylabel="gold")
        axis.set_xticklabels(names, rotation=90 if len(names) > 3 else 0)
        axis.set_yticklabels(names, rotation=0)
    for axis in axes.flat[len(matrices) :]:
        axis.remove()
    return figure


def embeddings(points: pd.DataFrame) -> Figure:
    """Texts as dots and prototypes as stars, with a panel per method and stage."""
    methods, stages = points["method"].unique(), points["stage"].unique()
    figure, axes = panels(len(methods), len(stages), width=4.8, height=3.6)
    labels = sorted(points["label"].unique())
    colours = dict(zip(labels, sns.color_palette("colorblind", len(labels)), strict=True))
    for axis, (names, rows) in zip(
        axes.flat, points.groupby(["method", "corpus", "stage"], sort=False), strict=True
    ):
        common = {"x": "x", "y": "y", "hue": "label", "palette": colours, "legend": False}
        sns.scatterplot(rows[~rows["prototype"]], s=16, alpha=0.6, ax=axis, **common)
        sns.scatterplot(rows[rows["prototype"]], s=320, marker="*", ec="k", ax=axis, **common)
        title = "{} on {}, {}".format(*names)
        axis.set(title=title, xlabel="principal component 1", ylabel="principal component 2")
    return with_legend(figure, {name: Patch(color=colour) for name, colour in colours.items()})


def _title(corpus: str, source: str, rows: pd.DataFrame) -> str:
    differs = rows["differs"].max() if source == "published" and len(rows) else ""
    return f"{corpus}, {source}" + (f"\n({differs}: not comparable)" if differs else "")


def _sources(results: pd.DataFrame, published: pd.DataFrame | None) -> dict[str, pd.DataFrame]:
    """Our means and deviations, and the published ones for the same methods and corpora."""
    groups = results.groupby([*NAME, "corpus", "k"], sort=False)["f1_macro"]
    sources = {"ours": groups.agg(f1_macro="mean", std="std").fillna(0).reset_index()}
    if published is not None:
        theirs = results[["method", "corpus"]].drop_duplicates().merge(published)
        if len(theirs):
            sources["published"] = theirs.assign(
                variant="", encoder="", differs=theirs.get("differs", "")
            )
    return sources
