"""The claims of the benchmarking system, each judged by paired tests over folds."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from hsd.metrics import Comparison, compare
from hsd.study.claims import Claim, judged

SHORT, LONG = ("hatexplain", "davidson", "waseem"), ("fox", "kurrek", "qian_reddit")


class Folds(NamedTuple):
    """A method's macro F1 per corpus, seed and fold, or the logarithm of one of its times."""

    method: str
    score: str = "f1_macro"

    def scores(self, results: pd.DataFrame) -> pd.Series:
        rows = results[(results["method"] == self.method) & (results["variant"] == "")]
        values = rows.set_index(["corpus", "seed", "fold"])[self.score]
        # Corpora differ in size, so it is the ratio of two times that they have in common.
        return values if self.score == "f1_macro" else np.log10(values.astype(float) + 1e-3)

    def test_share(self, results: pd.DataFrame) -> float:
        return fold_share(results)

    def __str__(self) -> str:
        return self.method if self.score == "f1_macro" else f"{self.method}'s log10 {self.score}"


def beats(methods: Sequence[str], others: Sequence[str]) -> list[tuple[Folds, Folds]]:
    return [(Folds(method), Folds(other)) for method in methods for other in others]


TOKENS, TUNED = "roberta_tokens_bilstm", "roberta_finetuned"  # over the same encoder
SHARING = {
    "transfer_roberta_tokens": "mtl_learned_control",
    "mtl_last_layer_roberta_tokens": "mtl_learned_control",
    "mtl_hard_roberta_tokens": "mtl_hard_control",
    "mtl_fixed_roberta_tokens": "mtl_learned_control",
    "mtl_learned_roberta_tokens": "mtl_learned_control",
}
_SHARED = beats(["mtl_learned_roberta_tokens"], ["mtl_learned_control"])
CLAIMS = [
    Claim(
        "3.6.1",
        "The SVM and the random forest beat the other classic models.",
        beats(["svm", "random_forest"], ["knn", "decision_tree"]),
    ),
    Claim(
        "3.6.2",
        "Convolutional networks beat the classic models.",
        beats(["cnn_gru_skipgram"], ["svm"]),
    ),
    Claim(
        "3.6.2", "GloVe beats skip-gram vectors.", beats(["cnn_gru_glove"], ["cnn_gru_skipgram"])
    ),
    Claim(
        "3.6.2",
        "CNN-GRU beats the wide and the deep CNN.",
        beats(["cnn_gru_skipgram"], ["cnn_skipgram", "deep_cnn_skipgram"]),
    ),
    Claim(
        "3.6.3",
        "The BiLSTM beats plain recurrent networks.",
        beats(["bilstm_skipgram"], ["rnn_skipgram", "birnn_skipgram"]),
    ),
    Claim("3.6.11", "RoBERTa beats BERT.", beats([TUNED], ["bert_finetuned"])),
    Claim(
        "4",
        "A fine-tuned transformer beats token embeddings.",
        beats([TUNED], [TOKENS]),
    ),
    Claim(
        "5",
        "Token embeddings come within 0.03 of the fine-tuned transformer.",
        beats([TOKENS], [TUNED]),
        margin=0.03,
    ),
    Claim(
        "5",
        "Token embeddings train in less time.",
        [(Folds(TUNED, "fit_seconds"), Folds(TOKENS, "fit_seconds"))],
    ),
    Claim(
        "5",
        "Token embeddings predict in less time.",
        [(Folds(TUNED, "predict_seconds"), Folds(TOKENS, "predict_seconds"))],
    ),
    Claim("5", "Auxiliary tweets help on short texts.", _SHARED, SHORT),
    Claim(
        "5",
        "Auxiliary tweets give no gain (under 0.01) on long texts.",
        [pair[::-1] for pair in _SHARED],
        LONG,
        margin=0.01,
    ),
]


def verdicts(results: pd.DataFrame) -> pd.DataFrame:
    """As `claims.verdicts`, with each test corrected for the training rows that folds share."""
    return judged(CLAIMS, results[results["protocol"] == "cross_validation"], set())


def fold_share(results: pd.DataFrame) -> float:
    """The share of a corpus's rows that one fold tests."""
    return float((results["test_rows"] / (results["test_rows"] + results["labels_used"])).mean())


def sharing(results: pd.DataFrame) -> pd.DataFrame:
    """Per corpus, each kind of sharing less its control."""
    return _differences(results[results["variant"] == ""], "method", SHARING)


def effects(results: pd.DataFrame) -> pd.DataFrame:
    """Per method and corpus, each variant less the method as it is."""
    variants = dict.fromkeys(results.loc[results["variant"] != "", "variant"], "")
    tables = {
        name: _differences(own, "variant", variants) for name, own in results.groupby("method")
    }
    found = {name: table for name, table in tables.items() if len(table)}
    return pd.concat(found, names=["method"]) if found else pd.DataFrame()


def _differences(results: pd.DataFrame, column: str, pairs: Mapping[str, str]) -> pd.DataFrame:
    tests = {
        (corpus, a): compare(own, a, b, column, test_share=fold_share(own))
        for corpus, own in results.groupby("corpus", sort=False)
        for a, b in pairs.items()
        if {a, b} <= set(own[column])
    }
    index = pd.MultiIndex.from_tuples(list(tests), names=["corpus", column])
    return pd.DataFrame(list(tests.values()), index, Comparison._fields)
