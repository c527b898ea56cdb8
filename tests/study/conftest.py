import pytest
import yaml
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from hsd.study import Study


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
