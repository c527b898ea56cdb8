"""A user's definitions: what each label means, as a mapping or a YAML file."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from hsd.errors import HsdError, unknown
from hsd.files.columns import spelling

Definitions = Mapping[Any, Any] | str | PathLike[str]

# YAML takes this for the start of a comment. A real comment has a space after its mark.
HASHTAG = re.compile(r"\s+(#[^\s#]\S*)")


class Rule(NamedTuple):
    """A label's definition, any corrections to how its parts are read, and any examples."""

    definition: str
    counts: tuple[str, ...] = ()
    exceptions: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    counter_examples: tuple[str, ...] = ()

    def written(self) -> str | dict[str, Any]:
        """As a definitions file has it."""
        lists = {name: list(texts) for name, texts in self._asdict().items() if texts}
        return lists | {"definition": self.definition} if len(lists) > 1 else self.definition


def read_definitions(source: Definitions) -> dict[Any, str]:
    """Each label's definition, from a mapping or a YAML file of `label: definition` lines."""
    return {label: rule.definition for label, rule in read_rules(source).items()}


def read_rules(source: Definitions) -> dict[Any, Rule]:
    """`read_definitions`, with the corrections and examples that go with each.

    >>> read_rules({"spam": {"definition": "It sells.", "examples": "Buy now"}})["spam"].examples
    ('Buy now',)
    """
    given: Any = source
    if isinstance(source, str | PathLike):
        given = read_yaml(Path(source).expanduser())
    if not isinstance(given, Mapping) or not given:
        raise HsdError("Definitions must map each label to its meaning, as in `threat: It ...`.")
    _refuse_repeats(given)
    return {label: _rule(label, written) for label, written in given.items()}


def read_yaml(path: Path) -> Any:
    """Every key and value stays text, where YAML's usual reading takes `no:` for False."""
    try:
        content = path.read_bytes()
        if root := yaml.compose(content, yaml.BaseLoader):
            _refuse_losses(root, path)
        return yaml.load(content, yaml.BaseLoader)
    except (OSError, yaml.YAMLError) as error:
        cause = " ".join(str(error).split())
        hint = (
            " Put quotes around a definition that has a colon." if "mapping values" in cause else ""
        )
        raise HsdError(f"Cannot read the definitions in {path}: {cause}.{hint}") from error


def _rule(label: Any, written: Any) -> Rule:
    if isinstance(written, Rule):
        return written
    fields = dict(written) if isinstance(written, Mapping) else {"definition": written}
    fields = {re.sub("[ -]", "_", spelling(name)): value for name, value in fields.items()}
    for name in fields.keys() - set(Rule._fields):
        raise unknown(f"part of the definition of {label!r}:", name, Rule._fields)
    definition: Any = fields.pop("definition", None)
    if not _is_text(definition):
        raise HsdError(f"The definition of {label!r} must be text, not {definition!r}.")
    lists = {}
    for name, value in fields.items():
        texts = value if isinstance(value, list | tuple) else [value] if value else []
        if not all(map(_is_text, texts)):
            raise HsdError(
                f"The {name} of {label!r} must be a list of texts. Put quotes around one that has"
                " a colon."
            )
        lists[name] = tuple(text.strip() for text in texts)
    return Rule(definition.strip(), **lists)


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _refuse_losses(node: yaml.Node, path: Path) -> None:
    """YAML drops a repeated key, and all that follows a hashtag, without a word."""
    if isinstance(node, yaml.MappingNode):
        _refuse_repeats(key.value for key, _ in node.value)
        for _, value in node.value:
            _refuse_losses(value, path)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _refuse_losses(item, path)
    elif not node.style:  # type: ignore[attr-defined]
        end = node.end_mark
        rest_of_line = (end.buffer or "")[end.pointer :].partition("\n")[0]
        if cut := HASHTAG.match(rest_of_line):
            raise HsdError(
                f"Line {end.line + 1} of {path} would be cut at {cut[1].strip(chr(0))}, since YAML"
                " takes # for a comment. Put quotes around the text."
            )


def _refuse_repeats(labels: Iterable[Any]) -> None:
    counts = Counter(map(spelling, labels))
    if "" in counts:
        raise HsdError("A definition has no label.")
    if repeated := [label for label, count in counts.items() if count > 1]:
        raise HsdError(f"The label {repeated[0]!r} is defined twice.")
