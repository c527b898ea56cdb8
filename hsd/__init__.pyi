from . import data, metrics, models, plots, samplers, study
from .data import Corpus, load_corpus
from .errors import HsdError

__all__ = [
    "Corpus",
    "HsdError",
    "data",
    "load_corpus",
    "metrics",
    "models",
    "plots",
    "samplers",
    "study",
]
