"""The papers' tables, from our results and beside the published values."""

from collections.abc import Mapping
from itertools import product

import pandas as pd

from hsd.metrics import SCORES, fold_means, summarize
from hsd.study import published

JOIN = ["method", "corpus", "k"]


def few_shot(results: pd.DataFrame, not_run: Mapping[str, str] | None = None) -> pd.DataFrame:
    """Tables 2 and 7: macro F1 as mean ± standard deviation over seeds, a row per K and method."""
    if results.empty:
        return pd.DataFrame()
    ours = summarize(results, [*JOIN, "variant", "encoder"]).merge(
        published.few_shot(), how="left", on=JOIN, suffixes=("", "_published")
    )
    ours["ours"] = _spread(ours["mean"], ours["std"])
    ours["published"] = _spread(ours["f1_macro"], ours["std_published"]).where(
        ours.variant == "", ""
    )
    ours["name"] = (ours["method"] + ", " + ours["variant"]).str.removesuffix(", ")
    ours["encoder"] = ours["encoder"].str.rpartition("/")[2]
    for method, reason in (not_run or {}).items():
        theirs = published.few_shot().merge(ours[["corpus", "k"]].drop_duplicates())
        theirs = theirs[theirs["method"] == method]
        scores = _spread(theirs["f1_macro"], theirs["std"])
        absent = theirs.assign(name=method, encoder=f"not run: {reason}", published=scores)
        ours = pd.concat([ours, absent], ignore_index=True)
    order = {name: place for place, name in enumerate(results["method"].unique())}
    ours = ours.sort_values(
        ["k", "method"], key=lambda c: c.map(order) if c.name == "method" else c
    )
    rows = ["k", "name", "encoder"]
    table = ours.pivot(index=rows, columns="corpus", values=["ours", "published"]).swaplevel(axis=1)
    columns = pd.MultiIndex.from_product([results["corpus"].unique(), ["ours", "published"]])
    table = table.reindex(pd.MultiIndex.from_frame(ours[rows].drop_duplicates()), columns=columns)
    return _filled(table).rename_axis(["K", "method", "encoder"])


def by_shots(results: pd.DataFrame) -> pd.DataFrame:
    """One method's macro F1 as mean ± standard deviation over seeds, with a column per K."""
    groups = results.groupby(["corpus", "encoder", "variant", "k"], sort=False)["f1_macro"]
    table = _spread(groups.mean(), groups.std().round(9)).unstack("k").add_prefix("K = ")
    return table.fillna("").rename_axis(columns=None)


def data_efficiency(results: pd.DataFrame, method: str = "JE_ProtoNet_CLS") -> pd.DataFrame:
    """Table 3: a method's F1 and labels as a share of those of training on the whole corpus."""
    runs = results[(results["method"] == method) & (results["variant"] == "") & (results.k >= 64)]
    table = (
        runs.groupby(["corpus", "k"], sort=False)
        .agg(f1=("f1_macro", "mean"), std=("f1_macro", "std"), labels=("labels_used", "first"))
        .reset_index()
        .assign(method=method)
        .merge(published.few_shot()[[*JOIN, "f1_macro"]], how="left", on=JOIN)
        .merge(published.full_data().reset_index(), on="corpus")
        .set_index(["corpus", "k"])
    )
    shares = {
        "F1 max": table["f1_max"],
        "train size": table["train_size"],
        "size %": 100 * table["labels"] / table["train_size"],
        "F1 %, ours": 100 * table["f1"] / table["f1_max"],
        "± over seeds": 100 * table["std"] / table["f1_max"],
        "F1 %, published": 100 * table["f1_macro"] / table["f1_max"],
    }
    return pd.DataFrame(shares).astype(float).round({n: 1 for n in shares if n != "F1 max"})


def cross_validation(
    results: pd.DataFrame, not_run: Mapping[str, str] | None = None
) -> pd.DataFrame:
    """Every score as mean ± standard deviation over folds, with the published row under ours."""
    groups = results.groupby(["method", "corpus"], sort=False)
    means, deviations = (groups[list(SCORES)].agg(how) for how in ("mean", "std"))
    ours = pd.DataFrame(
        {"folds": groups.size().astype(str)} | {s: _spread(means[s], deviations[s]) for s in SCORES}
    )
    for (method, reason), corpus in product((not_run or {}).items(), results["corpus"].unique()):
        ours.loc[(method, corpus), "folds"] = f"not run: {reason}"
    theirs = published.cross_validation().set_index(["method", "corpus"])[list(SCORES)]
    theirs = theirs.reindex(ours.index).map("{:.2f}".format, na_action="ignore")
    both = pd.concat({"ours": ours, "published": theirs}, axis=1, names=["source", None])
    return both.stack("source").dropna(how="all").fillna("")


def leaderboard(results: pd.DataFrame, not_run: Mapping[str, str] | None = None) -> pd.DataFrame:
    """Macro F1 with its 95% interval, the best method first, and the published score."""
    if results.empty:
        return pd.DataFrame()
    ours = fold_means(results, ["method", "corpus"])
    ours["cell"] = [
        f"{row.mean:.3f} [{row.low:.3f}, {row.high:.3f}], {row.runs} fold{'s' * (row.runs > 1)}"
        for row in ours.itertuples()
    ]
    behind_best = ours["mean"] - ours.groupby("corpus")["mean"].transform("max")
    order = [
        *behind_best.groupby("method").mean().sort_values(ascending=False).index,
        *(not_run or {}),
    ]
    theirs = published.cross_validation().set_index(["method", "corpus"])["f1_macro"]
    both = {"ours": ours["cell"].unstack(), "published": theirs.map("{:.2f}".format).unstack()}
    columns = pd.MultiIndex.from_product([results["corpus"].unique(), list(both)])
    table = pd.concat(both, axis=1).swaplevel(axis=1).reindex(order, columns=columns)
    encoders = results.groupby("method")["encoder"].first().str.rpartition("/")[2].to_dict()
    encoders |= {method: f"not run: {reason}" for method, reason in (not_run or {}).items()}
    table.index = pd.MultiIndex.from_tuples(
        [(m, encoders[m]) for m in order], names=["method", "encoder"]
    )
    return _filled(table)


def fidelity(results: pd.DataFrame, allowed: float = 0.03) -> pd.DataFrame:
    """Is each mean at most `allowed` below the published one?"""
    table = summarize(results, [*JOIN, "variant"]).merge(
        published.few_shot()[[*JOIN, "f1_macro"]].rename(columns={"f1_macro": "published"})
    )
    table["difference"] = table["mean"] - table["published"]
    table[f"within {allowed}"] = table["difference"] >= -allowed
    return (
        table.drop(columns=["low", "high"]).set_index(["method", "variant", "corpus", "k"]).round(3)
    )


def sweep(results: pd.DataFrame) -> pd.DataFrame:
    """Each candidate's validation F1 by K, averaged over corpora, with a method's best first."""
    groups = results.groupby(["method", "variant"], sort=False)["f1_macro"]
    table = results.pivot_table("f1_macro", ["method", "variant"], "k").add_prefix("K = ")
    table = table.assign(mean=groups.mean(), spread=groups.std())
    return table.sort_values(["method", "mean"], ascending=[True, False]).round(3)


def _spread(mean: pd.Series, std: pd.Series) -> pd.Series:
    pairs = zip(mean, std, strict=True)
    cells = [
        "" if pd.isna(m) else f"{m:.3f}" if pd.isna(s) else f"{m:.3f} ± {s:.3f}" for m, s in pairs
    ]
    return pd.Series(cells, mean.index, dtype=object)


def _filled(table: pd.DataFrame) -> pd.DataFrame:
    """Blanks for missing cells, and no column that is all blank."""
    table = table.astype(object).fillna("")
    return table.loc[:, (table != "").any()]
