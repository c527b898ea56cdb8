"""What each corpus teaches: a row per text, a column per concept, and how far each one fits.

One corpus speaks to many concepts, such as how hostile a post is and whom it attacks. Variety is
what carries over to new labels.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd
from numpy.random import Generator

from hsd.models.definitions.adapter import everyday, teacher
from hsd.models.definitions.adapter.harmless import is_kind
from hsd.models.definitions.adapter.wordings import (
    UNKNOWN,
    Batch,
    Concept,
    concepts,
    pick,
    read_yaml,
)

if TYPE_CHECKING:
    from hsd.data import Corpus

LONGEST_TEXT = 260  # characters. Cut short, a longer text may lose what its label is for
CONCEPTS_PER_BATCH, UNRELATED_PER_BATCH = 9, 2
MAIN_CONCEPTS = ("hate", "harmful")
# SBIC's rows from these corpora have no stated licence, or are held out.
BORROWED = ("t/founta", "t/waseem", "t/davidson", "Stormfront")
KINDS_OF_HATE = {
    "derogation": "derogation",
    "animosity": "animosity",
    "threatening": "violence",
    "threateninglanguage": "violence",
    "support": "glorification",
    "dehumanization": "dehumanization",
    "dehumanizinglanguage": "dehumanization",
}
EMOTION_MEANINGS = ("The writer expresses {}.", "It shows {}.", "A comment full of {}.")


@dataclass
class Task:
    name: str
    texts: list[str]
    truth: pd.DataFrame
    own: dict[str, Concept] = field(default_factory=dict)  # concepts that only this corpus has

    def batch(self, rows: np.ndarray, random: Generator) -> Batch:
        """The rows, against the main concepts, some others that fit one, and some that fit none."""
        truth = self.truth.iloc[rows]
        chance = (
            np.where((truth > 0.5).any(), 1, 0.1)
            * truth.notna().any()
            * random.random(truth.shape[1])
        )
        chance += truth.columns.isin(MAIN_CONCEPTS)
        truth = truth.iloc[:, np.argsort(-chance.to_numpy())[:CONCEPTS_PER_BATCH]]
        asked = [self._concept(name) for name in truth]
        columns = [truth.to_numpy(float)]
        rules = [name for name, kind in everyday.kinds().items() if not kind["innocent"]]
        clean = self.truth.get("harmless", pd.Series(0, self.truth.index)).to_numpy()[rows] > 0.95
        for name in (pick(rules, random) for _ in range(UNRELATED_PER_BATCH)):
            asked.append(everyday.concept(name))
            never = everyday.kinds()[name]["file"] == "conduct"
            columns.append(np.where(clean | never, 0, UNKNOWN))
        return Batch(
            [self.texts[row] for row in rows],
            [concept.wording(random) for concept in asked],
            np.column_stack(columns),
            [concept.if_harmless for concept in asked],
        )

    def _concept(self, name: str) -> Concept:
        return self.own.get(name) or concepts().get(name) or everyday.concept(name)


def task_of(corpus: "Corpus") -> Task:
    """Any corpus teaches its own definitions. Those that we know teach more."""
    rows = corpus.frame("train")
    if corpus.name not in TRUTHS:
        own = {
            label: Concept((label,), (text,), (), UNKNOWN)
            for label, text in corpus.definitions.items()
        }
        return Task(corpus.name, rows["text"].tolist(), pd.get_dummies(rows["label"]) * 1.0, own)
    rows = rows[rows["text"].str.len() <= LONGEST_TEXT]
    if corpus.name == "sbic":
        rows = rows[~rows["source"].isin(BORROWED)]
    rows = rows.sample(frac=1, random_state=0, ignore_index=True)
    truth, own = TRUTHS[corpus.name](rows)
    return Task(corpus.name, rows["text"].tolist(), truth.astype(np.float32), own)


Truth = tuple[pd.DataFrame, dict[str, Concept]]


def _general(hate: pd.Series, harmful: pd.Series) -> pd.DataFrame:
    """The concepts that follow from whether a text is hateful, and whether it is harmful at all."""
    harmful = harmful.mask(hate == 1, 1)
    hate = hate.mask(hate.isna() & (harmful == 0), 0)
    return pd.DataFrame(
        {
            "hate": hate,
            "not hate": 1 - hate,
            "harmful": harmful,
            "harmless": 1 - harmful,
            "crude": (harmful * (1 - hate)).clip(lower=0.3 * hate),
        }
    )


def _targets(rows: pd.DataFrame, hate: pd.Series) -> pd.DataFrame:
    """By the corpus's own code for the target, or else by the groups that a hateful text names."""
    targets = {f"attacks {name}": own for name, own in read_yaml("targets").items()}
    codes = rows.get("target", pd.Series("", rows.index))
    coded = pd.DataFrame({name: codes.isin(own["codes"]) for name, own in targets.items()})
    named = pd.DataFrame(
        {
            name: rows["text"].str.contains(rf"\b(?:{own['words']})", case=False)
            for name, own in targets.items()
        }
    )
    # One prejudice can have two names, so up to two matches still say whom the text attacks.
    by_words = (named * 0.9).mask(named & (named.sum(axis=1) > 2).to_numpy()[:, None])
    by_words = by_words.where(named.any(axis=1), axis=0)
    truth = (coded * 1.0).mask(named & ~coded).where(coded.any(axis=1), by_words, axis=0)
    return truth.mul(hate, axis=0).mask(hate == 0, 0, axis=0)


def _taught(rows: pd.DataFrame, count: int, hate: pd.Series) -> pd.DataFrame:
    """The teacher's opinion of the first `count` rows. It misses many threats against groups."""
    said = teacher.opinions(rows["text"][:count].tolist()).reindex(rows.index)
    personal, violent = hate < 0.5, said["threat"] > 0.3
    return pd.DataFrame(
        {
            "toxic": said["toxic"],
            "swearing": said["obscene"],
            "insult": said["insult"].where(personal),
            "threat": (said["threat"] ** 0.5).where(violent | (said["threat"] < 0.01)),
            "violence": (said["threat"] ** 0.5).where(violent | personal),
        }
    )


def _hate_or_not(rows: pd.DataFrame) -> Truth:
    """Dynahate and its like. Now and then, what they call not hate is still rude."""
    hate = (rows["label"] == "hate") * 1.0
    tables = [_general(hate, hate.clip(lower=0.15)), _targets(rows, hate)]
    if "kind" in rows:
        kinds = pd.get_dummies(rows["kind"].map(KINDS_OF_HATE)) * 1.0
        kinds = kinds.clip(lower=0.2).where(kinds.any(axis=1), axis=0)  # the kinds overlap
        tables.append(
            kinds.mask((hate == 0).to_numpy()[:, None] & (kinds.columns != "violence"), 0)
        )
    return pd.concat(tables, axis=1), {}


def _measuring_hate(rows: pd.DataFrame) -> Truth:
    hate = (rows["label"] == "hate") * 1.0
    taught = _taught(rows, 6000, hate)
    return pd.concat(
        [_general(hate, taught.pop("toxic")), _targets(rows, hate), taught], axis=1
    ), {}


def _sbic(rows: pd.DataFrame) -> Truth:
    offensive = rows["offensiveness"]
    hate = offensive * rows["group"].fillna(0)
    truth = pd.concat(
        [_general(hate, offensive), _targets(rows, hate), _taught(rows, 2000, hate)], axis=1
    ).drop(columns="toxic")
    truth["lewd"] = rows["lewd"]
    truth["at a person"] = (1 - rows["group"]).where(offensive >= 0.5)
    truth["cruel joke"] = offensive * rows["source"].str.contains("jokes")
    # What a post implies, in an annotator's words, is a definition that fits few other posts.
    implied = rows["implication"].str.partition(", ")[0].replace("", None)
    claims = {text: Concept((text,), (f"The text implies: {text}",)) for text in implied.dropna()}
    claims = {text: claim for text, claim in claims.items() if text not in truth}
    own = pd.get_dummies(implied, dtype=np.float32)[list(claims)]
    return pd.concat([truth, own], axis=1), claims


def _goemotions(rows: pd.DataFrame) -> Truth:
    felt = rows["emotions"].str.get_dummies(", ").drop(columns="neutral", errors="ignore")
    emotions = {
        f"feels {name}": Concept(
            (name,), tuple(form.format(name) for form in EMOTION_MEANINGS), (), UNKNOWN
        )
        for name in felt
    }
    hate = pd.Series(0.0, rows.index)
    angry = rows[rows["emotions"].str.contains("anger|annoyance|disgust")]
    taught = _taught(angry.reset_index(drop=True), 2000, hate[: len(angry)])
    taught = taught.set_axis(angry.index).reindex(rows.index).mask(is_kind(rows), 0, axis=0)
    general = _general(hate, taught.pop("toxic"))
    return pd.concat([general, taught, felt.add_prefix("feels ")], axis=1), emotions


def _told_br(rows: pd.DataFrame) -> Truth:
    def voted(*columns: str) -> pd.Series:
        return (rows[list(columns)].max(axis=1) / 2).clip(upper=1)

    prejudices = {
        "homophobia": "gay people",
        "racism": "people of colour",
        "misogyny": "women",
        "xenophobia": "immigrants",
    }
    truth = _general(voted(*prejudices), voted(*prejudices, "obscene", "insult"))
    attacks = {f"attacks {group}": voted(column) for column, group in prejudices.items()}
    return truth.assign(**attacks, insult=voted("insult")), {}


def _offensive_or_not(rows: pd.DataFrame) -> Truth:
    """COLD's offence is mostly prejudice, and the Korean corpus's hate mostly strong abuse."""
    harmful = (~rows["label"].isin(["none", "not offensive"])) * 1.0
    return _general(0.8 * harmful if "topic" in rows else harmful.where(harmful == 0), harmful), {}


TRUTHS: dict[str, Callable[[pd.DataFrame], Truth]] = {
    "dynahate_binary": _hate_or_not,
    "hatemoji": _hate_or_not,
    "gahd": _hate_or_not,
    "measuring_hate": _measuring_hate,
    "sbic": _sbic,
    "goemotions": _goemotions,
    "told_br": _told_br,
    "cold": _offensive_or_not,
    "korean": _offensive_or_not,
}
