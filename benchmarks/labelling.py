"""Simulated labelling at a corpus's natural class shares: chosen texts against random ones."""

import math

import numpy as np
import pandas as pd
import typer
from harness import record

import hsd
from hsd import metrics
from hsd.analyst.choosing import Chooser

CHOSEN, RANDOM = (100, 150, 250), (100, 250, 500)
RANDOM_EVERY = 5
REFIT_EVERY = 10  # to save time. The widget refits after every answer.


def asked(chooser: Chooser, truth: dict[str, str]) -> list[str]:
    """The texts that the widget would ask about, in order."""
    labels: dict[str, str] = {}
    while len(labels) < max(CHOSEN):
        if len(labels) % REFIT_EVERY == 0:
            chooser.learn(labels)
        if len(labels) % RANDOM_EVERY == 0:
            text = next(text for text in chooser.candidates if text not in labels)
        else:
            text = chooser.choose(labels, lambda *_: True)
        labels[text] = truth[text]
    return list(labels)


def main(corpora: str = "davidson,stormfront", seeds: int = 8, texts: int = 4200) -> None:
    """Of so many random `texts`, two thirds are there to be labelled, and the rest are the test."""
    rows = []
    for name in corpora.split(","):
        corpus = hsd.load_corpus(name)
        frame = corpus.frame("train").sample(texts, random_state=0).drop_duplicates("text")
        pool, test = frame[: len(frame) * 2 // 3], frame[len(frame) * 2 // 3 :]
        truth = dict(zip(pool["text"], pool["label"], strict=True))
        model = hsd.DefinitionClassifier(corpus.definitions).for_texts(pool["text"])
        unseen, readings = model.read(test["text"]), {}
        model.read(pool["text"])  # at once, which is faster than in the widget's small parts
        for seed in range(seeds):
            order = np.random.default_rng(seed).permutation(np.array(list(truth), object)).tolist()
            chooser = Chooser(model, order)
            chooser.readings = readings
            chooser.read(math.inf, wait=True)
            plans = {"chosen": (asked(chooser, truth), CHOSEN), "random": (order, RANDOM)}
            for strategy, (plan, budgets) in plans.items():
                for labels in budgets:
                    fitted = chooser.fitted({text: truth[text] for text in plan[:labels]})
                    predicted = fitted.decide(fitted.predict_reading(unseen))
                    named = {"corpus": name, "strategy": strategy, "labels": labels}
                    rows.append(named | metrics.scores(test["label"], predicted))
    table = metrics.summarize(pd.DataFrame(rows), ["corpus", "strategy", "labels"])
    record("labelling", table.rename(columns={"mean": "f1_macro"}).to_dict("records"))


if __name__ == "__main__":
    typer.run(main)
