from . import audit as audit
from . import explaining as explaining
from .card import write_card as write_card
from .comparing import compare_methods as compare_methods
from .labelling import Labelling as Labelling
from .scoring import score_file as score_file
