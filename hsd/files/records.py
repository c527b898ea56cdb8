"""JSON and JSON Lines, as pandas, doccano, Label Studio and web services write them."""

import json
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import Any

from hsd.errors import HsdError
from hsd.files.cells import as_text, has_content
from hsd.files.delimited import Opener
from hsd.files.sheets import Options, Row, Sheet, names_text

Record = dict[str, Any]


def read_json(opener: Opener, options: Options, by_line: bool) -> Sheet:
    """`by_line` says that the file is named as JSON Lines, so that one line is one record."""
    records = partial(_records, opener, by_line)
    first: Record = next((record for _, record in records()), {"text": ""})
    plain = [name for name, value in first.items() if not isinstance(value, dict)]
    is_nested = not names_text(plain, options.text) or "." in str(options.text)
    shaped: Any = _flat if is_nested else dict
    header = list(dict.fromkeys(name for _, record in records() for name in shaped(record)))

    def rows() -> Iterator[Row]:
        for number, record in records():
            if any(map(has_content, record.values())):
                yield number, list(map(shaped(record).get, header))

    return Sheet([as_text(name) for name in header] or ["text"], rows)


def _records(opener: Opener, by_line: bool) -> Iterator[tuple[int, Record]]:
    for number, item in _items(opener, by_line):
        if isinstance(item, str):
            item = {"text": item}
        if not isinstance(item, dict):
            raise HsdError(f"row {number} is not JSON with one object for each text.")
        is_task = isinstance(item.get("data"), dict) and isinstance(item.get("annotations"), list)
        yield number, _label_studio(item) if is_task else item


def _items(opener: Opener, by_line: bool) -> Iterator[tuple[int, Any]]:
    with opener() as file:
        lines = ((number, line.strip()) for number, line in enumerate(file, 1) if line.strip())
        start = [line for line in (next(lines, None), next(lines, None)) if line]
        is_lines = not start or (
            start[0][1][0] + start[0][1][-1] == "{}" and (by_line or len(start) > 1)
        )
        number = 0
        try:
            if is_lines:
                for number, line in chain(start, lines):
                    yield number, json.loads(line)
            else:
                file.seek(0)
                yield from enumerate(_listed(json.load(file)), 1)
        except json.JSONDecodeError as error:
            raise HsdError(f"row {number or error.lineno} is not JSON: {error.msg}.") from None


def _listed(content: Any) -> list[Any]:
    """The records of a whole JSON document."""
    if not isinstance(content, dict):
        return content if isinstance(content, list) else [content]
    values = list(content.values())
    if {"columns", "data"} <= content.keys():  # pandas' "split"
        return [dict(zip(content["columns"], row, strict=False)) for row in content["data"]]
    tables = [v for v in values if isinstance(v, list) and v and isinstance(v[0], dict)]
    if len(tables) == 1 and not isinstance(content.get("text"), str):  # {"comments": [{...}]}
        return tables[0]
    if all(isinstance(v, list) for v in values) and len(set(map(len, values))) == 1:
        return [dict(zip(content, row, strict=True)) for row in zip(*values, strict=True)]
    if all(isinstance(v, dict) for v in values):  # by row and then column, or pandas' reverse
        if any(names_text(list(value), None) for value in values[:1]):
            return values
        keys = dict.fromkeys(key for column in values for key in column)
        return [{name: column.get(key) for name, column in content.items()} for key in keys]
    return [content]


def _flat(record: Record, prefix: str = "") -> Record:
    """{"comment": {"text": "Hi"}} has the column comment.text."""
    flat: Record = {}
    for name, value in record.items():
        is_nested = isinstance(value, dict)
        flat |= _flat(value, f"{prefix}{name}.") if is_nested else {prefix + name: value}
    return flat


def _label_studio(task: Record) -> Record:
    """A task's own data, with the choices of its last annotation as the label."""
    record = {"id": task.get("id")} | task["data"]
    done = [answer for answer in task["annotations"] if not answer.get("was_cancelled")]
    if not done:
        return record
    values = [result.get("value", {}) for result in done[-1].get("result", [])]
    return record | {"label": [choice for value in values for choice in value.get("choices", [])]}
