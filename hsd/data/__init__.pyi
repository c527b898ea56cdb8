from . import cleaning, statistics
from .catalogue import CATALOGUE, Entry
from .corpus import Corpus
from .download import Status, require, status
from .loading import load_corpus

__all__ = [
    "CATALOGUE",
    "Corpus",
    "Entry",
    "Status",
    "cleaning",
    "load_corpus",
    "require",
    "statistics",
    "status",
]
