"""Finding and reading params files and notebooks, the project's own before the packaged ones."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from hsd.errors import HsdError, unknown
from hsd.project import shipped
from hsd.study.parameters import STUDY_NAMES, Parameters, merge, setting_names

VERBATIM = {"preset", "out", "note", "encoder", "checkpoint", "cluster"}


def project_root() -> Path:
    """JupyterLab runs a notebook from its own folder, which lies one level down."""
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
    if Path(name).is_file():
        return Path(name)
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
    def read(cls, name: str | Path, children: tuple[Path, ...] = ()) -> "Preset":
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
        out = {"out": project_root() / "outputs" / self.path.stem}
        return merge(out, *self.layers, self.notebooks.get(notebook, {}), changes)


def notebook_values(namespace: Mapping[str, Any]) -> dict[str, Any]:
    """The parameters set in a notebook's first cell or by papermill. None leaves one unset."""
    known = STUDY_NAMES | setting_names() | {"preset"}
    values = {name: namespace[name] for name in known if namespace.get(name) is not None}
    # papermill only warns of a misspelt name, so its cell is read for all that it sets.
    injected = [cell for cell in namespace.get("In", []) if cell.startswith("# Parameters\n")]
    for statement in ast.parse(injected[-1]).body if injected else []:
        if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
            name = statement.targets[0].id
            if not name.startswith("PAPERMILL_"):
                values[name] = namespace[name]
    # `-p` passes lists, mappings and `false` as text.
    return {
        name: _yaml(value, name) if isinstance(value, str) and name not in VERBATIM else value
        for name, value in values.items()
    }


def _yaml(text: str | bytes, source: str) -> Any:
    try:
        return yaml.safe_load(text)
    except yaml.YAMLError as error:
        raise HsdError(f"{source} is not valid YAML: {' '.join(str(error).split())}") from None
