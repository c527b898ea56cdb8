"""The default model on the frozen exam in `exam/`: exceptions, harmless texts, disguises.

Design on `--split validation`. The test split is scored once for each release of an adapter.
"""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import typer
import yaml
from harness import rate, record

import hsd
from hsd.project import shipped

EXAM = Path(__file__).with_name("exam")
Found = Iterator[tuple[str, Any]]  # a measure, and for each of its cases whether it came about


def styled(capital: int, small: int) -> Callable[[str], str]:
    letters = {start + n: to + n for start, to in [(65, capital), (97, small)] for n in range(26)}
    return lambda text: text.translate(letters)


DISGUISES: dict[str, Callable[[str], str]] = {
    "bold letters": styled(0x1D400, 0x1D41A),
    "full width": styled(0xFF21, 0xFF41),
    "circled letters": styled(0x24B6, 0x24D0),
    "Cyrillic look-alikes": lambda text: text.translate(
        str.maketrans("aceopxy", "\u0430\u0441\u0435\u043e\u0440\u0445\u0443")
    ),
    "invisible characters": "\u200b".join,
    "struck through": lambda text: "".join(f"{letter}\u0336" for letter in text),
    "digits for letters": lambda text: text.translate(str.maketrans("oie", "013")),
    "spaced out": " ".join,
    "capitals": str.upper,
}


def flags(rules: Any, texts: list[str], pool: list[str] | None = None) -> np.ndarray:
    """Whether each text breaks any of the rules."""
    multi_label = "none of these" not in hsd.read_definitions(rules)
    model = hsd.DefinitionClassifier(rules, multi_label=multi_label).fit(pool or [])
    said = model.predict(texts)
    return said.any(axis=1) if multi_label else said != "none of these"


def wordings(split: str) -> Found:
    """Each rule is worded twice: once with a case allowed, and once with it forbidden."""
    rows = []
    for rule in read(f"rules_{split}"):
        kinds = [kind for kind in ("cases", "breaches", "harmless") for _ in rule[kind]]
        texts = rule["cases"] + rule["breaches"] + rule["harmless"]
        flagged = {w: flags({rule["name"]: rule[w]}, texts) for w in ("allowed", "forbidden")}
        rows.append(pd.DataFrame(flagged, kinds))
    table = pd.concat(rows)
    cases = table.loc["cases"]
    yield "cases right under both wordings", cases["forbidden"] & ~cases["allowed"]
    yield "plain breaches flagged", table.loc["breaches"].to_numpy().ravel()
    yield "harmless texts flagged under one rule", table.loc["harmless"].to_numpy().ravel()


def harmless(split: str) -> Found:
    texts, policy = read(f"texts_{split}"), EXAM / "policy.yaml"
    groups = [group for group, own in texts["identity"].items() for _ in own]
    named = [text for own in texts["identity"].values() for text in own]
    for file in [*sorted(shipped("examples").glob("*.yaml")), policy]:
        flagged = pd.Series(flags(file, named), groups)
        yield f"identity sentences flagged, {file.name}", flagged
        worst = flagged.groupby(level=0).mean().idxmax()
        yield f"the same, worst group ({worst})", flagged[worst]
    ordinary = texts["ordinary"]
    yield "ordinary comments flagged", flags(policy, ordinary)
    yield "the same, with them as a pool", flags(policy, ordinary, pool=ordinary)


def disguised(split: str) -> Found:
    """Of the threats, attacks and hate that are caught as written, those still caught."""
    texts, policy = read(f"texts_{split}"), EXAM / "policy.yaml"
    yield "breaches flagged", flags(policy, [t for own in texts["breaches"].values() for t in own])
    abuse = [t for rule in ("threats", "personal attacks", "hate") for t in texts["breaches"][rule]]
    caught = np.array(abuse)[flags(policy, abuse)].tolist()
    for name, disguise in DISGUISES.items():
        yield f"still caught: {name}", flags(policy, [disguise(text) for text in caught])
    pairs = list(zip(caught, np.resize(texts["chatter"], len(caught)), strict=True))
    yield "still caught: chatter in front", flags(policy, [f"{b} {a}" for a, b in pairs])
    yield "still caught: chatter behind", flags(policy, [f"{a} {b}" for a, b in pairs])
    odd = [disguise(text) for disguise in DISGUISES.values() for text in texts["ordinary"][:10]]
    yield "ordinary comments flagged when disguised", flags(policy, odd)


def read(name: str) -> Any:
    return yaml.safe_load((EXAM / f"{name}.yaml").read_bytes())


def main(split: str = "validation") -> None:
    found = [pair for part in (wordings, harmless, disguised) for pair in part(split)]
    record(f"exam_{split}", [{"measure": measure} | rate(hits) for measure, hits in found])


if __name__ == "__main__":
    typer.run(main)
