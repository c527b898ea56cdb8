"""What every contender does: read its job, time fitting and predicting, and write the result."""

import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

JOB = json.loads(Path("job.json").read_text())


def report(fit: Callable[[], Any], predict: Callable[[Any], list[str]]) -> None:
    """Fitting includes reading the model from disk and tokenizing, but not Python's imports."""
    started = time.perf_counter()
    model = fit()
    fitted = time.perf_counter()
    predicted = predict(model)
    seconds = {"fit_seconds": fitted - started, "predict_seconds": time.perf_counter() - fitted}
    Path("result.json").write_text(json.dumps(seconds | {"predicted": predicted}))
