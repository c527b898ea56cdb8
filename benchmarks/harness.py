"""Time one contender in a new process with an empty cache, and record a benchmark's table."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import pandas as pd
import torch
from scipy.stats import binomtest

from hsd import metrics

HERE = Path(__file__).parent
PEER_PYTHON = HERE.parent / ".venv-peers" / "bin" / "python"


def run(contender: str, job: dict[str, Any], environment: dict[str, str] | None = None) -> Any:
    """Run `contenders/<contender>.py` on the job. Peers run in their own environment."""
    python = sys.executable if contender == "ours" else PEER_PYTHON
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "job.json").write_text(json.dumps(job))
        subprocess.run(
            [python, HERE.resolve() / "contenders" / f"{contender}.py"],
            cwd=folder,
            env=os.environ | {"HSD_CACHE": folder} | (environment or {}),
            stdout=sys.stderr,
            check=True,
        )
        return json.loads(Path(folder, "result.json").read_text())


def measure(contender: str, job: dict[str, Any], gold: list[str]) -> dict[str, float]:
    """`run`'s times, and the macro F1 of its predictions."""
    found = run(contender, job)
    predicted = found.pop("predicted")[: len(gold)]
    low, high = metrics.bootstrap_interval(gold, predicted, seed=0)
    f1 = metrics.scores(gold, predicted)["f1_macro"]
    return found | {"f1_macro": f1, "f1_low": low, "f1_high": high}


def rate(hits: Any) -> dict[str, float]:
    """The share of the cases that came about, with Wilson's 95% interval."""
    low, high = binomtest(int(sum(hits)), len(hits)).proportion_ci(method="wilson")
    return {"share": sum(hits) / len(hits), "low": low, "high": high, "cases": len(hits)}


def record(name: str, rows: list[dict[str, Any]]) -> None:
    """Write a benchmark's table. Rows of corpora that were not measured again are kept."""
    path = HERE / "results" / f"{name}.csv"
    table = pd.DataFrame(rows).round(3)
    table["threads"] = table.get("threads", torch.get_num_threads())
    print(table.to_string(index=False))
    if path.exists() and "corpus" in table:
        old = pd.read_csv(path)
        table = pd.concat([old[~old["corpus"].isin(table["corpus"])], table])
    path.parent.mkdir(exist_ok=True)
    table.to_csv(path, index=False)
