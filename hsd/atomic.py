"""Files that appear whole or not at all."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a scratch file that becomes `path` only if the block finishes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.partial")
    try:
        yield scratch
        scratch.replace(path)
    except OSError as error:
        if error.errno and not error.filename:  # a full disk does not say which
            error.filename = str(path)
        raise
    finally:
        scratch.unlink(missing_ok=True)
