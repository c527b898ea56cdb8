"""Peak memory of one meta-training episode of 128 shots and six classes, on all of roberta-base."""

import os
import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

from harness import record

import hsd

# One inner step takes the memory of five.
METHODS: dict[str, dict[str, Any]] = {"JE_ProtoNet": {}, "ProtoMAML": {"inner_steps": 1}}


def episode(name: str) -> dict[str, Any]:
    corpus = hsd.load_corpus("implicit_hate")
    model = hsd.models.method_class(name)(meta_episodes=1, meta_shots=[128], **METHODS[name])
    started = time.perf_counter()
    with tempfile.TemporaryDirectory() as os.environ["HSD_CACHE"]:
        model.pretrain([corpus])
    peak_kilobytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return {
        "method": name,
        "peak_gb": peak_kilobytes / 1e6,
        "seconds": time.perf_counter() - started,
    }


if __name__ == "__main__":
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        record("episode_memory", list(pool.map(episode, METHODS)))
