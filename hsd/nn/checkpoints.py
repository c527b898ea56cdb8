"""Pretrained weights, saved in the cache under a name made from their recipe and data."""

import hashlib
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
import pandas as pd
import torch
from filelock import FileLock
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file
from sklearn.base import clone
from torch import Tensor

from hsd.atomic import atomic
from hsd.cache import cache_dir, digest
from hsd.data.catalogue import CATALOGUE
from hsd.data.cleaning import duplicate_key
from hsd.errors import HsdError
from hsd.models import saving
from hsd.models.estimator import checked_settings
from hsd.nn import hub
from hsd.nn.network import Network
from hsd.nn.training import Record

if TYPE_CHECKING:
    from hsd.data import Corpus
    from hsd.models.method import Method

AnyMethod = TypeVar("AnyMethod", bound="Method")
Weights = dict[str, Tensor]

PRETRAINING_SEED = 0  # the paper pretrains once, and varies the seed only in fine-tuning
FINE_TUNING_SETTINGS = {
    *("epochs", "learning_rate", "attention_learning_rate", "head_learning_rate"),
    *("min_learning_rate", "support_shots", "query_shots", "definitions"),
    *("checkpoint", "random_state", "class_shares", "class_balance", "pool_size"),
}


def recipe(method: Any) -> dict[str, Any]:
    """All that a method's pretrained weights depend on, but for the data."""
    given = checked_settings(type(method), method.get_params())
    used = {name: value for name, value in given.items() if name not in FINE_TUNING_SETTINGS}
    name = f"{type(method).__module__.partition('.')[0]}.{type(method).__qualname__}"
    encoder = hub.fingerprint(str(method.encoder))
    return used | {"method": name, "version": method.version, "encoder": encoder}


def saved(
    method: Any, corpora: Sequence["Corpus"], learn: Callable[[Path], tuple[Weights, list[Record]]]
) -> Any:
    """A copy of `method` with a checkpoint. `learn(resume file)` runs if none is saved yet."""
    method._check_settings()
    if not corpora:
        raise HsdError(f"{type(method).__name__} needs at least one corpus to pretrain on.")
    data = [(c.definitions, c.neutral, c.train[:]["text"], c.train[:]["label"]) for c in corpora]
    names = [corpus.name for corpus in corpora]
    path = cache_dir() / "checkpoints" / f"{digest(recipe(method), names, data)}.safetensors"
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            weights, history = learn(path.with_suffix(".resume"))
            facts = {
                "history": history,
                "encoder": hub.fingerprint(str(method.encoder)),
                "weights": hub.signature(str(method.encoder)),
                "corpora": {corpus.name: len(corpus.train) for corpus in corpora},
                "read_labels": method.pretrains_on != "own texts",
            }
            texts = [text for corpus in corpora for text in corpus.train[:]["text"]]
            weights["seen"] = torch.from_numpy(np.unique(_text_hashes(texts)))
            saving.write_tensors(path, weights, {"about": json.dumps(facts)})
            path.with_suffix(".resume").unlink(missing_ok=True)
    return clone(method).set_params(checkpoint=str(path))


def pretrained(
    method: AnyMethod, corpora: Sequence["Corpus"], learn: Callable[[Network, Path], list[Record]]
) -> AnyMethod:
    """`saved`, for a method that pretrains its own network by `learn(network, resume file)`."""

    def learn_network(resume: Path) -> tuple[Weights, list[Record]]:
        network = method._network(2, PRETRAINING_SEED)
        history = learn(network, resume)
        if method.pretrains_on == "own texts":
            del network.head  # it was never trained
        return network.transferable(), history

    return saved(method, corpora, learn_network)


def about(path: str | Path) -> dict[str, Any]:
    """The facts that `saved` wrote into a checkpoint."""
    try:
        with safe_open(path, "pt") as file:
            return json.loads((file.metadata() or {})["about"])
    except (OSError, SafetensorError, KeyError) as error:
        raise HsdError(
            f"The checkpoint {path} is missing or damaged. Delete it and pretrain again."
        ) from error


def sources(path: Path) -> pd.DataFrame:
    """The corpora that a checkpoint learned from, with the licence and credit of those we know."""
    rows = {
        name: [size, *(getattr(CATALOGUE.get(name), fact, "") for fact in ("licence", "citation"))]
        for name, size in about(path)["corpora"].items()
    }
    return pd.DataFrame(rows.values(), pd.Index(rows, name="corpus"), ["rows", "licence", "credit"])


def unpacked(content: bytes) -> str:
    """The path of a checkpoint that came inside a saved model."""
    path = cache_dir() / "checkpoints" / f"{hashlib.sha256(content).hexdigest()[:20]}.safetensors"
    if not path.exists() or path.read_bytes() != content:
        with atomic(path) as scratch:
            scratch.write_bytes(content)
    return str(path)


def has_seen(path: Path, texts: Sequence[str]) -> np.ndarray:
    """For each text, whether the checkpoint was trained on a copy of it, under whatever name."""
    with safe_open(path, "np") as file:
        return np.isin(_text_hashes(texts), file.get_tensor("seen"))


def _text_hashes(texts: Sequence[str]) -> np.ndarray:
    return np.array([int(digest(duplicate_key(text))[:15], 16) for text in texts], np.int64)


def load(network: Network, path: Path) -> None:
    same_encoder = about(path)["encoder"] == hub.fingerprint(network.reader.encoder.name)
    stored, own = load_file(path), network.transferable()
    readers = [
        {name for name in weights if name.startswith("reader.")} for weights in (stored, own)
    ]
    if not same_encoder or readers[0] != readers[1]:
        raise HsdError(
            f"The checkpoint {path} was made with another method, encoder or trainable_layers."
        )
    for name in stored.keys() & own.keys():
        own[name].copy_(stored[name])
