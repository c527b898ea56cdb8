from . import benchmark_claims as benchmark_claims
from . import claims as claims
from . import diagnostics as diagnostics
from . import findings as findings
from . import published as published
from . import tables as tables
from .study import Study as Study
