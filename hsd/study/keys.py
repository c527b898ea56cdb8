"""Describe an estimator so fully that any change to it gives its runs new keys."""

import inspect
import sys
import sysconfig
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import joblib
import numpy as np
from sklearn.frozen import FrozenEstimator

from hsd.cache import digest
from hsd.data import Corpus
from hsd.files.definitions import read_definitions
from hsd.nn import hub

LIBRARY_FOLDERS = {"site-packages", "dist-packages"}


def describe(value: Any, seen: frozenset[int] = frozenset()) -> Any:
    """`value` as JSON. Our methods and libraries count by version, and a user's own by its code."""
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if id(value) in seen:
        return "itself"
    inner = partial(describe, seen=seen | {id(value)})
    if isinstance(value, np.generic):
        return inner(value.item())
    if isinstance(value, Corpus):
        return digest(value.name, value.definitions, value.train[:])
    if isinstance(value, Mapping):
        return {str(name): inner(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [inner(item) for item in value]
    if isinstance(value, set | frozenset):
        return sorted(map(inner, value), key=str)
    if isinstance(value, type | FunctionType | ModuleType):
        return _release(value) or inner(_code(value))
    if isinstance(value, CodeType):
        return inner([value.co_code.hex(), value.co_consts, value.co_names])
    if isinstance(value, partial):
        return inner([value.func, value.args, value.keywords])
    if isinstance(value, staticmethod | classmethod | property):
        return inner(value.fget if isinstance(value, property) else value.__func__)
    if hasattr(value, "get_params") and not isinstance(value, FrozenEstimator):
        return {"class": inner(type(value)), "settings": inner(_settings(value))}
    if inspect.ismethod(value):
        return inner([value.__func__, value.__self__])
    try:
        return [inner(type(value)), joblib.hash(value)]
    except Exception:  # a lock or an open file has no content to go by
        return inner(type(value))


def _settings(estimator: Any) -> dict[str, Any]:
    """An estimator's parameters, with weights named by their content and not by their path."""
    settings = estimator.get_params(deep=False)
    if isinstance(settings.get("definitions"), str | Path) and hasattr(estimator, "weights_used"):
        settings["definitions"] = read_definitions(settings["definitions"])
    if isinstance(settings.get("definitions"), Mapping):
        settings["definitions"] = list(settings["definitions"].items())
    for name, weights in getattr(estimator, "weights_used", dict)().items():
        settings[name] = weights and hub.fingerprint(str(weights))
    return settings


def _release(thing: Any) -> str | None:
    """The name and version of something that is installed, or None for the user's own code."""
    module = thing if isinstance(thing, ModuleType) else sys.modules.get(thing.__module__)
    if module is None or module.__name__ == "__main__":
        return None
    package, name = module.__name__.partition(".")[0], getattr(thing, "__qualname__", "")
    if package == "hsd":
        return f"hsd.{name} {getattr(thing, 'version', '')}"
    file = Path(getattr(module, "__file__", None) or sysconfig.get_path("stdlib"))
    installed = LIBRARY_FOLDERS & set(file.parts) or package in sys.stdlib_module_names
    if not installed or "<" in name:  # a closure is more than its name
        return None
    return f"{module.__name__}.{name} {getattr(sys.modules[package], '__version__', '')}"


def _code(thing: Any) -> Any:
    """What a user's module, class or function does. Cells of a notebook have no source file."""
    if isinstance(thing, ModuleType):
        return Path(file).read_bytes().hex() if (file := getattr(thing, "__file__", None)) else None
    if isinstance(thing, type):
        members = {
            name: member
            for name, member in vars(thing).items()
            if inspect.isfunction(member) or not (name.startswith(("__", "_abc", "set_")))
        }
        return [thing.__qualname__, members, thing.__bases__]
    used = {
        name: thing.__globals__[name] for name in _names(thing.__code__) & thing.__globals__.keys()
    }
    closure = [cell.cell_contents for cell in thing.__closure__ or ()]
    return [thing.__code__, thing.__defaults__, thing.__kwdefaults__, used, closure]


def _names(code: CodeType) -> set[str]:
    nested = (_names(const) for const in code.co_consts if isinstance(const, CodeType))
    return set(code.co_names).union(*nested)
