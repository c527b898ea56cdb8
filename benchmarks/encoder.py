"""Fine-tuning and prediction beside transformers' Trainer: one model, one draw, all weights."""

import typer
from harness import measure, record

import hsd
from hsd import samplers
from hsd.data.cleaning import clean


def main(
    corpus: str = "davidson",
    encoder: str = "FacebookAI/roberta-base",
    k: int = 128,
    test_rows: int = 900,
) -> None:
    loaded = hsd.load_corpus(corpus)
    train, test = loaded.frame("train"), loaded.frame("test")
    train = train.iloc[samplers.k_shot(train["label"], k, seed=0)]
    test = test.iloc[samplers.balanced_subset(test["label"], test_rows, seed=0)]
    rate, epochs = 5e-5, 3  # Trainer's defaults. Both also clip gradients to a norm of 1.
    settings = {"encoder": encoder, "max_length": 128, "batch_size": 16}
    settings |= {"epochs": epochs, "learning_rate": rate}
    job = {
        "texts": clean(train["text"].tolist(), "define_your_terms"),
        "labels": train["label"].tolist(),
        "test": clean(test["text"].tolist(), "define_your_terms"),
        "settings": settings,
    }
    ours = settings | {"head_learning_rate": rate, "class_balance": 0}
    contenders = {
        "hsd": ("ours", {"method": "roberta_finetuned", "settings": ours}),
        "Trainer, defaults": ("trainer", {"tuned": False}),
        "Trainer, bf16 and length grouping": ("trainer", {"tuned": True}),
    }
    rows = []
    for name, (script, more) in contenders.items():
        found = measure(script, job | more, test["label"].tolist())
        speeds = {
            "trained_per_second": epochs * len(train) / found["fit_seconds"],
            "predicted_per_second": len(test) / found["predict_seconds"],
        }
        rows.append({"contender": name, "corpus": corpus, "encoder": encoder} | speeds | found)
    record("encoder", rows)


if __name__ == "__main__":
    typer.run(main)
