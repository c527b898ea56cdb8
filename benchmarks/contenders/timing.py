"""What every contender does: read its job, time each stage, and write the result."""

import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

JOB = json.loads(Path("job.json").read_text())


def report(
    fit: Callable[[Any], Any], predict: Callable[[Any], Any], load: Callable[[], Any] = lambda: None
) -> None:
    """Each stage gets what the one before returned. Python's imports are not timed."""
    seconds, value = {}, None
    for name, stage in {"load": lambda _: load(), "fit": fit, "predict": predict}.items():
        started = time.perf_counter()
        value = stage(value)
        seconds[f"{name}_seconds"] = time.perf_counter() - started
    Path("result.json").write_text(json.dumps(seconds | {"predicted": list(map(str, value))}))
