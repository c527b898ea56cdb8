from typing import ClassVar

import numpy as np
import pandas as pd
import pytest
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.metrics import f1_score

import hsd
from hsd import HsdError
from hsd.data.cleaning import duplicate_key
from hsd.study import Study
from hsd.study.few_shot import FewShot


@pytest.fixture
def spy():
    """An estimator that logs what it is given. With `good`, it looks up the true labels."""

    class Spy(ClassifierMixin, BaseEstimator):
        def __init__(self, good=False):
            self.good = good

        def fit(self, texts, labels):
            self.log().append({"texts": list(texts), "labels": list(labels)})
            self.guess_ = labels[0]
            return self

        def predict(self, texts):
            self.log()[-1].setdefault("asked", []).append(list(texts))
            rows = hsd.load_corpus("demo_tactics").frame().set_index("text")["label"]
            return [rows[text] if self.good else self.guess_ for text in texts]

        @staticmethod
        def log(_calls=[]):  # noqa: B006
            return _calls

    return Spy


class Noisy(ClassifierMixin, BaseEstimator):
    """Draws from numpy's global state, as a careless estimator might."""

    version = 1
    labels: ClassVar = ["threat", "harmless"]

    def fit(self, texts, labels):
        return self

    def predict(self, texts):
        return np.random.choice(self.labels, len(texts))  # noqa: NPY002


def test_draws_are_nested_balanced_and_apart_from_the_test_rows(make_study, spy):
    results = make_study(seeds=1).few_shot({"spy": spy()})
    two, four = spy.log()
    assert pd.Series(four["labels"]).value_counts().tolist() == [4] * 5
    assert four["texts"][:10] == two["texts"]
    assert not set(four["texts"]) & set(four["asked"][0])
    assert results["labels_used"].tolist() == [10, 20]


def test_scores_are_those_of_the_stored_predictions(make_study, bayes):
    study = make_study()
    run = study.few_shot({"bayes": bayes}).iloc[-1]
    gold = hsd.load_corpus("demo_tactics").frame("test").set_index("id")["label"]
    predicted = study.store.predictions(run["key"])
    assert run["f1_macro"] == pytest.approx(
        f1_score(gold[predicted.index], predicted, average="macro")
    )
    assert study.store.confusion(run["key"]).to_numpy().sum() == len(gold)


def test_a_score_does_not_depend_on_earlier_runs(make_study, monkeypatch, project):
    together = make_study(out="together")
    models = together.models("MLDG", "JE_ProtoNet", "ProtoNet_Full") | {"noisy": Noisy()}
    everything = together.few_shot(models).query("k == 4 and seed == 1")
    monkeypatch.setenv("HSD_CACHE", str(project / "another cache"))
    alone = make_study(out="alone", ks=4, seeds=[1])
    reversed_order = alone.few_shot(dict(reversed(models.items())))
    assert set(reversed_order["key"]) == set(everything["key"])
    for key in everything["key"]:
        assert alone.store.predictions(key).equals(together.store.predictions(key))


def test_settings_are_chosen_on_further_rows_only(make_study, spy):
    study = make_study(ks=2, seeds=1, validation_shots=3, cleaning="none")
    [run] = study.few_shot_plan.runs("spy", spy(), [2], {"good": [False, True]})
    result = run.result(study.store)
    worse, better = spy.log()
    assert (result["chosen"], result["f1_macro"], result["labels_used"]) == ("good=True", 1, 25)
    validation, test = better["asked"]
    assert worse["asked"] == [validation]
    assert not set(validation) & {*better["texts"], *test}


def test_tuning_through_the_parameters(make_study):
    study = make_study(ks=4, seeds=1, validation_shots=8, tune={"svm": {"C": ["1e-2", 1]}})
    assert study.few_shot(study.models("svm"))["chosen"].item() in ("C=0.01", "C=1.0")


def test_a_sweep_never_reads_test_rows(make_study):
    sweep = {"svm": [{"C": 1}, {"C": 2}]}
    with pytest.raises(HsdError, match="score_on: validation"):
        make_study(sweep=sweep).sweep()
    study = make_study(sweep=sweep, score_on="validation", validation_shots=4)
    train_ids = set(hsd.load_corpus("demo_tactics").train["id"])
    assert all(set(study.store.predictions(key).index) < train_ids for key in study.sweep()["key"])


def test_pretraining_rows_hold_no_held_out_text(make_study):
    held_out, tone = hsd.load_corpus("demo_tactics"), hsd.load_corpus("demo_tone")
    copies = held_out.frame().assign(text=lambda f: "@a " + f["text"].str.upper(), label="normal")
    rows = pd.concat([tone.frame(), copies])[["text", "label"]]
    leaky = hsd.Corpus.from_frame("leaky", rows, tone.definitions)
    [(_, kept)] = FewShot([held_out], [leaky], make_study().parameters).other_corpora.samples
    assert set(kept.frame["text"]) == set(tone.frame()["text"])


def test_a_model_is_not_scored_on_what_it_learned_from(make_study):
    with pytest.raises(HsdError, match="both pretrained on and held out"):
        make_study(corpora="demo_tone").few_shot({})
    study = make_study()
    seen = study.parameters.model("ProtoNet").pretrain([hsd.load_corpus("demo_tactics")])
    for protocol in (study.few_shot, study.cross_validation):
        with pytest.raises(HsdError, match="pretrained on demo_tactics"):
            protocol({"ProtoNet": seen})


def test_too_large_a_k_stops_before_any_run(make_study, spy):
    with pytest.raises(HsdError, match=r"demo_tactics: Class '.*' has 32 rows"):
        make_study(ks=[2, 33]).few_shot({"spy": spy()})
    assert not spy.log()


def test_missing_weights(make_study):
    study = make_study()
    assert set(study.few_shot(study.models("HateBERT", "svm"))["method"]) == {"svm"}
    assert study.results.not_run() == {"HateBERT": "needs GroNLP/hateBERT"}
    with pytest.raises(HsdError, match="nobody/nothing"):
        study.few_shot(make_study(encoder="nobody/nothing").models("ProtoNet"))


def test_folds_test_every_row_once_and_keep_duplicates_together(spy):
    rows = hsd.load_corpus("demo_tactics").frame()[["text", "label"]]
    doubled = pd.concat([rows, rows.assign(text="RT @someone: " + rows["text"])])
    corpus = hsd.Corpus.from_frame("twice", doubled, dict.fromkeys(rows["label"], "anything"))
    study = Study("demo", own_corpora=[corpus], seeds=1, folds=3)
    runs = list(study.cross_validation_plan.runs("spy", spy()))
    assert sorted(i for run in runs for i in run.test.frame["id"]) == sorted(corpus.frame()["id"])
    for run in runs:
        train, test = ({*map(duplicate_key, r.frame["text"])} for r in (run.train, run.test))
        assert not train & test


def test_only_main_methods_run_beyond_the_ablation_corpora(make_study):
    both = ["demo_tone", "demo_tactics"]
    study = make_study(corpora=both, ablation_corpora="demo_tone", main_methods="svm", seeds=1)
    results = study.cross_validation(study.models("svm", "knn"))
    assert results.groupby("method")["corpus"].agg(set).to_dict() == {
        "svm": set(both),
        "knn": {"demo_tone"},
    }
