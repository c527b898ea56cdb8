"""Studies: parameters, the two protocols, the results store and the notebook runner."""

import lazy_loader

# Names load on first use, so that the command line starts quickly.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
