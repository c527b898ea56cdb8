from . import analyst as analyst
from . import data as data
from . import metrics as metrics
from . import models as models
from . import plots as plots
from . import samplers as samplers
from . import study as study
from .analyst.comparing import compare_methods as compare_methods
from .analyst.evaluating import evaluate as evaluate
from .analyst.labelling import Labelling as Labelling
from .analyst.rewording import compare_models as compare_models
from .analyst.scoring import score_file as score_file
from .analyst.shares import estimate_shares as estimate_shares
from .data.corpus import Corpus as Corpus
from .data.loading import load_corpus as load_corpus
from .errors import HsdError as HsdError
from .files.definitions import read_definitions as read_definitions
from .files.user_data import read_texts as read_texts
from .models.definitions.classifier import DefinitionClassifier as DefinitionClassifier
from .models.definitions.fast import FastClassifier as FastClassifier
from .models.saving import load_model as load_model

__version__: str
