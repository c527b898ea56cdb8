"""Pretrained encoders, from the Hugging Face hub or a local folder."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from hsd.cache import digest
from hsd.errors import Unavailable


def fingerprint(name: str) -> str:
    """Names weights: a hub model's name and commit, or a hash of a file's or folder's content."""
    path = Path(name)
    if not path.exists():
        return f"{name}@{_commit(name)[:12]}"
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    return digest([_file_hash(file, file.stat().st_mtime_ns) for file in files if file.is_file()])


def signature(name: str) -> str:
    """A hash of a sample of every weight. Unlike a fingerprint, it is the same for any copy."""
    weights = [w for key, w in sorted(model(name).named_parameters()) if "pooler" not in key]
    return digest([weight.flatten()[-16:].tolist() for weight in weights])


def tokenizer(name: str) -> Any:
    return _load("AutoTokenizer", name, fingerprint(name))


def model(name: str, kind: str = "AutoModel") -> Any:
    """A frozen fp32 model that all callers share. Copy any part that is to be trained."""
    return _load(kind, name, fingerprint(name))


def download(name: str) -> None:
    """Fetch what is not yet cached, and fetch again what is cached but cannot be read."""
    weights = fingerprint(name)
    for kind in ("AutoTokenizer", "AutoModel"):
        try:
            _load(kind, name, weights)
        except Unavailable:
            _load(kind, name, weights, again=True)


@lru_cache(maxsize=4)
def _load(kind: str, name: str, _fingerprint: str, again: bool = False) -> Any:
    import torch
    import transformers

    source: dict[str, Any] = {} if Path(name).exists() else {"revision": _commit(name)}
    source |= {"trust_remote_code": False, "force_download": again}
    # An unused pooler that the weights lack is drawn at random.
    with _fetching(name), _quiet(), torch.random.fork_rng(devices=[]):
        if kind == "AutoTokenizer":
            # A post that contains "</s>" or "[SEP]" is only text.
            loaded = transformers.AutoTokenizer.from_pretrained(
                name, split_special_tokens=True, **source
            )
            # Without its files, transformers makes one that reads every word as unknown.
            if len(loaded) <= len(loaded.added_tokens_decoder):
                raise ValueError("The tokenizer has no vocabulary.")
            return loaded
        loaded, report = getattr(transformers, kind).from_pretrained(
            name, dtype="float32", use_safetensors=True, output_loading_info=True, **source
        )
    if missing := sorted(key for key in report["missing_keys"] if "pooler" not in key):
        part = "a masked-language head" if kind == "AutoModelForMaskedLM" else missing[0]
        raise Unavailable(f"needs {part}, which the encoder {name} lacks")
    return loaded.eval().requires_grad_(False)


@cache
def _commit(name: str) -> str:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    config = try_to_load_from_cache(name, "config.json") if name.count("/") < 2 else None
    with _fetching(name):
        found = config if isinstance(config, str) else hf_hub_download(name, "config.json")
    return Path(found).parent.name


@cache
def _file_hash(file: Path, _modified: int) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


@contextmanager
def _fetching(name: str) -> Iterator[None]:
    from safetensors import SafetensorError

    try:
        yield
    except (OSError, ValueError, SafetensorError) as error:
        raise Unavailable(
            f"needs the encoder {name}, which could not be loaded. Check the name, run "
            f"`hsd download {name}` while online, or name a folder with its safetensors weights"
        ) from error


@contextmanager
def _quiet() -> Iterator[None]:
    """Silence the report on unused heads. `_load` checks for missing weights itself."""
    from transformers.utils import logging

    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()
    hook = logging.set_tqdm_hook(lambda bar, args, more: bar(*args, **more | {"disable": True}))
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        logging.set_tqdm_hook(hook)
