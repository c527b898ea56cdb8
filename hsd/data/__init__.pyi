from . import cleaning, statistics
from .catalogue import CATALOGUE, Entry
from .corpus import Corpus
from .download import Status, require, status
from .loading import load_corpus
from .user_data import read_definitions, read_texts

__all__ = [
    "CATALOGUE",
    "Corpus",
    "Entry",
    "Status",
    "cleaning",
    "load_corpus",
    "read_definitions",
    "read_texts",
    "require",
    "statistics",
    "status",
]
