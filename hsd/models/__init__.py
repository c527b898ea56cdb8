"""Every method, as a scikit-learn estimator over raw strings."""

import lazy_loader

# Names load on first use, so that torch loads only with a method that needs it.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
