"""Figures from results tables, in one colour-blind-safe style with a fixed colour per method."""

import textwrap
import zlib
from collections.abc import Mapping, Sequence
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

# Paul Tol's muted and bright palettes. Methods that share a panel also differ in their marker.
LOOKS = {
    "HateBERT": ("#BBBBBB", "P"),
    "RoBERTa_untrained": ("#555555", "o"),
    "RoBERTa_binary": ("#88CCEE", "s"),
    "RoBERTa_retrained": ("#999933", "^"),
    "ProtoNet": ("#117733", "D"),
    "ProtoMAML": ("#DDCC77", "v"),
    "MLDG": ("#AA4499", "X"),
    "ProtoNet_Token": ("#44AA99", "<"),
    "ProtoNet_Label": ("#EE7733", ">"),
    "ProtoNet_Full": ("#882255", "p"),
    "JE_ProtoNet": ("#0077BB", "s"),
    "JE_ProtoNet_Untrained": ("#CC6677", "^"),
    "JE_ProtoNet_CLS": ("#332288", "o"),
    "DefinitionClassifier": ("#CC3311", "*"),
    "svm": ("#009988", "o"),
}
PALETTE = sns.color_palette("colorblind")
DASHES = ["-", "--", ":", "-.", (0, (6, 2, 1, 2, 1, 2))]


def look(method: str) -> tuple[Any, str]:
    """A method's colour and marker. A name of your own always gets the same ones too."""
    return LOOKS.get(method) or (PALETTE[zlib.crc32(method.encode()) % len(PALETTE)], "h")


def learning_curves(results: pd.DataFrame, published: pd.DataFrame | None = None) -> Figure:
    """Macro F1 against K, with one standard deviation over seeds. Published curves go below."""
    corpora, variants = results["corpus"].unique(), list(results["variant"].unique())
    sources = _sources(results, published)
    figure, axes = _panels(len(sources), len(corpora), sharex=True, sharey="col")
    legend = {}
    for row, (source, table) in zip(axes, sources.items(), strict=True):
        for axis, corpus in zip(row, corpora, strict=True):
            rows = table[table["corpus"] == corpus]
            for (method, variant, encoder), curve in rows.groupby(_NAME, sort=False):
                colour, marker = look(method)
                dashes = DASHES[variants.index(variant) % len(DASHES)] if variant else "-"
                style = {"color": colour, "marker": marker, "linestyle": dashes, "markersize": 5}
                curve = curve.sort_values("k")
                axis.errorbar(curve["k"], curve["f1_macro"], curve["std"], capsize=2, **style)
                if source == "ours":
                    legend[_title(method, variant, encoder)] = Line2D([], [], **style)
            axis.set_title(f"{corpus}, {source}")
        row[0].set_ylabel("macro F1")
    shots = sorted({int(k) for table in sources.values() for k in table["k"]})
    for axis in axes[-1]:
        axis.set_xscale(
            "symlog", base=2, linthresh=min([k for k in shots if k] or [1]), linscale=0.5
        )
        axis.set(xticks=shots, xticklabels=shots, xlabel="K, examples per class")
        axis.minorticks_off()
    return _with_legend(figure, legend)


def best_of_families(
    results: pd.DataFrame, families: Sequence[Sequence[str]], published: pd.DataFrame | None = None
) -> Figure:
    """For each K, a bar for the best method of each family, with one standard deviation."""
    corpora, shots = results["corpus"].unique(), sorted(results["k"].unique())
    sources = _sources(results, published)
    figure, axes = _panels(
        len(corpora), len(sources), width=6, height=2.1, sharex=True, sharey=True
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
                    legend[_title(best.method, "", encoders[best.method])] = Patch(color=colour)
            axis.set(title=f"{corpus}, {source}", xticks=range(len(shots)), xticklabels=shots)
            axis.grid(axis="x", visible=False)
        row[0].set_ylabel("macro F1")
    for axis in axes[-1]:
        axis.set_xlabel("K, examples per class")
    return _with_legend(figure, legend)


def training_curves(history: pd.DataFrame) -> Figure:
    """Loss and query accuracy through meta-training, as running means over a tenth of it."""
    figure, [axes] = _panels(1, 2, width=5)
    legend = {}
    for (method, variant, encoder), steps in history.groupby(_NAME, sort=False):
        style = {"color": look(method)[0], "linestyle": "--" if variant else "-"}
        smooth = steps[["loss", "accuracy"]].rolling(max(1, len(steps) // 10)).mean()
        for axis, column in zip(axes, smooth, strict=True):
            axis.plot(steps["step"], smooth[column], **style)
        legend[_title(method, variant, encoder)] = Line2D([], [], **style)
    axes[0].set(xlabel="episode", ylabel="cross-entropy on the queries", ylim=(0, None))
    axes[1].set(xlabel="episode", ylabel="accuracy on the queries")
    return _with_legend(figure, legend)


def confusions(matrices: Mapping[str, pd.DataFrame]) -> Figure:
    """The share of each gold label that went to each predicted one."""
    columns = min(2, len(matrices))
    figure, axes = _panels(-(-len(matrices) // columns), columns, width=5.6, height=4.2)
    for axis, (title, counts) in zip(axes.flat, matrices.items(), strict=False):
        names = [textwrap.shorten(str(label), 24, placeholder="…") for label in counts.index]
        shares = counts.div(counts.sum(axis=1), axis=0).set_axis(names).set_axis(names, axis=1)
        sns.heatmap(
            shares, ax=axis, vmin=0, vmax=1, cmap="Blues", annot=True, fmt=".2f", cbar=False
        )
        axis.set(title=title, xlabel="predicted", ylabel="gold")
        axis.set_xticklabels(names, rotation=25, ha="right")
        axis.set_yticklabels(names, rotation=0)
    for axis in axes.flat[len(matrices) :]:
        axis.remove()
    return figure


def embeddings(points: pd.DataFrame) -> Figure:
    """Texts as dots and prototypes as stars, with a panel per method and stage."""
    methods, stages = points["method"].unique(), points["stage"].unique()
    figure, axes = _panels(len(methods), len(stages), width=4.8, height=3.6)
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
    return _with_legend(figure, {name: Patch(color=colour) for name, colour in colours.items()})


def folds(results: pd.DataFrame, published: pd.DataFrame) -> Figure:
    """Each fold's macro F1, their mean and standard deviation, and the published score."""
    corpora, methods = results["corpus"].unique(), list(results["method"].unique())
    figure, [axes] = _panels(1, len(corpora), height=1.2 + 0.5 * len(methods), sharey=True)
    for axis, corpus in zip(axes, corpora, strict=True):
        for method, rows in results[results["corpus"] == corpus].groupby("method"):
            y, scores = methods.index(method), rows["f1_macro"]
            spread = y + np.linspace(-0.25, 0.25, len(scores))
            axis.scatter(scores, spread, s=14, color=look(method)[0], alpha=0.7)
            axis.errorbar(scores.mean(), y, xerr=scores.std(), color="k", marker="o", capsize=3)
            theirs = published[(published["corpus"] == corpus) & (published["method"] == method)]
            axis.scatter(theirs["f1_macro"], [y] * len(theirs), marker="D", fc="w", ec="k")
        axis.set(title=corpus, xlabel="macro F1", ylim=(len(methods) - 0.5, -0.5))
    axes[0].set(yticks=range(len(methods)), yticklabels=methods, ylabel="method")
    legend = {
        "one fold": Line2D([], [], ls="", marker=".", color="grey"),
        "mean ± standard deviation": Line2D([], [], marker="o", color="k"),
        "published": Line2D([], [], ls="", marker="D", mfc="w", mec="k"),
    }
    return _with_legend(figure, legend)


def label_shares(rows: pd.DataFrame) -> Figure:
    corpora = rows["corpus"].unique()
    columns = min(3, len(corpora))
    figure, axes = _panels(-(-len(corpora) // columns), columns, width=4.4, height=2)
    for axis, corpus in zip(axes.flat, corpora, strict=False):
        shares = rows.loc[rows["corpus"] == corpus, "label"].value_counts(normalize=True)
        axis.barh(range(len(shares)), shares, color=PALETTE[0])
        names = [textwrap.shorten(label, 26, placeholder="…") for label in shares.index]
        axis.set(title=corpus, xlabel="share of rows", xlim=(0, 1))
        axis.set_yticks(range(len(shares)), names)
    for axis in axes.flat[len(corpora) :]:
        axis.remove()
    return figure


def lengths(rows: pd.DataFrame) -> Figure:
    """Words per text. Whiskers reach the 5th and 95th percentiles."""
    figure, [[axis]] = _panels(1, 1, width=8, height=1 + 0.32 * rows["corpus"].nunique())
    sns.boxplot(
        rows, x="words", y="corpus", whis=(5, 95), showfliers=False, color=PALETTE[9], ax=axis
    )
    axis.set_xlabel("words per text")
    return figure


def duplicates(rows: pd.DataFrame) -> Figure:
    figure, [[axis]] = _panels(1, 1, width=8, height=1 + 0.32 * rows["corpus"].nunique())
    repeats = rows.groupby("corpus", sort=False)["repeat"]
    bars = axis.barh(repeats.mean().index, 100 * repeats.mean(), color=PALETTE[0])
    axis.bar_label(bars, [f" {count:,}" for count in repeats.sum()])
    axis.set(xlabel="% of rows that repeat an earlier text", ylabel="corpus", xlim=(0, None))
    axis.invert_yaxis()
    return figure


def overlap(shared: pd.DataFrame) -> Figure:
    """How many distinct texts each pair of corpora has in common."""
    size = 2.5 + 0.5 * len(shared)
    figure, [[axis]] = _panels(1, 1, width=size, height=size - 0.8)
    between = shared.mask(np.eye(len(shared), dtype=bool))
    top = max(1.0, np.log1p(between.fillna(0).to_numpy().max()))
    sns.heatmap(
        np.log1p(between), annot=shared, fmt="d", cmap="Blues", vmax=top, cbar=False, ax=axis
    )
    axis.set(title="texts in common", xlabel="corpus", ylabel="corpus")
    axis.grid(False)
    return figure


def caption(figure: Figure, text: str) -> None:
    """Write a study's note under a figure, so that it travels with the picture."""
    lines = textwrap.fill(text, int(figure.get_figwidth() * 15))
    figure.text(0.01, -0.01, lines, va="top", fontsize=8, color="#444444", parse_math=False)


_NAME = ["method", "variant", "encoder"]


def _sources(results: pd.DataFrame, published: pd.DataFrame | None) -> dict[str, pd.DataFrame]:
    """Our means and deviations, and the published ones for the same methods and corpora."""
    groups = results.groupby([*_NAME, "corpus", "k"], sort=False)["f1_macro"]
    sources = {"ours": groups.agg(f1_macro="mean", std="std").fillna(0).reset_index()}
    if published is not None:
        theirs = results[["method", "corpus"]].drop_duplicates().merge(published)
        if len(theirs):
            sources["published"] = theirs.assign(variant="", encoder="")
    return sources


def _title(method: str, variant: str, encoder: str) -> str:
    name = f"{method}, {variant}" if variant else method
    return f"{name} ({encoder.rpartition('/')[2]})" if encoder else name


def _panels(
    rows: int, columns: int, width: float = 3.2, height: float = 2.9, **sharing: Any
) -> tuple[Figure, np.ndarray]:
    sns.set_theme("notebook", "whitegrid", "colorblind", font_scale=0.85, rc={"grid.color": ".92"})
    size = (max(8.0, width * columns), height * rows + 0.5)
    figure, axes = plt.subplots(
        rows, columns, figsize=size, squeeze=False, layout="constrained", **sharing
    )
    plt.close(figure)  # a notebook shows the returned figure, and would otherwise show it twice
    return figure, axes


def _with_legend(figure: Figure, handles: Mapping[str, Any]) -> Figure:
    widest = max(map(len, handles), default=1)
    columns = max(1, int(figure.get_figwidth() * 13) // (widest + 8))
    figure.set_figheight(figure.get_figheight() + 0.2 * (len(handles) // columns))
    figure.legend(
        handles.values(), handles.keys(), loc="outside upper center", ncols=columns, frameon=False
    )
    return figure
