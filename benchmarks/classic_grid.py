"""The SVM's grid search beside GridSearchCV on the plain pipeline: one grid, folds and solver."""

import typer
from harness import measure, record

import hsd
from hsd import samplers
from hsd.data.cleaning import clean, duplicate_key
from hsd.models.benchmark.classic.ngrams import WORD

GRID = {"C": [0.03, 0.1, 0.3], "tf": ["raw", "log"], "idf": ["none", "idf"]}


def main(corpus: str = "fox") -> None:
    train, test = (hsd.load_corpus(corpus).frame(split) for split in ("train", "test"))
    texts, labels = clean(train["text"], "long_text"), list(train["label"])
    cuts = samplers.folds(labels, [duplicate_key(text) for text in texts], 3, seed=0)
    job = {"texts": texts, "labels": labels, "test": clean(test["text"], "long_text")}
    job |= {"method": "svm", "settings": {"grid": GRID}, "word": WORD.pattern}
    job |= {"folds": [[side.tolist() for side in cut] for cut in cuts]}
    rows = [
        {"contender": name, "corpus": corpus} | measure(script, job, list(test["label"]))
        for name, script in {"hsd": "ours", "GridSearchCV": "grid_search"}.items()
    ]
    record("classic_grid", rows)


if __name__ == "__main__":
    typer.run(main)
