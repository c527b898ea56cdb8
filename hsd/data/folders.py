"""Where corpora live on disk, and which edition of each is there."""

import os
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from hsd.cache import cache_dir
from hsd.data.catalogue import DEMO_FOLDER, Edition, Entry
from hsd.errors import HsdError

# File name -> a function that gives its bytes.
Files = dict[str, Callable[[], bytes]]

ARCHIVES = (".zip", ".tgz", ".tar.gz")
DAMAGE = (zipfile.BadZipFile, tarfile.TarError, zlib.error, EOFError, OSError)


def roots() -> list[Path]:
    """The folders that hold corpora: `HSD_DATA` if it is set, then the cache."""
    cache = cache_dir() / "corpora"
    setting = os.environ.get("HSD_DATA")
    if not setting:
        return [cache]
    folder = Path(setting).expanduser()
    if not folder.is_dir():
        message = f"HSD_DATA is {setting!r}, which is not a folder."
        if not folder.is_absolute():
            message += (
                f" It was looked for from {Path.cwd()}. Jupyter runs a notebook from the"
                " notebook's own folder, so give an absolute path."
            )
        raise HsdError(message)
    return [folder.resolve(), cache]


def writable_root() -> Path:
    """Where new files go: `HSD_DATA` unless it is unset or read-only, else the cache."""
    first, *others = roots()
    return others[0] if others and not os.access(first, os.W_OK) else first


@contextmanager
def open_files(folders: Iterable[Path]) -> Iterator[Files]:
    """Every file under the folders, by bare name, so that an archive works packed or unpacked."""
    files: Files = {}
    with ExitStack() as stack:
        for folder in folders:
            paths = sorted(folder.rglob("*"), key=lambda path: (len(path.parts), path))
            paths = [path for path in paths if path.is_file() and not path.name.startswith(".")]
            for path in paths:
                files.setdefault(path.name, path.read_bytes)
            for path in paths:
                if path.name.endswith(ARCHIVES):
                    files = _members(path, stack) | files
        yield files


@contextmanager
def open_edition(entry: Entry) -> Iterator[tuple[Edition, Files] | None]:
    """The best complete edition on disk and its files, or None."""
    if entry.embedded:
        with open_files([DEMO_FOLDER]) as files:
            yield entry.editions[0], files
        return
    known = roots()
    # What HSD_DATA holds by itself comes first, so that a download never changes a study's rows.
    for count in range(1, len(known) + 1):
        for edition in entry.editions:
            with open_files(root / edition.folder for root in known[:count]) as files:
                if edition.files.keys() <= files.keys():
                    yield edition, files
                    return
    yield None


def _members(path: Path, stack: ExitStack) -> Files:
    try:
        if path.suffix == ".zip":
            zipped = stack.enter_context(zipfile.ZipFile(path))
            readers = {name: partial(zipped.read, name) for name in zipped.namelist()}
        else:
            tarred = stack.enter_context(tarfile.open(path))  # noqa: SIM115
            readers = {item.name: partial(_untar, tarred, item) for item in tarred if item.isfile()}
    except DAMAGE as error:
        raise HsdError(f"{path} is damaged ({error}). Delete it and get it again.") from error
    return {name.rpartition("/")[2]: read for name, read in readers.items()}


def _untar(archive: tarfile.TarFile, item: tarfile.TarInfo) -> bytes:
    member = archive.extractfile(item)
    return member.read() if member else b""
