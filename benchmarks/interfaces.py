"""The analyst's calls and commands on some rows and on ten times as many, and two large jobs."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import chdir
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import typer
import yaml
from harness import record

import hsd
from hsd import project
from hsd.analyst import explaining
from hsd.analyst.choosing import Chooser

BIG_FILE = 1_000_000
# A process starts with its parent's peak memory, so a small one in between takes the measure.
PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


def command(line: str) -> float:
    """Run one of this environment's programs, and return its peak memory in GB."""
    program, *arguments = line.split()
    words = [sys.executable, "-c", PEAK, str(Path(sys.executable).with_name(program)), *arguments]
    return int(subprocess.check_output(words).split()[-1]) / 2**20


def timed(job: str, rows: int, work: Callable[[], Any]) -> dict[str, Any]:
    started = time.perf_counter()
    result = work()
    memory = result if isinstance(result, float) else None
    return {"job": job, "rows": rows, "seconds": time.perf_counter() - started, "peak_gb": memory}


def jobs(table: Any, definitions: dict[str, str]) -> dict[str, Callable[[], Any]]:
    """In this order, so that only the first job finds the texts not yet encoded."""
    texts, labels = table["text"], table["label"]
    model = hsd.DefinitionClassifier(definitions)
    notebook = f"{project.shipped('notebooks')}/own_data.ipynb out.ipynb"
    return {
        "predict, from an empty cache": lambda: model.predict(texts),
        "read_texts": lambda: hsd.read_texts("texts.csv"),
        "fit": lambda: model.fit(texts, labels),
        "predict": lambda: model.predict(texts),
        "nearest examples": lambda: explaining.nearest(model, "Go away", texts, labels.fillna("")),
        "Labelling": lambda: hsd.Labelling(table, definitions),
        "compare_methods": lambda: hsd.compare_methods(table, definitions=definitions),
        "hsd fit": partial(command, "hsd fit texts.csv --definitions mine.yaml --out model"),
        "hsd predict": partial(command, "hsd predict model texts.csv --out scored.xlsx"),
        "own_data notebook": partial(
            command, f"papermill {notebook} -p file texts.csv -p definitions mine.yaml"
        ),
    }


def main(corpus: str = "olid", rows: int = 300) -> None:
    """A tenth of the rows have labels."""
    loaded, found = hsd.load_corpus(corpus), []
    frame = loaded.frame().sample(11 * rows, random_state=0)[["text", "label"]]
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["HSD_CACHE"] = folder
        Path("mine.yaml").write_text(yaml.safe_dump(loaded.definitions))
        model = hsd.DefinitionClassifier(loaded.definitions)
        model.predict(["Loading the encoder is not timed."])
        for part in (frame[:rows], frame[rows:]):
            table = part.assign(label=part["label"].where(np.arange(len(part)) % 10 == 0))
            table.to_csv("texts.csv", index=False)
            found += [
                timed(n, len(table), work) for n, work in jobs(table, loaded.definitions).items()
            ]

        truth = dict(zip(part["text"], part["label"], strict=True))
        chooser = Chooser(model, list(truth))
        chooser.read(np.inf, wait=True)
        for count in (100, 500, 1000):
            update = partial(chooser.learn, dict(list(truth.items())[:count]), wait=True)
            found.append(timed(f"widget update at {count} labels", len(truth), update))

        command("hsd fit texts.csv --definitions mine.yaml --fast --out fast")
        loaded.frame()[["text"]].sample(BIG_FILE, replace=True, random_state=0).to_csv("big.csv")
        score = partial(command, "hsd predict fast big.csv --out scored.csv")
        found.append(timed("hsd predict, distilled", BIG_FILE, score))
    record("interfaces", found)


if __name__ == "__main__":
    typer.run(main)
