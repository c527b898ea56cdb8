"""The distilled model beside its teacher and model2vec's classifier, given the same labels."""

import pandas as pd
import typer
from harness import measure, record

import hsd
from hsd import samplers
from hsd.models.definitions.readers import ENGLISH

MORE = [
    "davidson",
    "olid",
    "hateval",
    "trac",
    "edos",
    "stormfront",
    "sbic",
    "dynahate_binary",
    "goemotions",
    "measuring_hate",
]


def main(
    corpus: str = "hatexplain", labels: int = 1000, pool: int = 8000, texts: int = 200_000
) -> None:
    loaded = hsd.load_corpus(corpus)
    train, test = loaded.frame("train").sample(frac=1, random_state=0)[:pool], loaded.frame("test")
    known = train["label"].iloc[samplers.stratified_subset(train["label"], labels, seed=0)]
    few = {
        "texts": list(train["text"][known.index]),
        "labels": list(known),
        "test": list(test["text"]),
    }
    whole = few | {"texts": list(train["text"]), "labels": [known.get(row) for row in train.index]}
    ours = {"method": "DefinitionClassifier", "settings": {"definitions": loaded.definitions}}
    contenders = {
        "hsd": ("ours", whole | ours),
        "hsd --fast": ("ours", whole | ours | {"fast": True}),
        "model2vec": ("static", few | {"encoder": ENGLISH.encoder}),
    }
    # The fast ones go on past the test rows, to many more texts, all different.
    many = pd.concat([test["text"], *(hsd.load_corpus(name).frame()["text"] for name in MORE)])
    many = [*test["text"], *many.drop_duplicates()[test["text"].nunique() : texts]]
    rows = []
    for name, (script, job) in contenders.items():
        job = job if name == "hsd" else job | {"test": many}
        found = measure(script, job, list(test["label"]))
        speed = {
            "texts": len(job["test"]),
            "per_second": len(job["test"]) / found["predict_seconds"],
        }
        rows.append({"contender": name, "corpus": corpus} | speed | found)
    record("fast_model", rows)


if __name__ == "__main__":
    typer.run(main)
