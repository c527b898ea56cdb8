"""What is known about each corpus without opening it. The facts are in `catalogue.yaml`."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import yaml

from hsd.errors import unknown

DEMO_FOLDER = Path(__file__).with_name("demo")
DEMO_ROLES = {
    "demo_tone": "training",
    "demo_hostility": "training",
    "demo_target": "training",
    "demo_tactics": "held out",
}


@dataclass(frozen=True)
class Download:
    url: str
    sha256: str | None = None
    name: str = ""  # needed only where the address does not end in the file's name

    @property
    def file(self) -> str:
        return self.name or unquote(self.url.rpartition("/")[2])


@dataclass(frozen=True)
class Edition:
    """One form in which a corpus is distributed, and how to read it."""

    name: str
    files: dict[str, str]  # file name -> train, dev, test or all; else a name its reader knows
    reader: str = "table"  # a function in readers.py
    folder: str = ""  # under the data folder; the corpus's name by default
    separator: str = ","
    quoted: bool = True
    header: list[str] | None = None  # column names, for files that have none
    columns: dict[str, str] = field(default_factory=lambda: {"text": "text", "label": "label"})
    numbers: list[str] = field(default_factory=list)  # numeric; kept even if not in `columns`
    where: dict[str, str] = field(default_factory=dict)  # keep the rows with these values
    labels: list[str] | None = None  # where this edition has only some of the corpus's labels
    downloads: list[Download] = field(default_factory=list)


@dataclass(frozen=True)
class Entry:
    """A corpus's labels, credit and terms, and the editions that hsd reads, best first."""

    name: str
    role: str  # training, held out, benchmark, auxiliary, adapter or audit
    definitions: dict[str, str]
    citation: str
    licence: str
    source: str
    editions: list[Edition]
    commercial: bool | None = None  # does the stated licence allow it? None: it does not say
    language: str = "en"  # an ISO 639-1 code, or "mul" where a `language` column gives it
    neutral: str | None = None
    kinds: dict[str, str] = field(default_factory=dict)  # 0/1 columns that may overlap, defined
    long_texts: bool = False
    test_size: int | None = None  # rows to draw for testing, in place of any official split
    codes: dict[str, str | None] = field(default_factory=dict)  # file's label -> ours; None drops
    advice: str = ""  # what to fetch by hand; " in <folder>." completes the sentence
    embedded: bool = False

    @property
    def labels(self) -> list[str]:
        return list(self.definitions)


def lookup(name: str) -> Entry:
    if not isinstance(name, str) or name not in CATALOGUE:
        raise unknown("corpus", name, CATALOGUE)
    return CATALOGUE[name]


def _read(path: Path) -> dict[str, Any]:
    return yaml.load(path.read_text(encoding="utf-8"), Loader=yaml.CSafeLoader)


def _edition(corpus: str, fields: dict[str, Any]) -> Edition:
    downloads = [Download(**download) for download in fields.get("downloads", [])]
    return Edition(**{"folder": corpus, **fields, "downloads": downloads})


def _published(name: str, fields: dict[str, Any]) -> Entry:
    editions = [_edition(name, edition) for edition in fields.pop("editions")]
    return Entry(name=name, editions=editions, **fields)


def _demo(name: str, fields: dict[str, Any]) -> Entry:
    edition = Edition(
        name="model-written, model-labelled",
        files={f"{name}.tsv": "all"},
        separator="\t",
        quoted=False,
        columns={"text": "text", "label": "label", "part": "split"},
    )
    return Entry(
        name=name,
        role=DEMO_ROLES[name],
        definitions=fields["definitions"],
        neutral=fields.get("neutral"),
        citation="The demo corpus of hsd: model-written, model-labelled posts on invented groups.",
        licence="the same as hsd",
        source="embedded in the package",
        editions=[edition],
        embedded=True,
    )


CATALOGUE: dict[str, Entry] = {
    name: build(name, fields)
    for build, path in [
        (_published, Path(__file__).with_suffix(".yaml")),
        (_demo, DEMO_FOLDER / "definitions.yaml"),
    ]
    for name, fields in _read(path).items()
}
