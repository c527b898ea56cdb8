"""Hate and offensive speech detection: corpora, methods and the protocols that compare them."""

import lazy_loader

__version__ = "0.4.0"

# Names load on first use, so that `import hsd` is instant.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
