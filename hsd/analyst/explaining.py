"""The words and the labelled examples behind a prediction."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import average_precision_score
from sklearn.metrics.pairwise import cosine_similarity

from hsd import metrics
from hsd.analyst.flagging import decided, flagged_chance, flagged_labels
from hsd.data.rationales import rationales
from hsd.errors import HsdError
from hsd.models.estimator import as_labels, as_texts

MOST_PIECES = 100  # a longer text is explained in runs of words, since each costs a prediction


def prediction(model: Any, text: str) -> pd.DataFrame:
    """Each label's probability, the likeliest first, and whether the model gives it to the text."""
    chances = model.predict_proba([text])
    columns = {"probability": chances[0], "predicted": decided(model, chances)[0]}
    table = pd.DataFrame(columns, pd.Index(model.classes_, name="label"))
    return table.sort_values(["predicted", "probability"], ascending=False)


def words(model: Any, text: str, labels: Any = None) -> pd.DataFrame:
    """For each word, how far the log-odds of `labels` fall when it is left out.

    By default the label is the predicted one, or the likeliest of several.
    """
    if not text.strip():
        raise HsdError("An empty text has no words to explain.")
    wanted = flagged_labels(model, [prediction(model, text).index[0]] if labels is None else labels)
    split = text.split()
    size = -(-len(split) // MOST_PIECES)
    pieces = [" ".join(split[start : start + size]) for start in range(0, len(split), size)]
    without = [" ".join(pieces[:place] + pieces[place + 1 :]) for place in range(len(pieces))]
    chances = model.predict_proba([" ".join(pieces), *without])
    share = flagged_chance(model, chances, wanted).clip(1e-9, 1 - 1e-9)
    whole, *rest = np.log(share / (1 - share))
    return pd.DataFrame({"word": pieces, "effect": whole - np.array(rest)})


def nearest(
    model: Any, text: str, texts: Iterable[str], labels: Iterable[Any], count: int = 5
) -> pd.DataFrame:
    """The labelled examples most like `text`, as the model sees them. A saved model holds none."""
    rows = as_texts(texts)
    examples = pd.DataFrame({"text": rows, "label": as_labels(labels, len(rows))})
    examples.index = texts.index if isinstance(texts, pd.Series) else examples.index
    examples = examples.dropna().drop_duplicates("text")
    if examples.empty:
        raise HsdError("There is no labelled example to look among.")
    vectors = model.embed([text, *examples["text"]])
    similarity = cosine_similarity(*np.split(vectors - vectors.mean(axis=0), [1]))[0]
    return examples.assign(similarity=similarity).nlargest(count, "similarity")


def against_rationales(model: Any, flagged: Any, posts: int = 100, seed: int = 0) -> pd.DataFrame:
    """How well `words` ranks the words that HateXplain's annotators marked, beside a random order.

    The score is average precision, as a mean over random test posts with its 95% interval.
    """
    random, marked = np.random.default_rng(seed), rationales()
    marked = [(text, marks) for text, marks in marked if len(marks) <= MOST_PIECES]
    found = []
    for place in random.permutation(len(marked))[:posts]:
        text, marks = marked[place]
        rankings = {
            "leaving a word out": words(model, text, flagged)["effect"],
            "random": random.random(len(marks)),
        }
        found += [
            (name, average_precision_score(marks, ranking)) for name, ranking in rankings.items()
        ]
    table = pd.DataFrame(found, columns=["ranking", "precision"])
    return (
        metrics.summarize(table, ["ranking"], "precision")
        .rename(columns={"runs": "posts"})
        .set_index("ranking")
    )
