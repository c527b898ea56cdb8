"""The token-embedding BiLSTM beside fully fine-tuned RoBERTa, per epoch and from end to end."""

import typer
from harness import measure, record

import hsd
from hsd import samplers
from hsd.data.cleaning import clean

EPOCHS = {"roberta_tokens_bilstm": 8, "roberta_finetuned": 2}


def main(corpus: str = "davidson", rows: int = 1200) -> None:
    train, test = (hsd.load_corpus(corpus).frame(split) for split in ("train", "test"))
    train, test = (
        f.iloc[samplers.balanced_subset(f["label"], n, 0)] for f, n in [(train, rows), (test, 600)]
    )
    job = {
        "texts": clean(train["text"], "tweet"),
        "labels": list(train["label"]),
        "test": clean(test["text"], "tweet"),
    }
    found = []
    for method, epochs in EPOCHS.items():
        every_row = {"validation_share": 0} if "bilstm" in method else {}
        setup, whole = (
            measure(
                "ours",
                job | {"method": method, "settings": every_row | {"epochs": n}},
                list(test["label"]),
            )
            for n in (0, epochs)
        )
        per_epoch = (whole["fit_seconds"] - setup["fit_seconds"]) / epochs
        found.append(
            {"contender": method, "corpus": corpus, "epochs": epochs, "epoch_seconds": per_epoch}
            | whole
        )
    record("token_embeddings", found)


if __name__ == "__main__":
    typer.run(main)
