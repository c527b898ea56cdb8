"""Pretrained encoders, from the Hugging Face hub or a local folder."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from functools import cache, lru_cache, partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from hsd.cache import digest
from hsd.errors import Unavailable

# The encoders that the shipped adapters fit. A new upload under the same name must not reach them.
PINNED = {
    "intfloat/e5-base-v2": "f52bf8ec8c7124536f0efb74aca902b2995e5bcd",
    "sentence-transformers/paraphrase-multilingual-mpnet-base-v2": (
        "4328cf26390c98c5e3c738b4460a05b95f4911f5"
    ),
}
DAY_IN_SECONDS = 86_400


def fingerprint(name: str) -> str:
    """Names weights: a hub model's name and commit, or a hash of a file's or folder's content."""
    path = Path(name)
    if not path.exists():
        return f"{name}@{_commit(name)[:12]}"
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    return digest([_file_hash(file, file.stat().st_mtime_ns) for file in files if file.is_file()])


def signature(name: str) -> str:
    """A hash of a sample of every weight. Unlike a fingerprint, it is the same for any copy."""
    weights = [w for key, w in sorted(bare_model(name).named_parameters()) if "pooler" not in key]
    return digest([weight.flatten()[-16:].tolist() for weight in weights])


def tokenizer(name: str) -> Any:
    return _load("AutoTokenizer", name, fingerprint(name))


def model(name: str, kind: str = "AutoModel") -> Any:
    """A frozen fp32 model that all callers share. Copy any part that is to be trained."""
    return _load(kind, name, fingerprint(name))


def bare_model(name: str) -> Any:
    """A model's parts, with no `forward`, for one caller to take. It must not change their weights.

    A pinned encoder's layout is known, so it loads without the seconds that transformers takes.
    """
    if not _is_pinned(name):
        return deepcopy(model(name), {id(weight): weight for weight in model(name).parameters()})
    from safetensors.torch import load_file
    from torch import nn

    with _fetching(name):
        weights = load_file(_file(name, "model.safetensors"))
        settings = config(name)
    root: Any = nn.Module()
    root.config = settings
    for path in (key.removesuffix(".weight") for key in weights if key.endswith(".weight")):
        weight, bias = weights[f"{path}.weight"], weights.get(f"{path}.bias")
        part: nn.Module
        if bias is None:
            part = nn.Embedding.from_pretrained(weight)
        elif weight.ndim == 1:
            part = nn.LayerNorm(len(weight), settings.layer_norm_eps)
        else:
            part = nn.Linear(1, 1)
        part.weight = nn.Parameter(weight, requires_grad=False)
        if bias is not None:
            part.bias = nn.Parameter(bias, requires_grad=False)
        parent = root
        for step in path.split(".")[:-1]:
            if not hasattr(parent, step):
                parent.add_module(step, nn.ModuleList() if step == "layer" else nn.Module())
            parent = getattr(parent, step)
        parent.add_module(path.rpartition(".")[2], part)
    return root


def bare_tokenizer(name: str) -> Any:
    """A `tokenizers.Tokenizer` that neither cuts nor pads, and reads "[SEP]" in a post as text."""
    from tokenizers import Tokenizer

    if _is_pinned(name):
        with _fetching(name, Exception):  # all that tokenizers raises
            bare = Tokenizer.from_file(str(_file(name, "tokenizer.json")))
    else:
        bare = Tokenizer.from_str(tokenizer(name).backend_tokenizer.to_str())
    bare.no_truncation()
    bare.no_padding()
    bare.encode_special_tokens = True
    return bare


def config(name: str) -> Any:
    if not _is_pinned(name):
        return model(name).config
    with _fetching(name):
        return SimpleNamespace(**json.loads(_file(name, "config.json").read_bytes()))


def download(name: str) -> None:
    """Fetch what is not yet cached, and fetch again what is cached but cannot be read."""
    weights = fingerprint(name)
    for kind in ("AutoTokenizer", "AutoModel"):
        try:
            _load(kind, name, weights)
        except Unavailable:
            _load(kind, name, weights, again=True)
    bare_tokenizer(name)


@lru_cache(maxsize=4)
def _load(kind: str, name: str, _fingerprint: str, again: bool = False) -> Any:
    loaded, lacking = _from_disk_or_hub(kind, name, again)
    if missing := sorted(key for key in lacking if "pooler" not in key):
        part = "a masked-language head" if kind == "AutoModelForMaskedLM" else missing[0]
        raise Unavailable(f"needs {part}, which the encoder {name} lacks")
    return loaded


def _from_disk_or_hub(kind: str, name: str, again: bool) -> tuple[Any, Any]:
    """Given a name, transformers asks the hub even for what it has. Given a folder, never."""
    if Path(name).exists():
        return _from_pretrained(kind, name, name)
    if not again and (_snapshot(name) / "config.json").exists():
        with suppress(Unavailable):  # some of its files are not here yet
            return _from_pretrained(kind, name, str(_snapshot(name)))
    return _from_pretrained(kind, name, name, revision=_commit(name), force_download=again)


def _from_pretrained(kind: str, name: str, source: str, **options: Any) -> tuple[Any, Any]:
    """A tokenizer or a model, and the names of the weights that its files lack."""
    import torch
    import transformers

    load = partial(getattr(transformers, kind).from_pretrained, trust_remote_code=False, **options)
    # A pooler that the weights lack is drawn at random.
    with _fetching(name), _quiet(), torch.random.fork_rng(devices=[]):
        if kind == "AutoTokenizer":
            # A post that contains "</s>" or "[SEP]" is only text.
            loaded = load(source, split_special_tokens=True)
            # Without its files, transformers makes one that reads every word as unknown.
            if len(loaded) <= len(loaded.added_tokens_decoder):
                raise ValueError("The tokenizer has no vocabulary.")
            return loaded, []
        loaded, report = load(
            source, dtype="float32", use_safetensors=True, output_loading_info=True
        )
    if any(key.startswith("pooler.") for key in report["missing_keys"]):
        loaded.pooler = None  # or it would pass for a pretrained one
    return loaded.eval().requires_grad_(False), report["missing_keys"]


def _is_pinned(name: str) -> bool:
    return name in PINNED and not Path(name).exists()


def _repository(name: str) -> Path:
    from huggingface_hub import constants

    return Path(constants.HF_HUB_CACHE, f"models--{name.replace('/', '--')}")


def _snapshot(name: str) -> Path:
    return _repository(name) / "snapshots" / _commit(name)


def _file(name: str, file: str) -> Path:
    if (path := _snapshot(name) / file).exists():
        return path
    from huggingface_hub import hf_hub_download

    return Path(hf_hub_download(name, file, revision=_commit(name)))


@cache
def _commit(name: str) -> str:
    if name in PINNED:
        return PINNED[name]
    if (last_seen := _repository(name) / "refs" / "main").is_file():
        return last_seen.read_text()
    from huggingface_hub import hf_hub_download

    with _fetching(name):
        return Path(hf_hub_download(name, "config.json")).parent.name


@cache
def _file_hash(file: Path, _modified: int) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


@contextmanager
def _fetching(name: str, also: type[Exception] = OSError) -> Iterator[None]:
    from huggingface_hub import constants
    from safetensors import SafetensorError

    # The hub's client crashes on a wait of many weeks, which people set to mean "never give up".
    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, DAY_IN_SECONDS)
    try:
        yield
    except (OSError, ValueError, SafetensorError, also) as error:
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
