"""The papers' tables, from our results and beside the published values."""

from collections.abc import Collection, Mapping

import pandas as pd

from hsd.metrics import SCORES, fold_means, fold_share, paired_test, summarize
from hsd.study import published
from hsd.study.formats import BEST, LEVEL_WITH_BEST
from hsd.study.notes import repeats
from hsd.study.verdicts import LEVEL, SMALL

JOIN = ["method", "corpus", "k"]
LEVEL_MEANS = f"on the runs that both made, within {SMALL} and not significantly lower"
MARKS = f"{BEST} marks the best mean, and {LEVEL_WITH_BEST} those level with it: {LEVEL_MEANS}."


def standings(results: pd.DataFrame) -> pd.DataFrame:
    """A row per corpus, K and method: its `mean` macro F1, and its `mark` among the others."""
    rows = []
    for (corpus, k), runs in _named(results).groupby(["corpus", "k"], sort=False, dropna=False):
        runs = runs.assign(draw=runs.groupby(["seed", "fold"], dropna=False).ngroup())
        by_name = {name: own.set_index("draw") for name, own in runs.groupby("name", sort=False)}
        means = runs.groupby("name")["f1_macro"].mean()
        for name, own in by_name.items():
            mark = LEVEL_WITH_BEST if _level(own, by_name[means.idxmax()]) else ""
            mark = BEST if means[name] == means.max() else mark
            rows.append((corpus, k, name, means[name], mark if len(means) > 1 else ""))
    return pd.DataFrame(rows, columns=["corpus", "k", "name", "mean", "mark"])


def few_shot(results: pd.DataFrame, not_run: Mapping[str, str] | None = None) -> pd.DataFrame:
    """Tables 2 and 7: macro F1 as mean ± standard deviation over seeds, a row per K and method."""
    if results.empty:
        return pd.DataFrame()
    runs, place = _named(results), ["k", "name", "corpus"]
    groups = runs.groupby(place)["f1_macro"]
    marks = standings(results).astype({"k": runs["k"].dtype}).set_index(place)["mark"]
    ours = _marked(_spread(groups.mean(), groups.std()), marks)
    names = _published_names(runs, not_run)
    theirs = names.merge(published.few_shot()).set_index(place)["f1_macro"].map("{:.3f}".format)
    order = [(k, name) for k in sorted(runs["k"].unique()) for name in _order(runs, not_run)]
    table = _side_by_side(ours, theirs, order, runs["corpus"].unique())
    headers = {corpus: f"{corpus} ({why})" for corpus, why in published.DIFFERS.items()}
    table = table.rename(columns=headers, level=0).rename_axis(["K", "method"])
    note = f"± is the standard deviation over seeds. {MARKS} {_absent(not_run)}".strip()
    if headers.keys() & set(runs["corpus"]):
        note += " Where the paper has other rows or another split, its scores are not comparable."
    return _noted(table, note)


def by_shots(results: pd.DataFrame) -> pd.DataFrame:
    """One method's macro F1 as mean ± standard deviation over seeds, with a column per K."""
    groups = results.groupby(["corpus", "encoder", "variant", "k"], sort=False)["f1_macro"]
    table = _spread(groups.mean(), groups.std().round(9)).unstack("k").add_prefix("K = ")
    table = table.fillna("").rename_axis(columns=None)
    return _noted(table, "± is the standard deviation over seeds.")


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
    rounded = pd.DataFrame(shares).astype(float).round({n: 1 for n in shares if n != "F1 max"})
    return rounded.astype({"train size": int})


def cross_validation(
    results: pd.DataFrame, not_run: Mapping[str, str] | None = None
) -> pd.DataFrame:
    """Every score's mean over folds, and macro F1's deviation, with the paper's row under ours."""
    if results.empty:
        return pd.DataFrame()
    runs = _named(results)
    groups = runs.groupby(["name", "corpus"], sort=False)
    ours = groups[list(SCORES)].mean().map("{:.3f}".format).astype(object)
    marks = standings(results).set_index(["name", "corpus"])["mark"]
    ours["f1_macro"] = _marked(_spread(groups["f1_macro"].mean(), groups["f1_macro"].std()), marks)
    counts = groups[["seed", "fold"]].nunique()
    ours.insert(0, "source", [repeats([seeds], [folds]) for seeds, folds in counts.to_numpy()])
    theirs = _published_names(runs, not_run).merge(published.cross_validation())
    theirs = theirs.set_index(["name", "corpus"])[list(SCORES)]
    theirs = theirs.map("{:.2f}".format, na_action="ignore").assign(source="paper")
    absent = _order(runs, not_run)[runs["name"].nunique() :]
    order = [
        *ours.index,
        *((name, corpus) for name in absent for corpus in runs["corpus"].unique()),
    ]
    both = pd.concat([ours, theirs]).fillna("")
    table = both.loc[[place for place in order if place in both.index]]
    table = table.rename_axis(["method", "corpus"]).set_index("source", append=True)
    table.columns = pd.MultiIndex.from_tuples(name.partition("_")[::2] for name in table)
    return _noted(table, f"± is the standard deviation over folds. {MARKS} {_absent(not_run)}")


def leaderboard(results: pd.DataFrame, not_run: Mapping[str, str] | None = None) -> pd.DataFrame:
    """Macro F1 with its 95% interval, the best method first, and the published score."""
    if results.empty:
        return pd.DataFrame()
    runs = _named(results)
    means = fold_means(runs, ["name", "corpus"])
    fewer = means["folds"] < means["folds"].max()
    cells = _spread(means["mean"], (means["high"] - means["low"]) / 2) + fewer.map(
        {True: "†", False: ""}
    )
    ours = _marked(cells, standings(results).set_index(["name", "corpus"])["mark"])
    behind_best = means["mean"] - means.groupby("corpus")["mean"].transform("max")
    order = list(behind_best.groupby("name").mean().sort_values(ascending=False).index)
    order += _order(runs, not_run)[len(order) :]
    theirs = _published_names(runs, not_run).merge(published.cross_validation())
    theirs = theirs.set_index(["name", "corpus"])["f1_macro"].map("{:.2f}".format)
    table = _side_by_side(ours, theirs, order, runs["corpus"].unique()).rename_axis("method")
    note = f"± is half the width of the 95% interval. {MARKS}"
    if fewer.any():
        note += f" † ran only {repeats(means['seeds'][fewer], means['folds'][fewer])}."
    return _noted(table, f"{note} {_absent(not_run)}")


def best_of_families(
    results: pd.DataFrame, families: Mapping[str, Collection[str]]
) -> pd.DataFrame:
    """The leaderboard of the methods that lead their family on some corpus."""
    family = {method: name for name, methods in families.items() for method in methods}
    means = results.groupby(["corpus", "method"], as_index=False)["f1_macro"].mean()
    means["family"] = [family.get(method, method) for method in means["method"]]
    leaders = means.sort_values("f1_macro").groupby(["corpus", "family"]).tail(1)["method"]
    return leaderboard(results[results["method"].isin(leaders)])


def fidelity(results: pd.DataFrame, allowed: float = 0.03) -> pd.DataFrame:
    """Is each mean at most `allowed` below the published one?"""
    theirs = published.few_shot().rename(columns={"f1_macro": "published", "differs": "paper has"})
    table = summarize(results, [*JOIN, "variant"]).merge(theirs[[*JOIN, "published", "paper has"]])
    table["paper has"] = table["paper has"].replace("", "our test rows")
    table["difference"] = table["mean"] - table["published"]
    table[f"within {allowed}"] = table["difference"] >= -allowed
    return (
        table.drop(columns=["low", "high"]).set_index(["method", "variant", "corpus", "k"]).round(3)
    )


def sweep(results: pd.DataFrame) -> pd.DataFrame:
    """Each candidate's validation F1 by K, averaged over corpora, with a method's best first."""
    if results.empty:
        return pd.DataFrame()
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


def _level(runs: pd.DataFrame, best: pd.DataFrame) -> bool:
    """By a paired test. With one draw in common, by the interval over its test rows."""
    runs, best = runs.align(best, join="inner", axis=0)
    if runs.empty or (best["f1_macro"] - runs["f1_macro"]).mean() > SMALL:
        return False  # or a method that varies widely would be level with anything
    if len(runs) == 1:
        return best["f1_macro"].item() <= runs["f1_high"].item()
    test = paired_test(runs["f1_macro"], best["f1_macro"], fold_share(runs))
    return test.p_value >= LEVEL or test.difference > 0


def _named(results: pd.DataFrame) -> pd.DataFrame:
    """With a `name` for each row of a table. It has the encoder if the method ran on several."""
    several = results.groupby("method")["encoder"].transform("nunique") > 1
    parts = zip(
        results["method"], results["variant"], results["encoder"].where(several, ""), strict=True
    )
    return results.assign(name=[", ".join(filter(None, part)) for part in parts])


def _order(runs: pd.DataFrame, not_run: Mapping[str, str] | None) -> list[str]:
    return [*runs["name"].unique(), *(f"{method} (not run)" for method in not_run or {})]


def _published_names(runs: pd.DataFrame, not_run: Mapping[str, str] | None) -> pd.DataFrame:
    """Each row's `name`, with the `method` whose published scores go beside it."""
    names = (
        runs.loc[runs["variant"] == "", ["name", "method"]].drop_duplicates().to_numpy().tolist()
    )
    names += [[f"{method} (not run)", method] for method in not_run or {}]
    return pd.DataFrame(names, columns=["name", "method"], dtype=str)


def _absent(not_run: Mapping[str, str] | None) -> str:
    """Why methods were not run, with those that lack the same thing together."""
    methods: dict[str, list[str]] = {}
    for method, reason in (not_run or {}).items():
        methods.setdefault(reason, []).append(method)
    return " ".join(f"Not run ({reason}): {', '.join(own)}." for reason, own in methods.items())


def _marked(cells: pd.Series, marks: pd.Series) -> pd.Series:
    return (cells + " " + marks.reindex(cells.index).astype(object)).str.strip()


def _side_by_side(
    ours: pd.Series, theirs: pd.Series, order: list, corpora: Collection[str]
) -> pd.DataFrame:
    """Two columns for each corpus, less any row or column that is all blank."""
    both = pd.concat({"ours": ours, "paper": theirs}, axis=1).unstack("corpus")
    columns = pd.MultiIndex.from_product([corpora, ["ours", "paper"]])
    table = both.swaplevel(axis=1).reindex(index=order, columns=columns)
    return table.dropna(how="all").dropna(how="all", axis=1).astype(object).fillna("")


def _noted(table: pd.DataFrame, note: str) -> pd.DataFrame:
    """`display.show` puts this note under the table."""
    table.attrs["note"] = note.strip()
    return table
