"""The claims of the benchmarking system, and the comparisons between cross-validation runs."""

import pandas as pd

from hsd.study.verdicts import Claim, Side, beats, difference, differences, judged

SHORT, LONG = ("hatexplain", "davidson", "waseem"), ("fox", "kurrek", "qian_reddit")
SIMPLER, SHARED = ("knn", "decision_tree"), "mtl_learned_roberta_tokens"
TOKENS, TUNED = "roberta_tokens_bilstm", "roberta_finetuned"  # over the same encoder
SHARING = {
    "transfer_roberta_tokens": "mtl_learned_control",
    "mtl_last_layer_roberta_tokens": "mtl_learned_control",
    "mtl_hard_roberta_tokens": "mtl_hard_control",
    "mtl_fixed_roberta_tokens": "mtl_learned_control",
    "mtl_learned_roberta_tokens": "mtl_learned_control",
}
CLAIMS = [
    Claim(
        "3.6.1",
        "The SVM and the random forest beat the other classic models.",
        [*beats("svm", SIMPLER), *beats("random_forest", SIMPLER)],
    ),
    Claim(
        "3.6.2",
        "Convolutional networks beat the classic models.",
        beats("cnn_gru_skipgram", ["svm"]),
    ),
    Claim("3.6.2", "GloVe beats skip-gram vectors.", beats("cnn_gru_glove", ["cnn_gru_skipgram"])),
    Claim(
        "3.6.2",
        "CNN-GRU beats the wide and the deep CNN.",
        beats("cnn_gru_skipgram", ["cnn_skipgram", "deep_cnn_skipgram"]),
    ),
    Claim(
        "3.6.3",
        "The BiLSTM beats plain recurrent networks.",
        beats("bilstm_skipgram", ["rnn_skipgram", "birnn_skipgram"]),
    ),
    Claim("3.6.11", "RoBERTa beats BERT.", beats(TUNED, ["bert_finetuned"])),
    Claim(
        "4",
        "A fine-tuned transformer beats token embeddings.",
        beats(TUNED, [TOKENS]),
    ),
    Claim(
        "5",
        "Token embeddings come within 0.03 of the fine-tuned transformer.",
        beats(TOKENS, [TUNED]),
        margin=0.03,
    ),
    Claim(
        "5",
        "Token embeddings train in less time.",
        [(Side(TUNED, score="fit_seconds"), Side(TOKENS, score="fit_seconds"))],
    ),
    Claim(
        "5",
        "Token embeddings predict in less time.",
        [(Side(TUNED, score="predict_seconds"), Side(TOKENS, score="predict_seconds"))],
    ),
    Claim(
        "5", "Auxiliary tweets help on short texts.", beats(SHARED, ["mtl_learned_control"]), SHORT
    ),
    Claim(
        "5",
        "Auxiliary tweets give no gain (under 0.01) on long texts.",
        beats("mtl_learned_control", [SHARED]),
        LONG,
        margin=0.01,
    ),
]


def verdicts(results: pd.DataFrame, follow_up: pd.DataFrame | None = None) -> pd.DataFrame:
    """A row per claim, with each test corrected for the training rows that folds share."""
    return judged(CLAIMS, results[results["protocol"] == "cross_validation"], follow_up=follow_up)


def sharing(results: pd.DataFrame) -> pd.DataFrame:
    """Per corpus, each kind of sharing less its control."""
    tests = {
        (corpus, method): difference((Side(method), Side(control)), own)
        for corpus, own in results.groupby("corpus", sort=False)
        for method, control in SHARING.items()
    }
    return differences(tests, ["corpus", "method"])


def effects(results: pd.DataFrame) -> pd.DataFrame:
    """Per method and corpus, each variant less the method as it is."""
    tests = {
        (method, corpus, variant): difference((Side(method, variant=variant), Side(method)), own)
        for (method, corpus), own in results.groupby(["method", "corpus"], sort=False)
        for variant in own["variant"].unique()
        if variant
    }
    return differences(tests, ["method", "corpus", "variant"])
