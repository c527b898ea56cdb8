"""DefinitionClassifier beside SetFit, on the protocol's first draw of 16 examples per class."""

import typer
from harness import measure, record

from hsd.models.definitions.readers import ENGLISH
from hsd.study import Study


def main(corpora: str = "toxigen,hatexplain,implicit_hate", bf16: bool = False) -> None:
    study = Study("laptop", corpora=corpora)
    for corpus in study.corpora:
        train = study.few_shot_plan.draw(corpus, 16, seed=0).frame
        test = study.few_shot_plan.test[corpus.name].frame
        job = {
            "texts": list(train["text"]),
            "labels": list(train["label"]),
            "test": list(test["text"]),
        }
        ours = {"method": "DefinitionClassifier", "settings": {"definitions": corpus.definitions}}
        theirs = ("contrastive", {"encoder": ENGLISH.encoder, "bf16": bf16})
        contenders = {"hsd": ("ours", ours), "SetFit, bf16" if bf16 else "SetFit": theirs}
        rows = [
            {"contender": name, "corpus": corpus.name}
            | measure(script, job | more, list(test["label"]))
            for name, (script, more) in contenders.items()
        ]
        record("few_labels", rows)


if __name__ == "__main__":
    typer.run(main)
