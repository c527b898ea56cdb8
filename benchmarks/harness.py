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

from hsd import metrics

HERE = Path(__file__).parent
PEER_PYTHON = HERE.parent / ".venv-peers" / "bin" / "python"


def measure(contender: str, job: dict[str, Any], gold: list[str]) -> dict[str, float]:
    """Run `contenders/<contender>.py` on the job. Peers run in their own environment."""
    python = sys.executable if contender == "ours" else PEER_PYTHON
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "job.json").write_text(json.dumps(job))
        subprocess.run(
            [python, HERE.resolve() / "contenders" / f"{contender}.py"],
            cwd=folder,
            env=os.environ | {"HSD_CACHE": folder},
            stdout=sys.stderr,
            check=True,
        )
        found = json.loads(Path(folder, "result.json").read_text())
    predicted = found.pop("predicted")
    low, high = metrics.bootstrap_interval(gold, predicted, seed=0)
    f1 = metrics.scores(gold, predicted)["f1_macro"]
    return found | {"f1_macro": f1, "f1_low": low, "f1_high": high}


def record(name: str, rows: list[dict[str, Any]]) -> None:
    """Write a benchmark's table. Rows of corpora that were not measured again are kept."""
    path = HERE / "results" / f"{name}.csv"
    table = pd.DataFrame(rows).assign(threads=torch.get_num_threads()).round(3)
    print(table.to_string(index=False))
    if path.exists() and "corpus" in table:
        old = pd.read_csv(path)
        table = pd.concat([old[~old["corpus"].isin(table["corpus"])], table])
    path.parent.mkdir(exist_ok=True)
    table.to_csv(path, index=False)
