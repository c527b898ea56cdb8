"""A method of hsd."""

from timing import JOB, report

# hsd imports these on first use. The peers import them before their clocks start too.
from transformers import AutoModel, AutoTokenizer, PreTrainedModel  # noqa: F401

from hsd.models import method_class

model = method_class(JOB["method"])(**JOB["settings"])
report(
    lambda: model.fit(JOB["texts"], JOB["labels"]),
    lambda fitted: fitted.predict(JOB["test"]).tolist(),
)
