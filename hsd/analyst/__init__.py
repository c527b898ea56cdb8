"""For your own data: label it, evaluate and audit a model, count labels, and score a file."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
