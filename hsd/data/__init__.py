"""Corpora: what there is, how to get it, and how to load it."""

import lazy_loader

# Names load on first use, so that `hsd data` does not wait for pandas and datasets.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
