"""Checkpoint files: tensors by name, with a few facts about them as JSON."""

import hashlib
import json
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open

from hsd.atomic import atomic
from hsd.cache import cache_dir
from hsd.errors import HsdError


def in_cache(name: str) -> Path:
    return cache_dir() / "checkpoints" / f"{name}.safetensors"


def write(path: Path, tensors: dict[str, Any], facts: dict[str, Any]) -> None:
    """Write a checkpoint whole or not at all, with no copy of it in memory."""
    from safetensors.torch import save_file

    try:
        with atomic(path) as scratch:
            save_file(tensors, scratch, {"about": json.dumps(facts)})
    except SafetensorError as error:  # such as a full disk
        raise OSError(f"Cannot write {path}: {error}. HSD_CACHE moves the cache.") from None


def about(path: str | Path) -> dict[str, Any]:
    """The facts that `write` was given."""
    try:
        with safe_open(path, "np") as file:
            return json.loads((file.metadata() or {})["about"])
    except (OSError, SafetensorError, KeyError) as error:
        raise HsdError(
            f"The checkpoint {path} is missing or damaged. Delete it and pretrain again."
        ) from error


def unpacked(content: bytes) -> str:
    """The path of a checkpoint that came inside a saved model."""
    path = in_cache(hashlib.sha256(content).hexdigest()[:20])
    if not path.exists() or path.read_bytes() != content:
        with atomic(path) as scratch:
            scratch.write_bytes(content)
    return str(path)
