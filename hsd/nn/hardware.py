"""Where and in what precision the networks run."""

import ctypes
import os
import platform
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from typing import Any

import torch

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGEST_MMAP_THRESHOLD = 32 * 2**20

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_keepers: list[None] = []  # an entry for each open block, since blocks nest


@contextmanager
def keeping_freed_memory() -> Iterator[None]:
    """Inside the block glibc keeps up to 2 GB, where it would hand back each step's activations.

    Afterwards its thresholds are those that it reaches by itself once large blocks are freed.
    """
    _keepers.append(None)
    if _GLIBC:
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, _LARGEST_MMAP_THRESHOLD)
        _GLIBC.mallopt(_M_TRIM_THRESHOLD, 2**31 - 1)
    try:
        yield
    finally:
        _keepers.pop()
        if _GLIBC and not _keepers:
            _GLIBC.mallopt(_M_TRIM_THRESHOLD, 2 * _LARGEST_MMAP_THRESHOLD)


def release_memory() -> None:
    """Hand back the gaps in glibc's heap, which would otherwise grow with each large chunk."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)


def a_thread_each(work: Callable[[Any], torch.Tensor], jobs: Sequence[Any]) -> list[torch.Tensor]:
    """Small jobs go faster side by side than with every operation split among the threads."""
    threads = torch.get_num_threads()
    if not 1 < threads <= len(jobs):
        return [work(job) for job in jobs]
    try:
        with ThreadPoolExecutor(threads, initializer=torch.set_num_threads, initargs=(1,)) as pool:
            return list(pool.map(work, jobs))
    finally:
        torch.set_num_threads(threads)  # or threads that start later would get only one


@cache
def device() -> torch.device:
    """`HSD_DEVICE` if set, else CUDA or MPS when present, else the processor."""
    found = torch.accelerator.current_accelerator(check_available=True)
    return torch.device(os.environ.get("HSD_DEVICE") or found or "cpu")


@cache
def precision() -> torch.dtype:
    """bf16 where the hardware has it and `HSD_FP32` is unset. Emulated bf16 is slower than fp32."""
    if device().type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = device().type == "cpu" and torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if native and not os.environ.get("HSD_FP32") else torch.float32


def mixed_precision() -> torch.autocast:
    return torch.autocast(device().type, torch.bfloat16, enabled=precision() == torch.bfloat16)


def describe() -> str:
    """What scores depend on besides their settings, such as `cpu bfloat16 2 threads`."""
    threads = f" {torch.get_num_threads()} threads" if device().type == "cpu" else ""
    return f"{device().type} {str(precision()).removeprefix('torch.')}{threads}"


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    """Seed torch inside the block, and leave the caller's random state as it was."""
    if device().type == "cpu":
        with torch.random.fork_rng(devices=[]):
            torch.default_generator.manual_seed(seed)
            yield
    else:
        with torch.random.fork_rng(devices=[device().index or 0], device_type=device().type):
            torch.manual_seed(seed)
            yield
