"""model2vec's classifier at its defaults, over static embeddings distilled from our encoder."""

from typing import Any

from model2vec.distill import distill
from model2vec.train import StaticModelForClassification
from timing import JOB, report


def fit(_: None) -> Any:
    model = StaticModelForClassification.from_static_model(model=distill(JOB["encoder"]))
    return model.fit(JOB["texts"], JOB["labels"]).to_pipeline()  # its faster form for predicting


report(fit, lambda model: model.predict(JOB["test"]))
