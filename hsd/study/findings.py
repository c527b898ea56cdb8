"""The sentences that open a report, computed from its results."""

import html
from collections import Counter
from collections.abc import Iterator

import pandas as pd
from IPython.display import HTML

from hsd.study import benchmark_claims, claims, published, tables
from hsd.study.notes import ILLUSTRATIVE, is_demo, listed
from hsd.study.verdicts import LEVEL, Side, difference


def summary(
    results: pd.DataFrame,
    fidelity: pd.DataFrame | None = None,
    follow_up: pd.DataFrame | None = None,
) -> HTML:
    found = sentences(results, fidelity, follow_up)
    items = "".join(f"<li>{html.escape(own)}</li>" for own in found)
    return HTML(f'<ul class="mathjax_ignore tex2jax_ignore">{items}</ul>')


def sentences(
    results: pd.DataFrame,
    fidelity: pd.DataFrame | None = None,
    follow_up: pd.DataFrame | None = None,
) -> Iterator[str]:
    if results["edition"].map(is_demo).any():
        yield ILLUSTRATIVE
    plain = results[results["variant"] == ""]
    if len(few_shot := plain[plain["k"].fillna(0) > 0]):
        yield f"With few examples, {_leader(few_shot, 'pairs of corpus and K')}"
        yield from _beside_the_paper(tables.standings(few_shot))
        verdicts = claims.verdicts(results, fidelity=fidelity, follow_up=follow_up)
        yield f"Define Your Terms: {_tally(verdicts)}"
    if len(folds := plain[plain["protocol"] == "cross_validation"]):
        standings = tables.standings(folds)
        best = standings.loc[standings.groupby("corpus", sort=False)["mean"].idxmax()]
        scores = (f"{row.mean:.3f} on {row.corpus} ({row.name})" for row in best.itertuples())
        leader = _leader(folds, "corpora")
        yield f"In cross-validation, {leader} The best means are {listed(scores)}."
        yield f"The benchmarking system: {_tally(benchmark_claims.verdicts(results, follow_up))}"


def _leader(results: pd.DataFrame, places: str) -> str:
    """The method that most often has the best mean, and how often that lead is significant."""
    if results["method"].nunique() == 1:
        return f"only {results['method'].iloc[0]} has run."
    wins, tested, clear = Counter[str](), Counter[str](), Counter[str]()
    for (_, k), own in results.groupby(["corpus", "k"], dropna=False):
        ranked = own.groupby("method")["f1_macro"].mean().nlargest(2).index
        best, *second = (Side(name, [] if pd.isna(k) else [k]) for name in ranked)
        test = difference((best, second[0]), own) if second else None
        wins[best.method] += 1
        if test and test.pairs > 1:
            tested[best.method] += 1
            clear[best.method] += test.difference > 0 and test.p_value < LEVEL
    name, count = max(wins.items(), key=lambda own: (own[1], clear[own[0]]))
    return (
        f"{name} has the best mean macro F1 of {results['method'].nunique()} methods for {count} of"
        f" {wins.total()} {places}. Its lead over the runner-up is significant for {clear[name]}"
        f" of the {tested[name]} that have enough runs for a test."
    )


def _beside_the_paper(standings: pd.DataFrame) -> Iterator[str]:
    """Only where the paper has our test rows, and at the largest K that both have."""
    theirs = published.best_few_shot().query("differs == ''")
    both = standings.merge(theirs, on=["corpus", "k"]).sort_values(["k", "mean"])
    for corpus, own in both.groupby("corpus"):
        best = own.iloc[-1]
        sentence = (
            f"On {corpus}, where the paper has the same test rows, our best at K = {best['k']}"
            f" is {best['mean']:.3f} ({best['name']}), and the paper's best is"
            f" {best['f1_macro']:.3f} ({best['method']})."
        )
        same = own[(own["k"] == best["k"]) & (own["name"] == best["method"])]
        ours = f" Our run of {best['method']} scores {same['mean'].max():.3f}." if len(same) else ""
        yield sentence + ours


def _tally(verdicts: pd.DataFrame) -> str:
    counts = verdicts["verdict"].str.partition(",")[0].value_counts()
    parts = (f"“{verdict}” for {count}" for verdict, count in counts.items())
    return f"of {len(verdicts)} claims, the verdict in this setting is {listed(parts)}."
