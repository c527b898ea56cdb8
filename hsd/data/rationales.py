"""The words that HateXplain's annotators marked as the reason for their label."""

import ast
import json

import numpy as np

from hsd.data.catalogue import lookup
from hsd.data.download import require
from hsd.data.folders import open_edition
from hsd.data.tables import read_table
from hsd.errors import HsdError


def rationales() -> list[tuple[str, np.ndarray]]:
    """Test posts, each with which of its words at least half of its annotators marked."""
    require("hatexplain")
    with open_edition(lookup("hatexplain")) as found:
        files = found[1] if found else {}
        if "dataset.json" in files:
            posts = json.loads(files["dataset.json"]())
            tested = json.loads(files["post_id_divisions.json"]())["test"]
            rows = [(posts[k]["post_tokens"], posts[k]["rationales"]) for k in tested if k in posts]
        elif "test_rationales.csv" in files:
            table = read_table(files["test_rationales.csv"]())
            rows = table[["post_tokens", "rationales"]].map(ast.literal_eval).to_numpy().tolist()
        else:
            raise HsdError("This copy of hatexplain has no rationales. They are in dataset.json.")
    marked = [
        (" ".join(words), np.mean(votes, axis=0) >= 0.5)
        for words, votes in rows
        if votes and {len(" ".join(words).split()), *map(len, votes)} == {len(words)}
    ]
    return [(text, marks) for text, marks in marked if 0 < marks.sum() < len(marks)]
