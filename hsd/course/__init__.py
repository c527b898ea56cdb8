"""What the lessons import. Each `lesson_N` holds the answers to that lesson's exercises."""

from hsd.course.checking import Exercise, NotYet, check
from hsd.course.corpora import caveat, harmless_label, peek, shots, train_and_test

__all__ = [
    "Exercise",
    "NotYet",
    "caveat",
    "check",
    "harmless_label",
    "peek",
    "shots",
    "train_and_test",
]
