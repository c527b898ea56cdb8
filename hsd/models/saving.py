"""A saved model is a folder with one safetensors file, of arrays and JSON. Nothing is pickled."""

import json
import zlib
from pathlib import Path
from typing import Any, get_args, get_origin, get_type_hints

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import load_file
from safetensors.numpy import save as serialise
from scipy.sparse import csr_matrix

import hsd
from hsd.atomic import atomic, check_writable
from hsd.errors import HsdError

FORMAT = 3
FILE = "model.safetensors"
SPARSE_PARTS = ("data", "indices", "indptr", "shape")


def load_model(folder: str | Path, encoder: str | Path | None = None, cls: Any = None) -> Any:
    """The model that `save` wrote.

    `encoder` says where a local encoder's folder has moved to. `cls` is your own subclass, if it
    was one that saved the model: a file never says what code to import.
    """
    path = Path(folder).expanduser() / FILE
    if not path.is_file():
        raise HsdError(f"{folder} is not a saved model: it has no {FILE}.")
    if (about := _about(path)) is None:
        raise HsdError(f"{path} is damaged, or is not a model of hsd.")
    kind = about["kind"]
    if about["format"] > FORMAT or not (cls or "." in kind or hasattr(hsd.models, kind)):
        raise HsdError(f"{path} was written by a newer hsd. Upgrade to read it.")
    if "." in kind and cls is None:
        name = kind.rpartition(".")[2]
        raise HsdError(
            f"{path} was saved from {kind}. Pass that class: hsd.load_model(folder, cls={name})."
        )
    arrays = load_file(path)
    if about.get("checksum") not in (None, _checksum(arrays)):  # format 1 has none
        raise HsdError(f"{path} is damaged: its weights are not the ones that were saved.")
    facts = about["facts"] | ({"encoder": str(encoder)} if encoder else {})
    return (cls or getattr(hsd.models, kind)).restore(facts, arrays)


def save(
    folder: str | Path, kind: str, facts: dict[str, Any], arrays: dict[str, np.ndarray]
) -> None:
    path = Path(folder).expanduser() / FILE
    check_target(folder)
    arrays = {name: np.ascontiguousarray(array) for name, array in arrays.items()}
    about = {"format": FORMAT, "kind": kind, "facts": facts, "checksum": _checksum(arrays)}
    with atomic(path) as scratch:
        scratch.write_bytes(serialise(arrays, {"hsd": json.dumps(about, default=np.generic.item)}))


def check_target(folder: str | Path) -> None:
    """A model may replace a model of hsd, and nothing else."""
    path = Path(folder).expanduser()
    foreign = (path / FILE).exists() and _about(path / FILE) is None
    if foreign or path.is_file() or (path / "config.json").exists():
        raise HsdError(f"{folder} holds something else. Save the model under another name.")
    check_writable(path / FILE)


def _about(path: Path) -> dict[str, Any] | None:
    try:
        with safe_open(path, "np") as file:
            return json.loads((file.metadata() or {})["hsd"])
    except SafetensorError, KeyError, ValueError, OSError:
        return None


def flatten(value: Any, name: str = "head") -> dict[str, np.ndarray]:
    """The arrays of nested records, by dotted name."""
    if isinstance(value, csr_matrix):
        return {f"{name}.{part}": np.asarray(getattr(value, part)) for part in SPARSE_PARTS}
    if hasattr(value, "shape"):
        return {name: np.array(value.numpy() if hasattr(value, "numpy") else value)}
    if isinstance(value, list):
        return {
            k: v for n, item in enumerate(value) for k, v in flatten(item, f"{name}.{n}").items()
        }
    fields = {} if value is None else get_type_hints(type(value))
    return {k: v for f in fields for k, v in flatten(getattr(value, f), f"{name}.{f}").items()}


def rebuild(kind: Any, arrays: dict[str, np.ndarray], name: str = "head") -> Any:
    """The reverse of `flatten`, for a record of the given class."""
    import torch

    if kind is csr_matrix:
        *parts, shape = (arrays[f"{name}.{part}"] for part in SPARSE_PARTS)
        matrix = csr_matrix(tuple(parts), tuple(shape))
        matrix.check_format()
        return matrix
    if kind in (np.ndarray, torch.Tensor):
        return arrays[name] if kind is np.ndarray else torch.from_numpy(arrays[name])
    if get_origin(kind) is list:
        count = len(
            {key.removeprefix(name).split(".")[1] for key in arrays if key.startswith(f"{name}.")}
        )
        return [rebuild(get_args(kind)[0], arrays, f"{name}.{n}") for n in range(count)]
    if type(None) in get_args(kind):
        present = any(f"{key}.".startswith(f"{name}.") for key in arrays)
        return rebuild(get_args(kind)[0], arrays, name) if present else None
    return kind(**{f: rebuild(t, arrays, f"{name}.{f}") for f, t in get_type_hints(kind).items()})


def _checksum(arrays: dict[str, np.ndarray]) -> int:
    return sum(zlib.crc32(array.tobytes()) for array in arrays.values())
