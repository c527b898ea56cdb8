"""Imports run one way, and the class tree is flat. Imports inside functions count too."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import hsd
from hsd.models.estimator import TextClassifier

PACKAGE = Path(hsd.__file__).parent

# What each part must not import.
FORBIDDEN = {
    "hsd.study": ["hsd.cli"],
    "hsd.analyst": ["hsd.cli", "hsd.study"],
    "hsd.plots": ["hsd.cli", "hsd.study", "hsd.analyst", "hsd.nn"],
    "hsd.models": ["hsd.cli", "hsd.study", "hsd.analyst", "hsd.plots", "hsd.data.loading"],
    "hsd.data": ["hsd.cli", "hsd.study", "hsd.analyst", "hsd.plots", "hsd.models", "hsd.nn"],
}
FORBIDDEN["hsd.files"] = FORBIDDEN["hsd.data"]
FORBIDDEN["hsd.nn"] = [*FORBIDDEN["hsd.models"], "hsd.models", "hsd.data", "hsd.files"]
for name in ("samplers", "cache", "metrics", "errors", "atomic"):
    FORBIDDEN[f"hsd.{name}"] = [*FORBIDDEN["hsd.nn"], "hsd.nn"]


def import_graph(package):
    """The modules that each module imports, with lazily exported names traced to their files."""

    def dotted(file):
        parts = file.relative_to(package.parent).with_suffix("").parts
        return ".".join(parts).removesuffix(".__init__")

    def imported(file):
        here = ".".join(file.parent.relative_to(package.parent).parts)
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                start = [here.rsplit(".", node.level - 1)[0]] if node.level else []
                module = ".".join(filter(None, [*start, node.module]))
                yield from (f"{module}.{alias.name}" for alias in node.names)
            elif isinstance(node, ast.Attribute) and ast.unparse(node).startswith("hsd."):
                yield ast.unparse(node)

    files = {dotted(file): file for file in package.rglob("*.py")}
    exported = {
        f"{dotted(stub)}.{name.rpartition('.')[2]}": name
        for stub in package.rglob("__init__.pyi")
        for name in imported(stub)
    }

    def module_of(name):
        if not name or name in files:
            return name
        return module_of(exported[name] if name in exported else name.rpartition(".")[0])

    return {name: {*map(module_of, imported(file))} - {"", name} for name, file in files.items()}


def within(module, part):
    return f"{module}.".startswith(f"{part}.")


@pytest.fixture(scope="module")
def graph():
    return import_graph(PACKAGE)


def test_the_graph_sees_hidden_imports(tmp_path):
    sources = {
        "__init__.py": "",
        "__init__.pyi": "from .b import Thing as Thing",
        "a.py": "import os\ndef later():\n    from hsd import Thing",
        "b.py": "from . import a",
    }
    (tmp_path / "hsd").mkdir()
    for name, source in sources.items():
        (tmp_path / "hsd" / name).write_text(source)
    assert import_graph(tmp_path / "hsd") == {"hsd": set(), "hsd.a": {"hsd.b"}, "hsd.b": {"hsd.a"}}


def test_no_files_import_each_other(graph):
    assert len(list(TopologicalSorter(graph).static_order())) == len(graph)


def test_imports_run_one_way(graph):
    upward = [
        f"{module} imports {other}"
        for part, forbidden in FORBIDDEN.items()
        for module in graph
        if within(module, part)
        for other in graph[module]
        if any(within(other, higher) for higher in forbidden)
    ]
    assert upward == []


def test_no_method_is_more_than_two_classes_below_the_contract():
    def depth(cls):
        ours = [base for base in cls.__bases__ if base.__module__.startswith("hsd.")]
        return 1 + max(map(depth, ours), default=-1)

    assert depth(TextClassifier) == 0
    assert max(depth(hsd.models.method_class(name)) for name in hsd.models.METHODS) == 2
