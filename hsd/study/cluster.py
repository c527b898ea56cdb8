"""Spread runs over a Dask cluster. Workers compute, and only the caller writes to the store."""

import tempfile
import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from hsd.errors import HsdError, require_extra
from hsd.study.pretraining import Pretraining
from hsd.study.runs import Run
from hsd.study.store import Store

Records = dict[tuple[str, str], dict[str, Any]]  # by kind and key


def connect(address: str) -> Any:
    try:
        return require_extra("distributed", "cluster").Client(
            address, timeout=10, set_as_default=False
        )
    except OSError:
        raise HsdError(f"No Dask scheduler answers at {address}.") from None


def finish(runs: Sequence[Run], store: Store, address: str) -> Iterator[Run]:
    """Yield each run once it is stored. Dask gives a lost worker's runs to the others."""
    with connect(address) as client:
        samples: dict[str, Any] = {}
        pretrained: dict[str, Any] = {}
        waiting: dict[Any, Run] = {}
        for run in runs:
            sample = ready = None
            if run.pretraining:
                # Sent once, however many runs share it. As a task, it outlives any worker.
                if (name := run.pretraining.key) not in samples:
                    samples[name] = client.submit(_same, run.pretraining, key=f"rows-{name}")
                sample = samples[name]
                recipe = run.pretraining.history_key(run.model) or f"{id(run.checkpoints)}-{name}"
                if recipe not in pretrained:
                    pretrained[recipe] = client.submit(_pretrain, run.model, sample, pure=False)
                ready = pretrained[recipe]
            bare = replace(run, pretraining=None)
            waiting[client.submit(_execute, bare, sample, ready, key=f"run-{run.key}")] = run
        for future in require_extra("distributed", "cluster").as_completed(
            waiting, loop=client.loop
        ):
            record, others = future.result()
            for (kind, key), other in others.items():
                store.put(kind, key, other)
            store.put("scores", waiting[future].key, record)
            yield waiting[future]


def _same(sample: Pretraining) -> Pretraining:
    return sample


def _pretrain(model: Any, sample: Pretraining) -> dict[str, Path]:
    """Leaves the checkpoint in `HSD_CACHE`, where the runs that wait for this will find it."""
    made: dict[str, Path] = {}
    with _ONE_AT_A_TIME:
        sample.pretrain(model, made)
    return made


def _execute(
    run: Run, sample: Pretraining | None, made: dict[str, Path] | None
) -> tuple[dict[str, Any], Records]:
    with _ONE_AT_A_TIME, tempfile.TemporaryDirectory() as folder:
        scratch, whole = (
            Store(Path(folder)),
            replace(run, pretraining=sample, checkpoints=made or {}),
        )
        return whole.execute(scratch), scratch.records()


_ONE_AT_A_TIME = threading.Lock()  # a worker's threads would share torch's random state
