"""Simulated labelling at a corpus's natural class shares: chosen texts against random ones."""

import numpy as np
import pandas as pd
import typer
from harness import record

import hsd
from hsd import metrics
from hsd.analyst.choosing import Chooser
from hsd.study import Study
from hsd.study.pretraining import Leakage

CHOSEN, RANDOM = (100, 150, 250), (100, 250, 500)
REFIT_EVERY = 10  # to save time. The widget refits after every answer.


def main(corpora: str = "davidson,stormfront", seeds: int = 10, pool: int = 8000) -> None:
    study = Study("laptop", corpora=corpora, out="outputs/scratch")
    leakage, rows = Leakage(study.corpora, unlabelled_too=True), []
    for corpus in study.corpora:
        model = hsd.DefinitionClassifier(corpus.definitions)
        if sibling := leakage.guard("DefinitionClassifier", model, corpus):
            model = sibling.apply(model, study.store)
        train, test = (
            corpus.frame("train").sample(frac=1, random_state=0)[:pool],
            corpus.frame("test"),
        )
        texts, unseen = (model.read(list(part["text"])) for part in (train, test))
        truth = np.searchsorted(model.classes_, train["label"])
        for seed in range(seeds):
            chooser, answers = Chooser(model, texts, seed), {}
            while len(answers) < max(CHOSEN):
                row = chooser.next(answers)
                answers[row] = truth[row]
                if len(answers) % REFIT_EVERY == 0:
                    chooser.learn(answers)
            plans = {"chosen": (list(answers), CHOSEN), "random": (chooser.order, RANDOM)}
            for strategy, (order, budgets) in plans.items():
                for labels in budgets:
                    fitted = chooser.fit(chooser.model, {row: truth[row] for row in order[:labels]})
                    predicted = fitted.decide(fitted.head_.probabilities(unseen).numpy())
                    named = {"corpus": corpus.name, "strategy": strategy, "labels": labels}
                    rows.append(named | metrics.scores(test["label"], predicted))
    table = metrics.summarize(pd.DataFrame(rows), ["corpus", "strategy", "labels"])
    record("labelling", table.rename(columns={"mean": "f1_macro"}).to_dict("records"))


if __name__ == "__main__":
    typer.run(main)
