"""Taxonomies like an analyst's, drawn at random from `everyday.yaml`.

Hate speech corpora count a threat to one person, or spam, as not hate. An adapter that knows only
them gives every such text to "none of these". Here that label is right only when no other fits.
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from hsd.models.definitions.adapter.tasks import Label, Task, concepts, read_yaml

TEXTS = 36


def draw(hateful: Sequence[str], random: np.random.Generator) -> tuple[list[str], Task]:
    """Some texts and their task. `hateful` texts, from the corpora, give it a label for hate."""
    kinds = read_yaml("everyday")
    abusive, ordinary = (
        [k for k in kinds if kinds[k]["abusive"] is flag] for flag in (True, False)
    )
    # Threats and insults are in nearly every moderator's list.
    wanted = [
        *(k for k in ("threat", "insult") if random.random() < 0.5),
        *random.permutation(list(kinds)),
    ]
    chosen = list(dict.fromkeys(map(str, wanted)))[: random.integers(1, 7)]
    labels = {k: Label(tuple(kinds[k]["names"]), tuple(kinds[k]["meanings"])) for k in chosen}
    sources = {k: kinds[k]["texts"] for k in chosen}

    def unclaimed(names: list[str]) -> list[str]:
        """The texts of those kinds that no chosen label could fairly claim."""
        near = {*chosen, *(other for k in chosen for other in kinds[k].get("like", []))}
        far = [
            k for k in names if k not in near and not set(kinds[k].get("like", [])) & set(chosen)
        ]
        return [text for k in far for text in kinds[k]["texts"]]

    if not set(chosen) & set(abusive) and random.random() < 0.5:
        sources["harmful"] = unclaimed(abusive)
    elif len(hateful) and random.random() < 0.6:
        sources["hate"] = hateful
    if len(sources) < 2 or random.random() < (0.3 if set(chosen) & set(ordinary) else 0.9):
        sources["harmless"] = unclaimed(ordinary)
    gold = [name for name in np.resize(random.permutation(list(sources)), TEXTS) if sources[name]]
    texts = [sources[name][random.integers(len(sources[name]))] for name in gold]
    return texts, Task(pd.get_dummies(pd.Series(gold), dtype=np.float32), concepts() | labels)
