"""Progress through many texts, shown only once the wait is long enough to wonder about."""

from collections.abc import Iterator

from tqdm import tqdm


def in_parts(total: int, size: int, title: str) -> Iterator[slice]:
    """Slices of at most `size` rows."""
    with tqdm(total=total, desc=title, unit=" texts", leave=False, delay=5) as bar:
        for start in range(0, total, size):
            yield slice(start, start + size)
            bar.update(min(size, total - start))
