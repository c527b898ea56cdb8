"""What a method may have read before it is scored, and what the protocols hand it."""

import pytest
from sklearn.pipeline import make_pipeline

import hsd
from hsd import HsdError
from hsd.models import checkpoints
from hsd.models.definitions import readers
from hsd.study import Study


@pytest.fixture
def shipped(tiny_encoder, monkeypatch):
    """Ship an adapter for the tiny encoder that has learned from two demo corpora."""
    plain = hsd.DefinitionClassifier(encoder=tiny_encoder, pretrain_steps=2)
    trained = plain.pretrain([hsd.load_corpus(name) for name in ("demo_tone", "demo_target")])
    monkeypatch.setattr(readers, "SHIPPED", [readers.Reader("tiny", trained.checkpoint_file)])
    return plain


def test_a_corpus_that_the_adapter_saw_gets_a_sibling_without_it(shipped, make_study):
    study = make_study(corpora=["demo_tone", "demo_tactics"], training_corpora=[], seeds=1)
    runs = {run.columns["corpus"]: run for run in study.cross_validation_plan.runs("it", shipped)}
    assert runs["demo_tactics"].pretraining is None
    sibling = runs["demo_tone"].pretraining.apply(shipped, study.store).checkpoint_file
    assert list(checkpoints.about(sibling)["corpora"]) == ["demo_target"]
    assert not checkpoints.has_seen(sibling, study.corpora[0].frame()["text"]).any()
    assert next(study.few_shot_plan.runs("it", shipped, [0], {})).pretraining


def test_any_other_checkpoint_is_refused_even_if_the_corpus_is_renamed(shipped):
    tone = hsd.load_corpus("demo_tone")
    renamed = hsd.Corpus.from_frame("mine", tone.frame(), tone.definitions)
    study = Study("demo", own_corpora=[renamed], training_corpora=[], folds=2)
    named = hsd.DefinitionClassifier(encoder=shipped.encoder, checkpoint=shipped.checkpoint_file)
    for model in (named, make_pipeline(shipped)):
        for protocol in (study.few_shot, study.cross_validation):
            with pytest.raises(HsdError, match="pretrained on mine"):
                protocol({"it": model})


def test_the_pool_is_the_rest_of_the_train_split_and_raw(make_study):
    study = make_study()
    model = study.parameters.model("DefinitionClassifier")
    run, bare = (
        next(study.few_shot_plan.runs("it", model, [2], {}, pool)) for pool in (True, False)
    )
    assert sorted(run.train.texts + run.pool.texts) == sorted(study.corpora[0].train[:]["text"])
    assert run.key != bare.key


def test_the_auxiliary_corpus_and_other_training_corpora_lose_the_scored_texts(make_study, bayes):
    target = hsd.load_corpus("demo_target")
    part = hsd.Corpus.from_frame(
        "part", target.frame()[::2].drop(columns="split"), target.definitions
    )
    study = make_study(own_corpora=[part, target])
    plan = study.cross_validation_plan
    run = next(plan.runs("it", study.parameters.model("mtl_hard_control")))
    assert len(run.model.auxiliary.train) == len(target.frame()) - len(part.frame())
    alone = make_study(own_corpora=[part], training_corpora=[])
    few = next(alone.few_shot_plan.runs("it", study.parameters.model("mtl_hard_control"), [2], {}))
    assert len(few.model.auxiliary.train) == len(run.model.auxiliary.train)
    for run in plan.transfer_runs("it", bayes):
        assert not set(run.train.texts) & set(run.test.texts)
        assert set(run.train.labels) == {"hate", "other"}


def test_context_reaches_the_model_on_the_same_folds(make_study):
    rows = hsd.load_corpus("demo_tone").frame()
    told = hsd.Corpus.from_frame(
        "told", rows.assign(title=rows["label"]), dict.fromkeys(rows["label"], "x")
    )
    study = make_study(own_corpora=[told, hsd.load_corpus("demo_target")], seeds=1)
    svm = study.changed(study.models("svm"), context=True)
    results = study.cross_validation(svm, "with the title", context=["title"])
    assert set(results["corpus"]) == {"told"}
    assert results["f1_macro"].min() > 0.95
