"""Which corpora are here, and fetching those that anyone may download."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from hsd import __version__
from hsd.atomic import atomic
from hsd.data.catalogue import Download, Edition, Entry, lookup
from hsd.data.folders import open_edition, open_files, roots, writable_root
from hsd.errors import HsdError
from hsd.progress import Bar

TIMEOUT_SECONDS = 30.0  # of silence from the server, not for the whole file
HEADERS = {"User-Agent": f"hsd/{__version__}"}  # Zenodo refuses the name that requests gives


@dataclass(frozen=True)
class Status:
    state: Literal["present", "downloadable", "missing"]
    advice: str
    edition: str | None = None  # the one that is here, or that a download would give


def status(name: str) -> Status:
    """Whether a corpus is here, and if not, how to get it. Uses no network."""
    entry = lookup(name)
    with open_edition(entry) as found:
        if found:
            return Status("present", f"Ready ({found[0].name}).", found[0].name)
    if edition := _downloadable(entry):
        folder = writable_root() / edition.folder
        return Status("downloadable", f"Downloads on first use into {folder}.", edition.name)
    return Status("missing", f"{entry.advice} in {writable_root() / name}.")


def require(names: str | Iterable[str]) -> None:
    """Make sure that every named corpus is here, downloading those that can be downloaded.

    If any must be fetched by hand, one error names them all, and nothing is downloaded.
    """
    states = {name: status(name) for name in ([names] if isinstance(names, str) else names)}
    missing = [f"{name}: {now.advice}" for name, now in states.items() if now.state == "missing"]
    if missing:
        noun = "corpus" if len(missing) == 1 else "corpora"
        raise HsdError(f"Missing {noun}. " + " ".join(missing))
    for name, now in states.items():
        if now.state == "downloadable" and (edition := _downloadable(lookup(name))):
            with open_files(root / edition.folder for root in roots()) as files:
                wanted = [item for item in edition.downloads if item.file not in files]
            for download in wanted:
                fetch(download, writable_root() / edition.folder)
            if status(name).state != "present":
                raise HsdError(f"The download of {name} lacks its files: {list(edition.files)}.")


def fetch(download: Download, folder: Path) -> Path:
    """Download one file. It appears under its name only when it is whole and checked."""
    import pooch  # slow to import, and `hsd data` does not need it

    path = folder / download.file
    by_hand = f"Try again, or save it by hand as {path}."
    bar = Bar(desc=f"Downloading {path.name}", total=1, unit="B", unit_scale=True)
    try:
        with bar, atomic(path) as scratch:
            downloader = pooch.HTTPDownloader(
                progressbar=bar, timeout=TIMEOUT_SECONDS, chunk_size=2**16, headers=HEADERS
            )
            downloader(download.url, os.fspath(scratch), None)
            if download.sha256 and pooch.file_hash(os.fspath(scratch)) != download.sha256:
                raise HsdError(f"{download.url} does not have the expected checksum. {by_hand}")
    except OSError as error:  # every error of the requests library is one
        raise HsdError(f"Could not download {download.url}: {_cause(error)}. {by_hand}") from error
    return path


def _downloadable(entry: Entry) -> Edition | None:
    """The first edition that lacks nothing but its downloads."""
    for edition in entry.editions:
        if edition.downloads:
            from_user = {name for name, part in edition.files.items() if part == "texts"}
            with open_files(root / edition.folder for root in roots()) as files:
                if from_user <= files.keys():
                    return edition
    return None


def _cause(error: OSError) -> str:
    """A few words in place of the nested messages that requests gives."""
    import requests

    if isinstance(error, requests.HTTPError) and error.response is not None:
        return f"the server answered {error.response.status_code}"
    if isinstance(error, requests.Timeout) or "timed out" in str(error):
        return f"nothing came for {TIMEOUT_SECONDS:g} seconds"
    if isinstance(error, requests.exceptions.ChunkedEncodingError):
        return "the transfer was cut short"
    if isinstance(error, requests.exceptions.SSLError):
        return "the server's certificate was not accepted"
    if isinstance(error, requests.ConnectionError):
        return "no connection"
    return str(error)
