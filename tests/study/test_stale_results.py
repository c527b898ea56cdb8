"""Stored work is reused only where its key is sure."""

import importlib
import sys
from functools import cache, partial
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import torch.nn.functional as F
from distributed import LocalCluster
from safetensors.torch import load_file
from sklearn.calibration import CalibratedClassifierCV
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.frozen import FrozenEstimator
from sklearn.model_selection import KFold
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import Pipeline, make_pipeline
from torch.testing import assert_close

from hsd.errors import HsdError
from hsd.models import ProtoNet, keys
from hsd.models.keys import Unsure, describe
from hsd.nn.training import classification_backward
from hsd.study import Study, diagnostics
from hsd.study.runs import Run

WORD_LIST = """
from pathlib import Path
from sklearn.base import BaseEstimator
class Listed(BaseEstimator):
    version = 1
    def __init__(self, words=None):
        self.words = words
    def fit(self, texts, labels):
        return self
    def predict(self, texts):
        return [Path(self.words).read_text()] * len(texts)
"""


def bayes_with(clean):
    return make_pipeline(CountVectorizer(preprocessor=clean), MultinomialNB())


def study_in(out="store"):
    return Study("demo", out=out, seeds=1, folds=2, corpora=["demo_tone"], cleaning="none")


def f1(model, out="store"):
    return study_in(out).cross_validation({"mine": model})["f1_macro"].mean()


def cell(source):
    names = {"__name__": "__main__"}  # as in a notebook, where code has no source file
    exec(source, names)
    return names


@pytest.fixture
def write_module(project, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    written = []

    def write(name, source, folder=project):
        folder.mkdir(exist_ok=True)
        (folder / f"{name}.py").write_text(source)
        monkeypatch.syspath_prepend(folder)
        sys.modules.pop(name, None)
        written.append(name)
        return importlib.import_module(name)

    yield write
    for name in written:
        sys.modules.pop(name, None)


@pytest.fixture(params=["cached helper", "module", "word list"])
def edited(request, write_module, project):
    """A model whose cleaning keeps the text, and the edit after which it throws the text away."""
    if request.param == "cached helper":
        names = cell("import functools\nclean = functools.cache(lambda text: text)")
        exec("outer = lambda text: clean(text)", names)
        return bayes_with(names["outer"]), partial(names.update, clean=cache(lambda text: "xx"))
    if request.param == "module":
        write_module("inner", "def clean(text): return text")
        outer = write_module("outer", "def clean(t):\n    import inner\n    return inner.clean(t)")
        return bayes_with(outer.clean), partial(write_module, "inner", "def clean(t): return 'xx'")
    (project / "words.txt").write_text("")
    names = cell("import pathlib\ndef clean(t): return pathlib.Path('words.txt').read_text() or t")
    return bayes_with(names["clean"]), partial((project / "words.txt").write_text, "xx")


def test_an_edit_gives_the_score_of_a_fresh_store(edited):
    model, edit = edited
    assert f1(model) > 0.7
    edit()
    assert f1(model) == f1(model, "fresh") == pytest.approx(0.166, abs=0.005)


def test_unsure_runs_keep_their_predictions_and_do_not_pile_up(project, capsys):
    study = study_in()
    first, second = (
        study.cross_validation({"mine": bayes_with(clean)})
        for clean in (lambda text: text, lambda text: "xx")
    )
    assert "mine runs afresh each time" in capsys.readouterr().err
    assert len(list(project.glob("store/runs/scores/*"))) == len(second) == 2
    assert study.store.predictions(first["key"][0]).nunique() == 3
    assert study.store.predictions(second["key"][0]).nunique() == 1

    report = study_in()  # as another notebook would
    [counts] = diagnostics.confusions(report, report.results.table()).values()
    assert counts.equals(sum(map(study.store.confusion, second["key"])))
    with pytest.raises(HsdError, match="Run the study again"):
        report.store.predictions(first["key"][0])


def test_a_declared_version_is_reused_until_it_or_a_named_file_changes(project, monkeypatch):
    def run(source):
        study = study_in()
        key = study.cross_validation({"mine": cell(source)["Listed"]("words")})["key"][0]
        return study.asked[0]["stored"], set(study.store.predictions(key))

    (project / "words").write_text("hate")
    assert [run(WORD_LIST), run(WORD_LIST)] == [(0, {"hate"}), (1, {"hate"})]
    assert run(WORD_LIST.replace("version = 1", "version = 2")) == (0, {"hate"})
    (project / "words").write_text("offensive")
    assert run(WORD_LIST) == (0, {"offensive"})
    heir = f"{WORD_LIST}class Listed(Listed): pass"
    assert [run(heir)[0], run(heir)[0]] == [0, 0]


def test_a_librarys_estimators_are_reused(monkeypatch, project):
    (project / "model").mkdir()  # a step's name, or a word, is no path
    counts = CountVectorizer(preprocessor=str.lower, stop_words=["model"], dtype=np.float32)
    model = Pipeline(
        [("counts", counts), ("model", CalibratedClassifierCV(MultinomialNB(), cv=KFold(2)))]
    )
    before = f1(model)
    monkeypatch.setattr(Run, "execute", None)
    assert f1(model) == before
    assert describe(bayes_with(str.lower)) != describe(bayes_with(str.upper))


@pytest.mark.parametrize(
    "hidden",
    [
        lambda own: cache(own),
        lambda own: partial(map, own),
        lambda own: FrozenEstimator(bayes_with(own).fit(["aa", "bb"], [0, 1])),
        lambda own: pd.Series([own]),
        lambda own: sys.modules[own.__module__],
        lambda own: Path(),
    ],
)
def test_a_users_code_is_found_wherever_it_is_held(write_module, hidden):
    own = write_module("helpers", "def clean(text): return text").clean
    with pytest.raises(Unsure):
        describe(bayes_with(hidden(own)))


def test_a_package_installed_from_a_folder_is_no_release(write_module, project):
    site, source = project / "site-packages", "__version__ = '1.0'\ndef clean(text): return text"
    clean = write_module("lab", source, site).clean
    assert describe(clean) == "lab.clean 1.0"
    (about := site / "lab-1.0.dist-info").mkdir()
    (about / "RECORD").write_text("lab.py,,")
    (about / "direct_url.json").write_text('{"url": "file:///home/me/lab", "dir_info": {}}')
    keys._installed_from_source.cache_clear()
    with pytest.raises(Unsure):
        describe(clean)


def cosine_protonet(**members):
    def task_backward(self, network, task):
        vectors = F.normalize(network.reader(task.support + task.query))
        support, query = vectors.split([len(task.support), len(task.query)])
        centres = F.normalize(self.prototypes(support, task.support_targets))
        return classification_backward(10 * query @ centres.T, task.query_targets)

    return type("Mine", (ProtoNet,), {"task_backward": task_backward} | members)


def broken(self, network, task):
    raise RuntimeError("the edited loss ran")


def test_an_edited_loss_trains_again(build, toy_corpora, hsd_cache):
    first = build(cosine_protonet()).pretrain(toy_corpora).checkpoint
    weights = load_file(first)
    with pytest.raises(RuntimeError, match="the edited loss ran"):
        build(cosine_protonet(task_backward=broken)).pretrain(toy_corpora)
    assert build(cosine_protonet()).pretrain(toy_corpora).checkpoint == first

    other = build(cosine_protonet(task_backward=ProtoNet.task_backward)).pretrain(toy_corpora)
    assert other.checkpoint != first
    assert_close(load_file(first), weights, atol=0, rtol=0)
    assert len(list(hsd_cache.glob("checkpoints/*.safetensors"))) == 2


def test_a_versioned_method_follows_its_own_version_and_ours(build, toy_corpora, monkeypatch):
    def checkpoint(**members):
        return build(cosine_protonet(**members)).pretrain(toy_corpora).checkpoint

    first = checkpoint(version=1)
    assert checkpoint(version=1, task_backward=broken) == first
    assert checkpoint(version=2) != first
    monkeypatch.setattr(ProtoNet, "version", 7)
    assert checkpoint(version=1) != first


def test_an_unversioned_method_pretrains_once_for_each_request(build, make_study, project):
    episodes = []

    def episode_backward(self, *arguments):
        episodes.append(arguments[-1])
        return ProtoNet.episode_backward(self, *arguments)

    study = make_study(cleaning="none")
    models = {"mine": build(cosine_protonet(episode_backward=episode_backward))}
    assert len(study.few_shot(models)) == 4
    assert episodes == [0, 1]
    study.few_shot(models)
    assert episodes == [0, 1, 0, 1]
    assert diagnostics.meta_training(study, models)["step"].tolist() == [1, 2]
    assert len(diagnostics.embeddings(study, models).groupby("stage")) == 2
    assert {folder.name for folder in project.glob("outputs/demo/runs/*")} == {"rows", "scores"}


def test_an_edit_to_a_recipes_file_gives_a_new_checkpoint_and_new_runs(
    build, toy_corpora, make_study, project, monkeypatch
):
    def names(words):
        file.write_text(words)
        run = next(study.few_shot_plan.runs("it", build(ProtoNet), [2], {}))
        return {run.key, build(ProtoNet).pretrain(toy_corpora).checkpoint}

    file, study = project / "wordings.yaml", make_study(cleaning="none")
    monkeypatch.setattr(ProtoNet, "pretraining_files", lambda self: [file])
    first = names("one")
    assert not names("two") & first
    assert names("one") == first


def test_a_cluster_pretrains_an_unversioned_method_once_too(build, make_study, project):
    log = project / "episodes.txt"

    def episode_backward(self, *arguments):
        with log.open("a") as file:
            file.write(str(arguments[-1]))
        return ProtoNet.episode_backward(self, *arguments)

    models = {"mine": build(cosine_protonet(episode_backward=episode_backward))}
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "protocol": "tcp"}
    loopback["worker_dashboard_address"] = "127.0.0.1:0"
    with LocalCluster(n_workers=1, processes=False, **loopback) as cluster:
        study = make_study(cleaning="none", cluster=cluster.scheduler_address)
        spread = study.few_shot(models)
    assert log.read_text() == "01"
    assert len(study.store.predictions(spread["key"][0])) == spread["test_rows"][0]
    serial = make_study(cleaning="none").few_shot(models)
    assert spread["f1_macro"].tolist() == serial["f1_macro"].tolist()
