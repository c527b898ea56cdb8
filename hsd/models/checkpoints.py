"""A method's checkpoint is named by its recipe and data, and remembers what it learned from."""

import hashlib
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from filelock import FileLock
from safetensors import safe_open
from sklearn.base import clone

from hsd.cache import digest
from hsd.data.catalogue import CATALOGUE
from hsd.data.cleaning import duplicate_key
from hsd.errors import HsdError
from hsd.models import keys
from hsd.models.estimator import TextClassifier
from hsd.nn import hub
from hsd.nn.checkpoints import about, in_cache, write

if TYPE_CHECKING:
    from hsd.data import Corpus

# Given a file to resume from, or None, it returns tensors by name and a record of each step.
Learn = Callable[[Path | None], tuple[dict[str, Any], list[dict[str, Any]]]]

PRETRAINING_SEED = 0  # the paper pretrains once, and varies the seed only in fine-tuning


def recipe(method: TextClassifier) -> dict[str, Any]:
    """All that a method's pretrained weights depend on, but for the data. It may be `Unsure`."""
    settings = method.pretraining_settings()
    described = keys.describe_settings(method, settings)
    cls = type(method)
    name = f"hsd.{cls.__qualname__}" if keys.is_ours(cls) else keys.release(cls)
    found = {key: described[key] for key in settings if key in described}
    found |= {"method": name, "version": cls.version}
    files = keys.describe(method.pretraining_files())
    return found | {"files": files} if files else found


def saved[AnyMethod: TextClassifier](
    method: AnyMethod, corpora: Sequence["Corpus"], learn: Learn
) -> AnyMethod:
    """A copy of `method` with a checkpoint. `learn` runs unless one is saved that is surely its."""
    method._check_settings()
    if not corpora:
        raise HsdError(f"{type(method).__name__} needs at least one corpus to pretrain on.")
    data = [(c.definitions, c.neutral, c.train[:]["text"], c.train[:]["label"]) for c in corpora]
    try:
        path = in_cache(digest(recipe(method), [corpus.name for corpus in corpora], data))
    except keys.Unsure:
        tensors, facts = _learned(method, corpora, learn, None)
        # Named by content: a repeat adds no file, and an edit spares earlier models' weights.
        path = in_cache(_content_hash(tensors, facts))
        write(path, tensors, facts)
    else:
        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                write(path, *_learned(method, corpora, learn, path.with_suffix(".resume")))
                path.with_suffix(".resume").unlink(missing_ok=True)
    return clone(method).set_params(checkpoint=str(path))


def sources(path: Path) -> pd.DataFrame:
    """The corpora that a checkpoint learned from, with the licence and credit of those we know."""
    rows = {}
    for name, size in about(path)["corpora"].items():
        entry = CATALOGUE.get(name)
        rows[name] = [size, entry.licence, entry.citation] if entry else [size, "", ""]
    return pd.DataFrame(rows.values(), pd.Index(rows, name="corpus"), ["rows", "licence", "credit"])


def has_seen(path: Path, texts: Sequence[str]) -> np.ndarray:
    """For each text, whether the checkpoint was trained on a copy of it, under whatever name."""
    with safe_open(path, "np") as file:
        return np.isin(_text_hashes(texts), file.get_tensor("seen"))


def _learned(
    method: TextClassifier, corpora: Sequence["Corpus"], learn: Learn, resume: Path | None
) -> tuple[dict[str, Any], dict[str, Any]]:
    import torch

    tensors, history = learn(resume)
    encoder = str(method.weights_used()["encoder"])
    facts = {
        "history": history,
        "encoder": hub.fingerprint(encoder),
        "weights": hub.signature(encoder),
        "corpora": {corpus.name: len(corpus.train) for corpus in corpora},
        "read_labels": method.pretrains_on != "own texts",
    }
    texts = [text for corpus in corpora for text in corpus.train[:]["text"]]
    return tensors | {"seen": torch.from_numpy(np.unique(_text_hashes(texts)))}, facts


def _content_hash(tensors: dict[str, Any], facts: dict[str, Any]) -> str:
    content = hashlib.sha256(json.dumps(facts).encode())
    for tensor in tensors.values():
        content.update(tensor.cpu().double().numpy().tobytes())
    return content.hexdigest()[:20]


def _text_hashes(texts: Sequence[str]) -> np.ndarray:
    return np.array([int(digest(duplicate_key(text))[:15], 16) for text in texts], np.int64)
