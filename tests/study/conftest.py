import numpy as np
import pandas as pd
import pytest
import yaml
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from hsd.metrics import SCORES
from hsd.study import Study
from hsd.study.claims import ALL_K

USUAL = {"variant": "", "encoder": "a/base", "trainable_layers": None, "edition": "official"}


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """An empty folder to work in, so that only the shipped notebooks and params are found."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def write_params(project):
    def write(name="mine", **content):
        path = project / f"{name}.yaml"
        path.write_text(yaml.safe_dump(content, sort_keys=False))
        return path.name

    return write


@pytest.fixture
def small(tiny_encoder):
    """Parameters that cut the demo study to a few steps of a tiny encoder."""
    counts = {"ks": [2, 4], "control_ks": [2], "ablation_ks": [2], "seeds": 2, "folds": 3}
    return counts | {"encoder": tiny_encoder, "epochs": 1, "meta_episodes": 3, "pretrain_epochs": 1}


@pytest.fixture
def make_study(small):
    return lambda **changes: Study("demo", **small | changes)


@pytest.fixture
def bayes():
    return make_pipeline(CountVectorizer(), MultinomialNB())


@pytest.fixture
def runs():
    """`runs(method, level)` are made-up few-shot results, on two corpora with three seeds."""

    def made_up(method, level, variant="", ks=ALL_K, noise=0.01):
        grid = pd.MultiIndex.from_product([["hatexplain", "covid"], ks, range(3)])
        rows = grid.to_frame(index=False, name=["corpus", "k", "seed"])
        draws = np.random.default_rng([*f"{method}{variant}".encode()]).normal(0, noise, len(rows))
        named = USUAL | {"protocol": "few_shot", "method": method, "variant": variant, "fold": None}
        return rows.assign(f1_macro=level + draws, labels_used=3 * rows["k"], **named)

    return made_up


@pytest.fixture
def folds():
    """`folds(method, scores)` are made-up cross-validation results, with a score for each fold."""

    def made_up(method, scores, **columns):
        named = {"protocol": "cross_validation", "method": method, "corpus": "mine", "seed": 0}
        sizes = {"test_rows": 10, "labels_used": 10 * (len(scores) - 1), "fold": range(len(scores))}
        more = {"k": None, "f1_low": 0.0, "f1_high": 1.0, "fit_seconds": 1, "predict_seconds": 1}
        return pd.DataFrame(USUAL | named | sizes | more | dict.fromkeys(SCORES, scores) | columns)

    return made_up
