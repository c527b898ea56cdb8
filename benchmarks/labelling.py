"""Simulated labelling at a corpus's natural class shares: chosen texts against random ones.

`waits` times the widget instead.
"""

import math
import os
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
import typer
from harness import record

import hsd
from hsd import metrics
from hsd.analyst import label_file
from hsd.analyst.choosing import Chooser
from hsd.analyst.widget import LabellingWidget
from hsd.models import checkpoints

CHOSEN, RANDOM = (100, 150, 250), (100, 250, 500)
RANDOM_EVERY = 5
REFIT_EVERY = 10  # to save time. The widget refits after every answer.


def asked(chooser: Chooser, truth: dict[str, str]) -> list[str]:
    """The texts that the widget would ask about, in order."""
    labels: dict[str, str] = {}
    while len(labels) < max(CHOSEN):
        if len(labels) % REFIT_EVERY == 0:
            chooser.learn(labels, wait=True)
        if len(labels) % RANDOM_EVERY == 0:
            text = next(text for text in chooser.candidates if text not in labels)
        else:
            text = chooser.choose(labels, lambda *_: True)
        labels[text] = truth[text]
    return list(labels)


def gains(corpora: str = "davidson,stormfront", seeds: int = 8, texts: int = 4200) -> None:
    """Of so many random `texts`, two thirds are there to be labelled, and the rest are the test."""
    rows = []
    for name in corpora.split(","):
        corpus = hsd.load_corpus(name)
        frame = corpus.frame("train").sample(texts, random_state=0).drop_duplicates("text")
        pool, test = frame[: len(frame) * 2 // 3], frame[len(frame) * 2 // 3 :]
        truth = dict(zip(pool["text"], pool["label"], strict=True))
        model = hsd.DefinitionClassifier(corpus.definitions).for_texts(pool["text"])
        assert name not in checkpoints.sources(model.checkpoint_file).index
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


def waits(rows: int = 1_000_000, answers: int = 20) -> None:
    """Seconds to the first question about a large CSV file, with an empty cache, and per update."""
    tweets, found = hsd.load_corpus("davidson").frame("train")["text"], []
    texts = tweets.sample(rows, replace=True, random_state=0) + [f" {n}" for n in range(rows)]
    rules = Path(__file__).parents[1] / "examples" / "comments.yaml"
    names = list(hsd.read_definitions(rules))
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HSD_CACHE"] = folder
        texts.to_csv(source := Path(folder, "texts.csv"), index=False, header=["text"])
        started = time.perf_counter()
        labelling = hsd.Labelling(source, rules, Path(folder, "labels.jsonl"), multi_label=True)
        widget = LabellingWidget(labelling)
        found.append({"wait": "first question", "longest": time.perf_counter() - started})

        while labelling.read_on() and len(labelling._chooser.margins) < 1500:
            time.sleep(0.2)
        for earlier in (0, 1000):
            for number, text in enumerate(labelling.texts[:earlier]):
                label_file.append(labelling.path, text, "label", names[number % 9 :][:1])
            seconds = []
            for number in range(answers):
                click = {"action": "label", "places": [number % 3], "turn": widget.turn}
                started = time.perf_counter()
                widget._receive(widget, click, [])
                seconds.append(time.perf_counter() - started)
            named = {"wait": f"update after {earlier} answers"}
            found.append(named | {"median": np.median(seconds), "longest": max(seconds)})
        labelling._chooser.read(0, wait=True)
    record("labelling_waits", [row | {"rows": rows} for row in found])


def main(only: str = "") -> None:
    for part in (gains, waits):
        if only in ("", part.__name__):
            part()


if __name__ == "__main__":
    typer.run(main)
