import ctypes
import platform
import runpy
from types import SimpleNamespace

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
