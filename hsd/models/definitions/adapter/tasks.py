"""The tasks that teach the adapter to match a text with a definition.

A task is a table with a row per text that it applies to, a column per label, and each row's share
of votes in the cells. One corpus gives several tasks, since variety is what transfers.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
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
}
KINDS_OF_HATE = {
    "derogation": "derogation",
    "animosity": "animosity",
    "threatening": "threat",
    "support": "glorification",
    "dehumanization": "dehumanization",
    "none": "not hate",
}
TARGET_MEANINGS = [
    "The text attacks {}.",
    "The post is aimed at {}.",
    "Abuse of {}.",
    "It is about {}.",
    "Hostility towards {}.",
]
# People's definitions list examples. These teach that naming a group is not what a label means.
ASIDES = [
    "It is often about {}, {} or {}.",
    "The topic may be {} or {}, or anything else.",
    "Context matters more than any one word.",
    "Judge the whole post, whoever it mentions.",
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
    asides: bool = False

    def wording(self, random: np.random.Generator) -> str:
        name, sentences = random.choice(self.names), list(random.permutation(self.meanings)[:2])
        if self.asides and random.random() < 0.5:
            groups = [random.choice(entry["names"]) for entry in read_yaml("targets").values()]
            sentences[1] = random.choice(ASIDES).format(*random.permutation(groups))
        meaning = " ".join(sentences[: 1 + (self.asides and random.random() < 0.5)])
        return str(random.choice([name, meaning, f"{name}: {meaning}"], p=[0.15, 0.35, 0.5]))


@dataclass
class Task:
    shares: pd.DataFrame
    labels: Mapping[str, Label]
    rough: bool = False  # its labels are only mostly right, so the second stage leaves it out

    @cached_property
    def prior(self) -> pd.Series:
        return self.shares.mean()


def tasks_of(corpus: Corpus) -> list[Task]:
    """The tasks over a corpus's train split, the main one first. Any corpus gives at least one."""
    rows = corpus.frame("train")
    if corpus.name == "davidson":
        votes = rows[["votes_hate_speech", "votes_offensive", "votes_normal"]]
        shares = votes.div(votes.sum(axis=1), axis=0).set_axis(
            ["hate", "crude", "harmless"], axis=1
        )
        return [Task(shares, concepts())]
    if corpus.name == "sbic":
        return _sbic(rows)
    if corpus.name == "dynahate_binary":
        return _dynahate(rows)
    if corpus.name not in CONCEPTS:
        own = {label: Label((label,), (text,)) for label, text in corpus.definitions.items()}
        return [Task(_one_hot(rows["label"]), own)]
    return [Task(_one_hot(rows["label"].map(CONCEPTS[corpus.name])), concepts())]


def _dynahate(rows: pd.DataFrame) -> list[Task]:
    hateful = rows["label"] == "hate"
    return [
        Task(_yes_or_no(hateful, "hate", "not hate"), concepts()),
        Task(_yes_or_no(hateful, "harmful", "harmless"), concepts(), rough=True),
        Task(_one_hot(rows["kind"].map(KINDS_OF_HATE)), concepts()),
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
        *(Task(table, concepts()) for table in shares),
        Task(_one_hot(category), categories),
        _target_task(rows["target"]),
        Task(_one_hot(implied), claims),
    ]


def _target_task(codes: pd.Series) -> Task:
    targets = read_yaml("targets")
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


def concepts() -> dict[str, Label]:
    return {
        k: Label(tuple(v["names"]), tuple(v["meanings"]), True)
        for k, v in read_yaml("wordings").items()
    }


@cache
def read_yaml(name: str) -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_bytes())
