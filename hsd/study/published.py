"""The scores that the two papers report, under our method and corpus names."""

from pathlib import Path

import pandas as pd

FOLDER = Path(__file__).with_name("published_tables")
# Why a published few-shot score cannot be compared with ours. HateXplain has an official split.
DIFFERS = {"toxigen": "other rows", "implicit_hate": "another split", "covid": "another split"}


def few_shot() -> pd.DataFrame:
    """Tables 2 and 7 of Define Your Terms: method, corpus, k, f1_macro and its std over seeds.

    `differs` is empty where the paper has our test rows, and otherwise says what it has.
    """
    table = pd.read_csv(FOLDER / "few_shot.csv").rename(columns={"macro_f1": "f1_macro"})
    return table.assign(differs=table["corpus"].map(DIFFERS).fillna(""))


def best_few_shot() -> pd.DataFrame:
    """The best of the paper's thirteen methods for each corpus and K."""
    return few_shot().sort_values("f1_macro").groupby(["corpus", "k"]).tail(1)


def full_data() -> pd.DataFrame:
    """From its Table 3: the best F1 that each corpus's authors report, and their training rows.

    ToxiGen's authors report none, so the paper puts its own best run there.
    """
    return pd.DataFrame(
        {"train_size": [512, 16_118, 3_807, 16_000], "f1_max": [0.795, 0.687, 0.586, 0.832]},
        pd.Index(["toxigen", "hatexplain", "implicit_hate", "covid"], name="corpus"),
    )


def cross_validation() -> pd.DataFrame:
    """Tables 1 to 5 and A1 to A13 of the benchmarking system, a row per method and corpus."""
    return pd.read_csv(FOLDER / "cross_validation.csv")
