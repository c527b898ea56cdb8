"""Finding and reading params files and notebooks, the project's own before the packaged ones."""

import ast
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from hsd.errors import HsdError, unknown
from hsd.project import shipped
from hsd.study.parameters import STUDY_NAMES, Parameters, merge, setting_names

VERBATIM = {"preset", "out", "note", "encoder", "checkpoint", "cluster"}
SETS_PRESET = re.compile(r"^preset\b[^=\n]*=(?!=)", re.MULTILINE)
INJECTED = "# Parameters\n"  # how papermill's cell starts
# A note can rely on these, as it does on the methods' settings. The rest only pick runs.
DESCRIBED = {"training_corpora", "definitions", "cleaning", "test_size", "tune"}


def project_root() -> Path:
    """JupyterLab runs a notebook from its own folder: `notebooks/`, or `outputs/<study>/`."""
    if Path.cwd().parent.name == "outputs":
        return Path("../..")
    return Path("..") if Path.cwd().name == "notebooks" else Path()


def from_project(path: str | Path | None) -> Path:
    """A path that a notebook was given. A relative one may start at the project's folder."""
    if path is None:
        raise HsdError("A path in the notebook's first cell is still None.")
    given = Path(str(path)).expanduser()
    return given if given.exists() else project_root() / given


def find(folder: str, name: str, suffix: str) -> Path:
    """A file given by its path, or by its name in `params/` or `notebooks/`."""
    files = {
        file.stem: file
        for place in (shipped(folder), project_root() / folder)
        for file in place.glob(f"*{suffix}")
    }
    if from_project(name).is_file():
        return from_project(name)
    if name.removesuffix(suffix) in files:
        return files[name.removesuffix(suffix)]
    choices = [f"{folder}/{stem}{suffix}" for stem in files] if Path(name).suffix else files
    raise unknown("notebook" if folder == "notebooks" else "params file", name, choices)


@dataclass
class Preset:
    """A params file, over those that it `extends`."""

    path: Path
    layers: list[dict[str, Any]]
    notebooks: dict[str, dict[str, Any]]

    @classmethod
    def read(cls, name: str | Path, children: tuple[Path, ...] = ()) -> Preset:
        path = find("params", str(name), ".yaml")
        if path.resolve() in children:
            raise HsdError(f"{path} extends itself.")
        content = _yaml(path.read_bytes(), str(path))
        if not isinstance(content, dict):
            raise HsdError(f"{path} must map parameter names to values.")
        preset = cls(path, [], {})
        if parent := content.pop("extends", None):
            beside = path.parent / str(parent)
            preset = cls.read(beside if beside.is_file() else parent, (*children, path.resolve()))
        # A study that extends another must not write over the other's outputs.
        inherited = [{k: v for k, v in layer.items() if k != "out"} for layer in preset.layers]
        notebooks = content.pop("notebooks", preset.notebooks)
        if isinstance(notebooks, list) and all(isinstance(name, str) for name in notebooks):
            notebooks = {name: preset.notebooks.get(name) for name in notebooks}
        if not isinstance(notebooks, dict) or not all(
            isinstance(own, dict | None) for own in notebooks.values()
        ):
            raise HsdError(f"In {path}, `notebooks` must map each notebook to its parameters.")
        return cls(path, [*inherited, content], {k: own or {} for k, own in notebooks.items()})

    def parameters(self, notebook: str, changes: Mapping[str, Any]) -> Parameters:
        layers = [*self.layers, self.notebooks.get(notebook, {}), changes]
        parameters = merge(
            {"out": Path("outputs", self.path.stem)}, *layers, project=project_root()
        )
        return parameters.model_copy(update={"overridden": self._overridden(layers)})

    def _overridden(self, layers: list[Mapping[str, Any]]) -> dict[str, Any]:
        """What was set after the file that wrote the notes, which may no longer be true."""
        own = list(enumerate(self.layers, 1))
        noted = [n for n, file in own if "notes" in file] or [
            n for n, file in own if "note" in file
        ]
        if not noted:
            return {}
        later = layers[-1:] if noted[-1] == len(own) else layers[noted[-1] :]
        changed: dict[str, Any] = {"settings": {}}
        for layer in later:
            for name, value in layer.items():
                if name == "settings":
                    changed[name] |= value or {}
                elif (name in DESCRIBED and value) or name not in STUDY_NAMES:
                    changed[name] = value
        return changed


def notebook_values(namespace: Mapping[str, Any]) -> dict[str, Any]:
    """The parameters set in a notebook's first cell or by papermill. None leaves one unset.

    Later cells' variables are still there on a second Run All, so only these two cells count.
    """
    if "In" in namespace:
        first, injected = _parameter_cells(namespace["In"])
    else:  # a script, which runs once
        first, injected = [*namespace.keys() & (STUDY_NAMES | setting_names() | {"preset"})], []
    values = {name: namespace[name] for name in first if namespace[name] is not None}
    values |= {name: namespace[name] for name in injected}
    # `-p` passes lists, mappings and `false` as text.
    return {
        name: _yaml(value, name) if isinstance(value, str) and name not in VERBATIM else value
        for name, value in values.items()
        if not name.startswith(("_", "PAPERMILL_"))
    }


def _assigned(source: str) -> list[str]:
    """The names that a cell's own statements assign, up to any call of `from_notebook`."""
    names = []
    for statement in ast.parse(source).body:
        if "from_notebook(" in ast.unparse(statement):
            break
        if isinstance(statement, ast.Assign | ast.AnnAssign):
            targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
            nodes = (node for target in targets for node in ast.walk(target))
            names += [node.id for node in nodes if isinstance(node, ast.Name)]
    return names


def _parameter_cells(history: list[str]) -> tuple[list[str], list[str]]:
    """The names in the latest cell that set `preset`, and in papermill's if that came after."""
    injected: list[str] = []
    for cell in reversed(history):
        if cell.startswith(INJECTED) and not injected:
            injected = _assigned(cell)
        elif SETS_PRESET.search(cell):
            return _assigned(cell), injected
    if not injected:
        raise HsdError('Run the first cell, which must set `preset`, as in: preset = "demo"')
    return [], injected


def _yaml(text: str | bytes, source: str) -> Any:
    try:
        return yaml.safe_load(text)
    except yaml.YAMLError as error:
        raise HsdError(f"{source} is not valid YAML: {' '.join(str(error).split())}") from None
