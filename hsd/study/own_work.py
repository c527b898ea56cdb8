"""A researcher's own corpora and estimators, as a params file names them."""

import importlib.util
import sys
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, PositiveInt

from hsd.data import Corpus
from hsd.data.corpus import TEST_SHARE
from hsd.errors import HsdError, unknown
from hsd.files.definitions import read_definitions
from hsd.files.user_data import read_texts

_imported_at: dict[Path, int] = {}


class CorpusFile(BaseModel):
    """A table of labelled texts, and what its labels mean."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    file: Path
    definitions: Path | dict[str, Any]
    text: str | None = None
    label: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    neutral: str | None = None
    test_size: PositiveInt | float = TEST_SHARE

    def load(self, name: str, project: Path, reworded: Any = None) -> Corpus:
        given = reworded or self.definitions
        meanings = read_definitions(
            project / given.expanduser() if isinstance(given, Path) else given
        )
        columns = self.model_dump(include={"text", "label", "sheet", "encoding"})
        rows = read_texts(project / self.file.expanduser(), definitions=meanings, **columns)
        return Corpus.from_frame(
            name, rows, meanings, neutral=self.neutral, test_size=self.test_size
        )


def imported(place: str, project: Path) -> Any:
    """What `module:name` names. A module in the project's folder is read again after an edit."""
    module_name, _, name = place.partition(":")
    if not name or not module_name:
        raise HsdError(f"Name an estimator as module:name, such as my_models:Mine, not {place!r}.")
    folder = project.resolve()
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    importlib.invalidate_caches()
    try:
        module = importlib.import_module(module_name)
    except ModuleNotFoundError as error:
        raise HsdError(f"Cannot import {place}: {error}, in {folder} or installed.") from None
    file = Path(module.__file__ or "")
    if file == folder.joinpath(*module_name.split(".")).with_suffix(".py"):
        if _imported_at.setdefault(file, file.stat().st_mtime_ns) != file.stat().st_mtime_ns:
            # Compiled code goes by size and whole seconds, so it can miss a quick edit.
            Path(importlib.util.cache_from_source(str(file))).unlink(missing_ok=True)
            module = importlib.reload(module)
        _imported_at[file] = file.stat().st_mtime_ns
    if name not in vars(module):
        raise unknown(f"name in {module_name}:", name, vars(module))
    return vars(module)[name]
