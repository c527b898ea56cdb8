import ctypes
import platform
import runpy
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import torch

from hsd.nn import hardware


def test_the_allocator_keeps_memory_only_inside_the_block(monkeypatch):
    calls = []
    glibc = SimpleNamespace(mallopt=lambda *setting: calls.append(setting))
    monkeypatch.setattr(ctypes, "CDLL", lambda name: glibc)
    monkeypatch.setattr(platform, "libc_ver", lambda: ("glibc", "2"))
    imported = runpy.run_path(hardware.__file__)
    assert calls == []

    keeping, trim = imported["keeping_freed_memory"], imported["_M_TRIM_THRESHOLD"]
    with keeping():
        with keeping():
            pass
        assert dict(calls)[trim] == 2**31 - 1
    assert dict(calls)[trim] == 64 * 2**20


def test_jobs_side_by_side_keep_their_order_and_the_number_of_threads():
    before = torch.get_num_threads()
    torch.set_num_threads(2)
    try:
        found = hardware.a_thread_each(lambda job: (job, torch.get_num_threads()), range(5))
        assert found == [(job, 1) for job in range(5)]
        with ThreadPoolExecutor(1) as later:
            assert torch.get_num_threads() == later.submit(torch.get_num_threads).result() == 2
    finally:
        torch.set_num_threads(before)
