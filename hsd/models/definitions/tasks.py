"""The tasks that teach the adapter to match a text with a definition.

A task is a table with a row per text that it applies to, a column per label, and each row's share
of votes in the cells. One corpus gives several tasks, since variety is what transfers.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import yaml

from hsd.data import Corpus

# Each corpus's labels, as the entries of wordings.yaml that they mean.
CONCEPTS = {
    "trac": {
        "overtly aggressive": "open aggression",
        "covertly aggressive": "veiled aggression",
        "non-aggressive": "no aggression",
    },
    "stormfront": {"hate speech": "hate", "not hate speech": "not hate"},
    "dynahate": {
        "derogation": "derogation",
        "animosity": "animosity",
        "threatening": "threat",
        "support for hateful entities": "glorification",
        "dehumanization": "dehumanization",
        "neutral": "not hate",
    },
}
TARGET_MEANINGS = [
    "The text attacks {}.",
    "The post is aimed at {}.",
    "Abuse of {}.",
    "It is about {}.",
    "Hostility towards {}.",
]
CATEGORIES = {
    "race": ["race", "ethnicity", "skin colour or nationality"],
    "gender": ["gender", "sex or sexuality", "gender and sexual orientation"],
    "culture": ["religion", "faith or culture", "religious belief"],
    "disabled": ["disability", "illness or disability"],
    "social": ["politics", "political or social views"],
    "body": ["appearance", "body or age"],
}


@dataclass(frozen=True)
class Label:
    names: tuple[str, ...]
    meanings: tuple[str, ...]

    def wording(self, random: np.random.Generator) -> str:
        name, meaning = random.choice(self.names), random.choice(self.meanings)
        return str(random.choice([name, meaning, f"{name}: {meaning}"], p=[0.2, 0.3, 0.5]))


@dataclass
class Task:
    shares: pd.DataFrame
    labels: Mapping[str, Label]


def tasks_of(corpus: Corpus) -> list[Task]:
    """The tasks over a corpus's train split. Any corpus gives at least that of its own labels."""
    rows = corpus.frame("train")
    if corpus.name == "davidson":
        votes = rows[["votes_hate_speech", "votes_offensive", "votes_normal"]]
        shares = votes.div(votes.sum(axis=1), axis=0).set_axis(
            ["hate", "crude", "harmless"], axis=1
        )
        return [Task(shares, _concepts())]
    if corpus.name == "sbic":
        return _sbic(rows)
    if corpus.name not in CONCEPTS:
        own = {label: Label((label,), (text,)) for label, text in corpus.definitions.items()}
        return [Task(_one_hot(rows["label"]), own)]
    kinds = rows["label"].map(CONCEPTS[corpus.name])
    if corpus.name != "dynahate":
        return [Task(_one_hot(kinds), _concepts())]
    hateful = kinds != "not hate"
    return [
        Task(_one_hot(kinds), _concepts()),
        Task(_yes_or_no(hateful, "hate", "not hate"), _concepts()),
        _target_task(rows["target"]),
    ]


def _sbic(rows: pd.DataFrame) -> list[Task]:
    offensive = rows[rows["offensiveness"] >= 0.5]
    three_way = _yes_or_no(rows["group"].fillna(0), "hate", "crude").mul(
        rows["offensiveness"], axis=0
    )
    shares = [
        _yes_or_no(rows["offensiveness"], "harmful", "harmless"),
        three_way.assign(harmless=1 - rows["offensiveness"]),
        _yes_or_no(rows["lewd"], "lewd", "not lewd"),
        _yes_or_no(offensive["group"], "at a group", "at a person"),
        _yes_or_no(offensive["source"].str.contains("jokes"), "joke", "earnest"),
    ]
    categories = {
        name: Label(tuple(names), tuple(f"The text attacks people for their {n}." for n in names))
        for name, names in CATEGORIES.items()
    }
    category = rows["target_category"].where(rows["target_category"].isin(list(CATEGORIES)))
    # What a post implies, in an annotator's words, is a definition that fits that post alone.
    implied = rows.loc[rows["implication"] != "", "implication"].str.partition(", ")[0]
    claims = {text: Label((text,), (f"The text implies: {text}",)) for text in implied}
    return [
        *(Task(table, _concepts()) for table in shares),
        Task(_one_hot(category), categories),
        _target_task(rows["target"]),
        Task(_one_hot(implied), claims),
    ]


def _target_task(codes: pd.Series) -> Task:
    targets = _read("targets")
    target_of = {code: target for target, entry in targets.items() for code in entry["codes"]}
    labels = {
        target: Label(tuple(names), tuple(form.format(names[0]) for form in TARGET_MEANINGS))
        for target, names in ((target, entry["names"]) for target, entry in targets.items())
    }
    return Task(_one_hot(codes.map(target_of)), labels)


def _one_hot(labels: pd.Series) -> pd.DataFrame:
    return pd.get_dummies(labels.dropna(), dtype=np.float32)


def _yes_or_no(share: pd.Series, yes: str, no: str) -> pd.DataFrame:
    share = share.dropna().astype(float)
    return pd.DataFrame({yes: share, no: 1 - share})


def _concepts() -> dict[str, Label]:
    return {k: Label(tuple(v["names"]), tuple(v["meanings"])) for k, v in _read("wordings").items()}


@cache
def _read(name: str) -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_bytes())
