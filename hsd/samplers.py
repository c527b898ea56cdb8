"""Subsets, K-shot draws, episodes and folds.

Every sampler returns row positions, takes its own seed and touches no global state.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hsd.errors import HsdError

Rows = NDArray[np.intp]
Labels = ArrayLike | Sequence[Any]


class Episode(NamedTuple):
    """One task from one domain. Both arrays are (classes, shots), classes in sorted order."""

    domain: int
    support: Rows
    query: Rows


def balanced_subset(labels: Labels, size: int, seed: int) -> Rows:
    """`size` rows, in row order, with classes as equal as their sizes allow.

    >>> balanced_subset(["rare", "usual", "usual", "usual"], 2, seed=0)[0].item()
    0
    """
    _require_at_least(0, size=size)
    classes = list(_shuffled_classes(labels, seed).values())
    # Dealing one row per class in turn takes small classes whole and shares out the rest.
    turns = np.concatenate([np.arange(len(rows)) for rows in classes])
    return np.sort(np.concatenate(classes)[np.argsort(turns, kind="stable")[:size]])


def stratified_subset(labels: Labels, size: int, seed: int) -> Rows:
    """`size` rows, in row order, with the classes' shares kept and no class lost."""
    classes = list(_shuffled_classes(labels, seed).values())
    if size < len(classes):
        raise HsdError(f"A subset of {size} rows cannot hold all {len(classes)} classes.")
    sizes = np.array([len(rows) for rows in classes])
    if size >= sizes.sum():
        return np.arange(sizes.sum())
    counts = quotas((sizes * size / sizes.sum()).tolist(), size, least=1, most=sizes.tolist())
    return np.sort(
        np.concatenate([rows[:count] for rows, count in zip(classes, counts, strict=True)])
    )


def quotas(
    exact: Sequence[float | Fraction], size: int, least: int, most: Sequence[int]
) -> list[int]:
    """Round each class's exact part of `size` rows to a whole number, by largest remainder.

    No class gets under `least`, or is rounded up past its `most`. Ties go to the earlier class.

    >>> quotas([0.2, 2.4, 7.4], 10, least=1, most=[2, 24, 74])
    [1, 2, 7]
    """
    counts = [max(int(part), least) for part in exact]
    classes = range(len(counts))

    def excess(index: int) -> float | Fraction:
        return counts[index] - exact[index]

    with_room = sorted((index for index in classes if counts[index] < most[index]), key=excess)
    for index in with_room[: max(size - sum(counts), 0)]:
        counts[index] += 1
    for _ in range(sum(counts) - size):
        counts[max((index for index in classes if counts[index] > least), key=excess)] -= 1
    return counts


def k_shot(labels: Labels, k: int, seed: int, skip: int = 0) -> Rows:
    """`k` rows of each class. With one seed, a smaller draw is the start of a larger one.

    `skip` passes over that many rows of each class, so `k_shot(labels, 64, seed, skip=k)` gives
    validation rows that the draw of `k` did not use.
    """
    _require_at_least(0, k=k, skip=skip)
    classes = _shuffled_classes(labels, seed)
    purpose = f"drawing {k} per class" + (f" after the first {skip}" if skip else "")
    _require_class_size(classes, skip + k if k else 0, purpose)
    return np.stack([rows[skip : skip + k] for rows in classes.values()], axis=1).ravel()


def episodes(
    domains: Sequence[Labels], count: int, shots: Sequence[int], seed: int
) -> list[Episode]:
    """`count` episodes, each from a random domain with a random K from `shots`.

    Support and query are disjoint, with K rows per class each. Where a domain's smallest class
    has under 2K rows, K is half that class. Asking for more episodes only adds to the end.
    """
    if not len(domains) or not len(shots):
        raise HsdError("Episodes need at least one domain and one number of shots.")
    _require_at_least(0, count=count)
    _require_at_least(1, shots=min(shots))
    classes_of = [_classes(labels) for labels in domains]
    for domain, classes in enumerate(classes_of):
        _require_class_size(classes, 2, f"an episode of domain {domain}")

    random = _generator(seed)
    drawn = []
    for _ in range(count):
        domain = int(random.integers(len(domains)))
        members = classes_of[domain].values()
        k = min(shots[int(random.integers(len(shots)))], min(map(len, members)) // 2)
        rows = np.stack([random.choice(rows, 2 * k, replace=False) for rows in members])
        drawn.append(Episode(domain, support=rows[:, :k], query=rows[:, k:]))
    return drawn


def folds(labels: Labels, groups: Labels | None, count: int, seed: int) -> list[tuple[Rows, Rows]]:
    """`count` stratified (train, test) pairs. Rows of one group share a test fold.

    The folds depend on which rows are grouped, not on the groups' names. `None` groups nothing.
    """
    _require_at_least(2, folds=count)
    classes = _classes(labels)
    _require_class_size(classes, count, f"cutting {count} folds")
    group_of_row = _group_numbers(groups, sum(map(len, classes.values())))
    # (groups, classes): how many rows of each class a group holds
    contents = np.stack(
        [np.bincount(group_of_row[r], minlength=group_of_row.max() + 1) for r in classes.values()],
        axis=1,
    )
    fold_of_row = _deal_groups(contents, count, _generator(seed))[group_of_row]
    for (label, rows), spread in zip(classes.items(), (contents > 0).sum(axis=0), strict=True):
        if len(np.unique(fold_of_row[rows])) < count:
            raise HsdError(
                f"Class {label!r} has {len(rows)} rows in {spread} groups of duplicates, "
                f"which do not reach all {count} folds. Use fewer folds."
            )
    return [
        (np.flatnonzero(fold_of_row != fold), np.flatnonzero(fold_of_row == fold))
        for fold in range(count)
    ]


def _deal_groups(contents: Rows, count: int, random: np.random.Generator) -> Rows:
    """Each group's fold: largest groups first, each to the fold that most lacks its classes."""
    shuffled = random.permutation(len(contents))
    order = shuffled[np.argsort(-contents[shuffled].sum(axis=1), kind="stable")]
    # Integer weights make a rare class count for more, with no rounding to differ by machine.
    class_sizes = contents.sum(axis=0)
    weighted = contents * (class_sizes.max() // class_sizes) ** 2
    held = np.zeros((count, contents.shape[1]), dtype=np.int64)
    fold_sizes = np.zeros(count, dtype=np.int64)
    group_sizes = contents.sum(axis=1)
    fold_of_group = np.empty(len(contents), dtype=np.intp)
    for group in order.tolist():
        fold = np.lexsort((fold_sizes, held @ weighted[group]))[0]
        held[fold] += contents[group]
        fold_sizes[fold] += group_sizes[group]
        fold_of_group[group] = fold
    return fold_of_group


def _group_numbers(groups: Labels | None, rows: int) -> Rows:
    if groups is None:
        return np.arange(rows)
    # A dict, since an array of long strings would pad every one to the longest.
    names = np.asarray(groups, dtype=object).tolist()
    if len(names) != rows:
        raise HsdError(f"There are {rows} labels but {len(names)} groups.")
    numbers: dict[Any, int] = {}
    return np.array([numbers.setdefault(name, len(numbers)) for name in names])


def _classes(labels: Labels) -> dict[Any, Rows]:
    """Each label's rows, in sorted label order."""
    values = np.asarray(labels, dtype=object)
    if values.ndim != 1 or not len(values):
        raise HsdError("Labels must be a flat sequence with at least one label.")
    rows: dict[Any, list[int]] = {}
    for row, label in enumerate(values.tolist()):
        rows.setdefault(label.item() if isinstance(label, np.generic) else label, []).append(row)
    try:
        if all(label is not None and label == label for label in rows):
            return {label: np.array(rows[label], dtype=np.intp) for label in sorted(rows)}
    except TypeError:  # pandas' NA has no truth value, and text does not sort with numbers
        pass
    raise HsdError("Every row needs a label, and the labels must be all text or all numbers.")


def _shuffled_classes(labels: Labels, seed: int) -> dict[Any, Rows]:
    random = _generator(seed)
    return {label: random.permutation(rows) for label, rows in _classes(labels).items()}


def _generator(seed: int) -> np.random.Generator:
    _require_at_least(0, seed=seed)
    return np.random.default_rng(seed)


def _require_class_size(classes: dict[Any, Rows], needed: int, purpose: str) -> None:
    label, rows = min(classes.items(), key=lambda item: len(item[1]))
    if len(rows) < needed:
        size = "1 row" if len(rows) == 1 else f"{len(rows)} rows"
        raise HsdError(f"Class {label!r} has {size}, but {purpose} needs {needed}.")


def _require_at_least(minimum: int, **values: int) -> None:
    for name, value in values.items():
        if value < minimum:
            raise HsdError(f"{name} must be at least {minimum}, not {value}.")
