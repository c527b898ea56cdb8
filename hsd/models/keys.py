"""Describe an estimator so fully that any change to it gives new keys, or say that we cannot.

Code counts by its declared version. A user's code that declares none may call or read anything, so
no description of it is sure, and work that was stored for it is never reused.
"""

import os
import pickle
import sys
import sysconfig
from collections.abc import Mapping
from functools import cache, partial
from importlib.metadata import distributions
from pathlib import Path
from types import FunctionType, MethodType, SimpleNamespace
from typing import Any

import joblib
import numpy as np
from sklearn.frozen import FrozenEstimator

from hsd.cache import digest
from hsd.files.definitions import read_rules
from hsd.models.estimator import TextClassifier
from hsd.nn import hub

LIBRARY_FOLDERS = {"site-packages", "dist-packages"}
PATH_MARKS = set("./\\")
# Switched off, each does what its method did before it existed, so stored runs keep their keys.
UNNAMED_IF_NONE = {"meta_max_norm"}


class Unsure(Exception):
    """Names the part of an estimator that could change without our knowing."""


def describe(value: Any, paths: bool = False) -> Any:
    """`value` as JSON, or `Unsure`. With `paths`, a string such as "words.txt" is that file."""
    inner = partial(describe, paths=paths)
    if paths and isinstance(value, str) and set(value) & PATH_MARKS and _exists(value):
        value = Path(value)
    if isinstance(value, Path):
        if not value.is_file():
            raise Unsure(str(value))
        return [value.name, hub.fingerprint(str(value))]
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if isinstance(value, np.generic):
        return inner(value.item())
    if isinstance(value, Mapping):
        return {str(name): inner(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [inner(item) for item in value]
    if isinstance(value, set | frozenset):
        return sorted(map(inner, value), key=str)
    if isinstance(value, type | FunctionType):
        return release(value)
    if isinstance(value, partial):
        return inner([value.func, value.args, value.keywords])
    if isinstance(value, MethodType):
        return inner([value.__func__, value.__self__])
    if hasattr(value, "get_params") and not isinstance(value, FrozenEstimator):
        settings = describe_settings(value, value.get_params(deep=False))
        return {"class": release(type(value)), "settings": settings}
    return _describe_object(value)


def describe_settings(estimator: Any, settings: dict[str, Any]) -> dict[str, Any]:
    """Some of an estimator's settings, with files named by their content and not by their path."""
    declares = isinstance(estimator, TextClassifier)
    left_out = estimator.get_params(deep=False).keys() - settings.keys()
    changes: dict[str, Any] = {
        name: weights and hub.fingerprint(str(weights))
        for name, weights in (estimator.weights_used() if declares else {}).items()
        if name not in left_out
    }
    definitions = settings.get("definitions")
    if declares and isinstance(definitions, str | Path):
        definitions = {label: rule.written() for label, rule in read_rules(definitions).items()}
    if isinstance(definitions, Mapping):
        changes["definitions"] = list(definitions.items())
    settings = {k: v for k, v in settings.items() if v is not None or k not in UNNAMED_IF_NONE}
    if is_ours(type(estimator)):  # `weights_used` has listed its files
        return describe(settings | changes)
    paths = {name: Path(v) for name, v in settings.items() if isinstance(v, str) and _exists(v)}
    return describe(settings | paths | changes, paths=True)


def release(code: Any) -> Any:
    """The name and version of a class or function, or `Unsure`."""
    name = code.__qualname__
    if is_ours(code):
        return f"hsd.{name} {getattr(code, 'version', '')}"
    if "<" not in name and (version := _library_version(code)) is not None:
        return f"{code.__module__}.{name} {version}"
    # An inherited version says nothing of the subclass's own code.
    if not isinstance(code, type) or vars(code).get("version") is None:
        raise Unsure(name)
    parents = [
        release(parent)
        for parent in code.__mro__[1:]
        if _library_version(parent) or vars(parent).get("version") is not None
    ]
    return [f"{code.__module__}.{name} {vars(code)['version']}", *parents]


def class_name(cls: type) -> str:
    """Our classes go by their name in `hsd.models`, and others by their module too."""
    return cls.__name__ if is_ours(cls) else f"{cls.__module__}.{cls.__qualname__}"


def is_ours(code: Any) -> bool:
    return _package(code) == "hsd"


def _describe_object(value: Any) -> Any:
    """Any other object counts by its content, if all the code that it refers to has a release."""
    from hsd.data import Corpus  # slow to import, and most estimators hold none

    if isinstance(value, Corpus):
        return digest(value.name, value.definitions, value.train[:])
    visitor = _CodeVisitor(SimpleNamespace(write=lambda _: None))
    try:
        visitor.dump(value)
    except Unsure:
        raise
    except Exception:  # such as a module, a lock or an open file
        raise Unsure(f"a {type(value).__name__}") from None
    return [release(type(value)), joblib.hash(value), *visitor.declared]


class _CodeVisitor(pickle.Pickler):
    """Pickling visits all that an object holds, but takes code by its name alone."""

    declared: tuple[Any, ...] = ()

    def reducer_override(self, part: Any) -> Any:
        if hasattr(part, "__qualname__") and getattr(part, "__module__", None):
            found = release(part)
            if _library_version(part) is None:
                self.declared += (found,)
        return NotImplemented


def _exists(text: str) -> bool:
    # Unlike pathlib, this takes any text, however long.
    return bool(text.strip("./\\ ")) and os.path.exists(text)  # noqa: PTH110


def _package(code: Any) -> str:
    return str(code.__module__).partition(".")[0]


def _library_version(code: Any) -> str | None:
    """A published library's version, "" for Python's own, and None for the user's code."""
    package = _package(code)
    module = sys.modules.get(package)
    if module is None or package in ("hsd", "__main__"):
        return None
    python = Path(sysconfig.get_path("stdlib"))
    file = Path(getattr(module, "__file__", None) or python)
    if package in sys.stdlib_module_names and file.is_relative_to(python):
        return getattr(module, "__version__", "")
    sites = [folder for folder in file.parents if folder.name in LIBRARY_FOLDERS]
    if not sites or package in _installed_from_source(sites[0]):
        return None
    return getattr(module, "__version__", None)


@cache
def _installed_from_source(site: Path) -> set[str]:
    """Packages installed from a folder or an address, which can change under one version."""
    return {
        file.parts[0].removesuffix(".py")
        for found in distributions(path=[str(site)])
        if found.read_text("direct_url.json")
        and "conda" not in (found.read_text("INSTALLER") or "")
        for file in found.files or ()
    }
