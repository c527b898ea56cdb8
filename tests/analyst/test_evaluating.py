import numpy as np
import pandas as pd
import pytest

import hsd
from hsd import HsdError, plots
from hsd.analyst import earlier_wording


def rows(*kinds):
    """A table of so many different texts for each (probabilities, label, count)."""
    pairs = [(chances, label) for chances, label, count in kinds for _ in range(count)]
    table = [(f"{chances} #{row}", label) for row, (chances, label) in enumerate(pairs)]
    return pd.DataFrame(table, columns=["text", "label"])


ONE = rows(
    ("0.9", "bad", 50),
    ("0.6", "bad", 30),
    ("0.6", "fine", 20),
    ("0.1", "fine", 99),
    ("0.05", "bad", 1),
)
SEVERAL = rows(
    ("0.9 0.8", ["spam", "threat"], 6),
    ("0.7 0.2", ["threat"], 3),
    ("0.1 0.6", [], 1),
    ("0.1 0.1", [], 10),
    ("0.2 0.3", None, 80),
)


def test_scores_confusions_and_mistakes_of_one_label(spoken):
    found = hsd.evaluate(spoken(), ONE)
    expected = [81, 100, 0.8, 0.7112, 0.8666, 80 / 81, 0.9333, 0.9978]
    assert found.scores.loc["bad"].tolist() == pytest.approx(expected, abs=1e-4)
    assert found.confusions.to_numpy().tolist() == [[80, 1], [20, 99]]
    assert len(found.mistakes) == 21
    assert found.mistakes.iloc[0].tolist() == ["0.05 #199", "bad", "fine", 0.95]


def test_scores_confusions_and_mistakes_of_several_labels(spoken):
    found = hsd.evaluate(spoken(("spam", "threat"), multi_label=True), SEVERAL)
    assert found.scores[["precision", "recall"]].to_numpy().tolist() == [[6 / 9, 1], [6 / 7, 6 / 9]]
    assert found.confusions.to_numpy().tolist() == [[6, 0, 0], [3, 6, 3], [0, 1, 0]]
    assert found.mistakes["predicted"].tolist() == [["spam"]] * 3 + [["threat"]]
    assert len(plots.rule_scores(found.scores).axes) == 2


def test_chosen_texts_are_not_scored_but_their_mistakes_are_listed(spoken):
    table = ONE.assign(random=~ONE["text"].str.startswith("0.6"))
    found = hsd.evaluate(spoken(), table)
    assert (found.scores["precision"]["bad"], len(found.mistakes)) == (1, 21)
    assert "150 randomly drawn of 200" in found.note
    assert hsd.evaluate(spoken(), table, chosen=True).scores["precision"]["bad"] == 0.8


@pytest.mark.parametrize(
    ("wanted", "expected"),
    [
        ({"precision": 0.7}, [0.6, True, 0.8, 0.5]),
        ({"precision": 0.8}, [0.9, True, 1, 0.25]),
        ({"precision": {"Bad": 0.99}}, [0.9, False, 1, 0.25]),
        ({"budget": 99}, [0.75, True, 1, 0.25]),
        ({"budget": 0.5}, [0.35, True, 0.8, 0.5]),
    ],
)
def test_a_threshold_gives_the_precision_or_keeps_the_budget(spoken, wanted, expected):
    found = hsd.evaluate(spoken(), ONE).thresholds(**wanted)
    columns = ["threshold", "reached", "precision", "share_flagged"]
    assert found[columns].to_numpy().tolist() == [pytest.approx(expected)]


def test_rules_share_one_budget_or_have_one_each(spoken):
    model = spoken(("spam", "threat"), multi_label=True)
    found = hsd.evaluate(model, SEVERAL)
    model.set_params(thresholds=found.thresholds(budget=9)["threshold"].to_dict())
    assert model.predict(SEVERAL["text"]).any(axis=1).sum() == 9
    each = found.thresholds(budget={"spam": 6, "threat": 0.07})
    assert each["share_flagged"].tolist() == [0.06, 0.07]
    with pytest.raises(HsdError, match="either"):
        found.thresholds(0.9, 10)


def test_a_saved_model_is_not_praised_for_labels_that_it_learned(model, comments):
    noise = comments[:120].assign(label=np.random.default_rng(0).choice(["animal", "wet"], 120))
    noise["text"] += [f" {number:x}{number**3:x}" for number in range(120)]
    hsd.models.SVM(C=100).fit(noise["text"], noise["label"]).save("svm")
    recall = [
        hsd.evaluate(hsd.load_model("svm"), noise, learned=learned).scores["recall"].mean()
        for learned in (False, True)
    ]
    assert recall == [1, pytest.approx(0.5, abs=0.15)]

    model.fit(noise["text"][:100], noise["label"][:100]).save("model")
    found = hsd.evaluate(hsd.load_model("model"), noise)
    assert "The 100 that the model learned from were cross-fitted" in found.note
    moved = abs(found.chances - model.predict_proba(noise["text"])).max(axis=1) > 1e-5
    assert moved[:100].mean() > 0.95 and not moved[100:].any()


def test_rewording_shows_what_changed_and_whether_it_helped(model, comments, definitions):
    swapped = definitions | {"animal": definitions["wet"], "wet": definitions["animal"]}
    hsd.DefinitionClassifier(swapped, encoder=model.encoder).save("model")
    table = comments[:100].assign(label=comments["label"][:60])
    before = earlier_wording(model, "model", table)
    note, scores, changed = hsd.compare_models(before, model, table)

    old, new = (own.predict(table["text"]) for own in (before, model))
    assert sorted(changed.index) == np.flatnonzero(old != new).tolist() != []
    is_wet = (table["label"] == "wet")[:60]
    was_right, is_right = ((own[:60] == "wet") == is_wet for own in (old, new))
    assert scores["fixed"]["wet"] == (is_right & ~was_right).sum() > scores["broken"]["wet"]
    assert note.endswith(": better.")
    assert hsd.compare_models(model, before, table).note.endswith(": worse.")
    model.save("model")
    assert earlier_wording(model, "model", table) is None


def test_a_distilled_model_is_scored_without_its_own_examples(model, comments):
    fast = hsd.FastClassifier(model).fit(
        comments["text"][:120], [*comments["label"][:30]] + [None] * 90
    )
    found = hsd.evaluate(fast, comments[:100])
    seen = fast.seen(comments["text"][:100]).sum()
    assert found.scores["texts"].sum() == 100 - seen <= 70
    assert f"{seen} that the model learned from were left out" in found.note
    with pytest.raises(HsdError, match="Use the full model"):
        hsd.estimate_shares(fast, comments[:100])
