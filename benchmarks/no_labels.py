"""DefinitionClassifier beside zero-shot bart-large-mnli, on a sample of each test split."""

import typer
from harness import measure, record

from hsd.study import Study


def main(corpora: str = "toxigen,hatexplain,implicit_hate", test_rows: int = 100) -> None:
    study = Study("laptop", corpora=corpora, test_size=test_rows)
    for corpus in study.corpora:
        test, meanings = study.few_shot_plan.test[corpus.name].frame, corpus.definitions
        job = {"texts": [], "labels": [], "test": list(test["text"])}
        ours = {"method": "DefinitionClassifier", "settings": {"definitions": meanings}}
        names = {"candidates": list(meanings)}
        contenders = {"hsd": ("ours", ours), "bart-large-mnli": ("entailment", names)}
        rows = [
            {"contender": name, "corpus": corpus.name, "test_rows": len(test)}
            | measure(script, job | more, list(test["label"]))
            for name, (script, more) in contenders.items()
        ]
        record("no_labels", rows)


if __name__ == "__main__":
    typer.run(main)
