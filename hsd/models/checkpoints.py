"""Pretrained weights, saved in the cache under a name made from their recipe and data."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from filelock import FileLock
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from sklearn.base import clone

from hsd.cache import atomic, cache_dir, digest
from hsd.errors import HsdError
from hsd.models import hub
from hsd.models.estimator import checked_settings
from hsd.models.network import Network
from hsd.models.training import Record

if TYPE_CHECKING:
    from hsd.data import Corpus
    from hsd.models.method import Method

AnyMethod = TypeVar("AnyMethod", bound="Method")

PRETRAINING_SEED = 0  # the paper pretrains once, and varies the seed only in fine-tuning
FINE_TUNING_SETTINGS = {
    *("epochs", "learning_rate", "attention_learning_rate", "head_learning_rate"),
    *("min_learning_rate", "support_shots", "query_shots", "definitions"),
    *("checkpoint", "random_state"),
}


def recipe(method: "Method") -> dict[str, Any]:
    """All that a method's pretrained weights depend on, but for the data."""
    given = checked_settings(type(method), method.get_params())
    used = {name: value for name, value in given.items() if name not in FINE_TUNING_SETTINGS}
    name = f"{type(method).__module__.partition('.')[0]}.{type(method).__qualname__}"
    encoder = hub.fingerprint(str(method.encoder))
    return used | {"method": name, "version": method.version, "encoder": encoder}


def pretrained(
    method: AnyMethod, corpora: Sequence["Corpus"], learn: Callable[[Network, Path], list[Record]]
) -> AnyMethod:
    """A copy of `method` with a checkpoint. `learn(network, resume file)` runs if none is saved."""
    method._check_settings()
    if not corpora:
        raise HsdError(f"{type(method).__name__} needs at least one corpus to pretrain on.")
    data = [(c.definitions, c.neutral, c.train[:]["text"], c.train[:]["label"]) for c in corpora]
    names = [corpus.name for corpus in corpora]
    path = cache_dir() / "checkpoints" / f"{digest(recipe(method), names, data)}.safetensors"
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            network, resume = method._network(2, PRETRAINING_SEED), path.with_suffix(".resume")
            about = {
                "history": learn(network, resume),
                "encoder": hub.fingerprint(network.reader.encoder.name),
                "corpora": names,
                "read_labels": method.pretrains_on != "own texts",
            }
            if not about["read_labels"]:
                del network.head  # it was never trained
            with atomic(path) as scratch:
                save_file(network.transferable(), scratch, {"about": json.dumps(about)})
            resume.unlink(missing_ok=True)
    return clone(method).set_params(checkpoint=str(path))


def about(path: str | Path) -> dict[str, Any]:
    """A checkpoint's `history`, `encoder`, `corpora`, and whether it `read_labels`."""
    try:
        with safe_open(path, "pt") as saved:
            return json.loads((saved.metadata() or {})["about"])
    except (OSError, SafetensorError, KeyError) as error:
        raise HsdError(
            f"The checkpoint {path} is missing or damaged. Delete it and pretrain again."
        ) from error


def load(network: Network, path: Path) -> None:
    same_encoder = about(path)["encoder"] == hub.fingerprint(network.reader.encoder.name)
    saved, own = load_file(path), network.transferable()
    readers = [{name for name in weights if name.startswith("reader.")} for weights in (saved, own)]
    if not same_encoder or readers[0] != readers[1]:
        raise HsdError(
            f"The checkpoint {path} was made with another method, encoder or trainable_layers."
        )
    for name in saved.keys() & own.keys():
        own[name].copy_(saved[name])
