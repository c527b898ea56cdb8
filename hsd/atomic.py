"""Files that appear whole or not at all."""

import os
import shutil
import subprocess
import sys
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from hsd.errors import HsdError

# Its input ends when its parent does, even by SIGKILL, which no handler in the parent can catch.
JANITOR = "import shutil, sys; sys.stdin.read(); shutil.rmtree(sys.argv[1], True)"


@contextmanager
def atomic(path: Path, folder: Path | None = None) -> Iterator[Path]:
    """Yield a scratch file, in `folder` or beside `path`, that becomes `path` if the block ends."""
    path = path.resolve()  # a link stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = (folder or path.parent) / f".{path.name[:50]}.{uuid.uuid4().hex[:8]}.partial"
    try:
        if path.exists():
            scratch.touch(0o600)  # the file that it replaces may be private
        yield scratch
        _copy_access(path, scratch)
        scratch.replace(path)
    except OSError as error:
        if error.errno and not error.filename:  # a full disk does not say which
            error.filename = str(path)
        raise
    finally:
        scratch.unlink(missing_ok=True)


@contextmanager
def traceless(path: Path) -> Iterator[Path]:
    """`atomic` for users' text. The scratch file has a private folder that no kill leaves behind.

    A second process removes the folder. If both die, as in a power cut, the next write there does.
    """
    from filelock import FileLock

    parent = path.resolve().parent
    parent.mkdir(parents=True, exist_ok=True)
    for left in parent.glob(".hsd-*.partial/in-use"):
        with suppress(OSError), FileLock(left.with_name("lock"), timeout=0):
            shutil.rmtree(left.parent, ignore_errors=True)
    folder = Path(tempfile.mkdtemp(".partial", ".hsd-", parent))
    janitor = [sys.executable, "-I", "-S", "-c", JANITOR, str(folder)]
    child = subprocess.Popen(janitor, stdin=subprocess.PIPE, start_new_session=True)
    try:
        with FileLock(folder / "lock"):
            (folder / "in-use").touch()
            with atomic(path, folder) as scratch:
                yield scratch
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        child.kill()
        child.communicate()


def check_writable(path: Path) -> None:
    """Refuse now a file that could not be written after the work. Nothing is left on disk."""
    if path.is_dir():
        raise HsdError(f"{path} is a folder. Name a file in it.")
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise HsdError(f"Cannot write {path}: it is read-only, or is not an ordinary file.")
    nearest = next(folder for folder in path.resolve().parents if folder.exists())
    try:
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise HsdError(f"Cannot write {path} in {nearest}: {error.strerror}.") from None


def _copy_access(old: Path, new: Path) -> None:
    with suppress(OSError, AttributeError):  # Windows has no chown, and only root may give away
        os.chown(new, -1, old.stat().st_gid)
        os.chown(new, old.stat().st_uid, -1)
    with suppress(OSError):  # there is no old file, or the disk has no modes
        shutil.copymode(old, new)
