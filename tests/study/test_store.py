import gzip
import json
import shutil
import sys

import pandas as pd
import pytest

import hsd
from hsd import HsdError
from hsd.models.keys import UNNAMED_IF_NONE, describe
from hsd.project import PACKAGE
from hsd.study.runs import Run
from hsd.study.store import Store


def keys(study, method="JE_ProtoNet"):
    runs = study.few_shot_plan.runs(method, study.parameters.model(method), [2], {})
    return [run.key for run in runs]


def test_stored_runs_need_no_checkpoint_and_no_work(make_study, hsd_cache, monkeypatch):
    study = make_study()
    first = study.few_shot(study.models("ProtoNet"))
    shutil.rmtree(hsd_cache)
    monkeypatch.setattr(Run, "execute", None)
    pd.testing.assert_frame_equal(make_study().few_shot(study.models("ProtoNet")), first)
    assert not (hsd_cache / "checkpoints").exists()


@pytest.mark.parametrize(
    "change",
    [
        {"epochs": 2},
        {"meta_episodes": 4},
        {"cleaning": "tweet"},
        {"test_size": 100},
        {"seeds": [2, 3]},
        {"training_corpora": {"demo_tone": 100}},
    ],
)
def test_a_change_gives_new_keys(make_study, change):
    assert not set(keys(make_study())) & set(keys(make_study(**change)))


def test_definitions_weights_and_version_are_in_the_key(
    make_study, make_encoder, project, monkeypatch, small
):
    before = keys(make_study())
    moved = shutil.copytree(small["encoder"], project / "moved")
    assert keys(make_study(encoder=str(moved), out="elsewhere", note="new")) == before
    assert keys(make_study(encoder=make_encoder("roberta", seed=5))) != before
    for corpus in ("demo_tactics", "demo_tone"):
        reworded = dict.fromkeys(hsd.load_corpus(corpus).definitions, "other words")
        (project / "words.yaml").write_text(json.dumps({corpus: reworded}))
        assert keys(make_study(definitions="words.yaml")) != before
    monkeypatch.setattr(hsd.models.JEProtoNet, "version", 99)
    assert keys(make_study()) != before


def test_no_text_is_stored(make_study, project):
    study = make_study(cleaning="none")
    study.few_shot(study.models("JE_ProtoNet"))
    stored = b"".join(gzip.decompress(f.read_bytes()) for f in project.rglob("*.json.gz")).decode()
    assert "f1_macro" in stored
    for corpus in ("demo_tactics", "demo_tone"):
        assert not [text for text in hsd.load_corpus(corpus).frame()["text"] if text in stored]


def test_a_damaged_record_is_made_again_and_a_newer_one_is_kept(project):
    store = Store(project)
    store.remember("scores", "key", lambda: {"value": 1})
    [path] = project.rglob("*.json.gz")
    path.write_bytes(path.read_bytes()[:12])
    assert store.remember("scores", "key", lambda: {"value": 2})["value"] == 2
    path.write_bytes(gzip.compress(b'{"format": 2}'))
    with pytest.raises(HsdError, match="newer hsd"):
        store.remember("scores", "key", dict)


def test_results_hold_what_each_notebook_last_asked_for(make_study, bayes):
    make_study(notebook="first").few_shot({"old": bayes})
    make_study(notebook="second").cross_validation({"NA": bayes})
    again = make_study(notebook="first")
    for name in ("new", "newer", "new"):
        again.few_shot({name: bayes})
    table = again.results.table()
    assert table["method"].value_counts().to_dict() == {"new": 4, "newer": 4, "NA": 6}
    assert set(table["variant"]) == {""}


def test_without_gensim_its_networks_are_read_from_the_store_or_not_run(make_study, monkeypatch):
    study = make_study(corpora="demo_tone", seeds=1, slow_folds=1)
    models = study.models("bilstm_cbow", "bilstm_skipgram")
    [run] = study.cross_validation_plan.runs("it", models["bilstm_cbow"], limit=1)
    study.store.put("scores", run.key, {"result": {"f1_macro": 0.5}, "confusion": [[1, 1]] * 2})
    monkeypatch.setitem(sys.modules, "gensim", None)
    assert study.cross_validation(models, slow=True)["f1_macro"].tolist() == [0.5]
    assert study.results.not_run() == {"bilstm_skipgram": "needs gensim"}


def test_the_committed_runs_describe_the_methods_as_they_are():
    """A renamed class or a new setting would change the keys of every user's stored runs."""
    files = (PACKAGE.parent / "outputs" / "laptop" / "runs" / "scores").glob("*.gz")
    models = [json.loads(gzip.decompress(file.read_bytes()))["model"] for file in files]
    stored = {(model["class"], *sorted(model["settings"])) for model in models if model}
    for name in hsd.models.METHODS.keys() - {"HateBERT", "DefinitionClassifier"}:
        cls = hsd.models.method_class(name)
        assert (describe(cls), *sorted(cls().get_params().keys() - UNNAMED_IF_NONE)) in stored
