from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

import hsd
from hsd import HsdError
from hsd.analyst import audit, explaining, write_card
from hsd.models import SVM


def test_false_positives_count_harmless_cases_by_group():
    cases = pd.DataFrame(
        {"label": ["non-hateful"] * 11 + ["hateful"], "target": [*"a" * 10, "", "a"]}
    )
    found = audit.false_positives(cases.assign(flagged=[True] * 2 + [False] * 8 + [True] * 2))
    assert found.to_numpy().tolist() == [pytest.approx([0.2, 0.0567, 0.5098, 10], abs=1e-4)]


def test_calibration_tells_a_true_probability_from_an_overconfident_one(spoken):
    draw = np.random.default_rng(0)
    chances = draw.random(4000)
    labels = np.where(draw.random(4000) < chances, "bad", "fine")
    true, sure = (
        audit.calibration(spoken(), map(str, p), labels) for p in (chances, chances.round())
    )
    assert audit.calibration_error(true) < 0.03
    assert audit.calibration_error(sure) == pytest.approx(0.25, abs=0.02)


def test_the_threshold_is_the_lowest_that_surely_reaches_the_precision(spoken):
    texts = ["0.9"] * 50 + ["0.6"] * 50 + ["0.1"] * 50
    labels = ["bad"] * 80 + ["fine"] * 70
    assert audit.threshold(spoken(), texts, labels, "bad", 0.7)[
        ["threshold", "recall"]
    ].tolist() == [0.6, 1]
    assert audit.threshold(spoken(), texts, labels, "bad", 0.8)["threshold"] == 0.9
    best = audit.threshold(spoken(), texts, labels, "bad", 0.99)
    assert best[["threshold", "reached", "precision"]].tolist() == [0.9, False, 1]


def test_flagged_labels_leave_out_the_harmless_one(model, spoken):
    assert audit.flagged_labels(model, "[Wet, fruit]") == ["fruit", "wet"]
    assert audit.flagged_labels(spoken(("böse", "nett"))) == ["böse"]
    assert audit.flagged_labels(spoken(("None of these", "rude"))) == ["rude"]
    assert audit.flagged_labels(spoken(("a", "b"), multi_label=True)) == ["a", "b"]
    with pytest.raises(HsdError, match="animal"):
        audit.flagged_labels(model, "animal, wet, fruit")


def test_explanations_point_at_the_telling_word_and_example(model, comments):
    counting = SVM().fit(comments["text"], comments["label"])
    effects = explaining.words(counting, "cat dog plum sheep", "fruit")
    assert effects["word"][effects["effect"].idxmax()] == "plum"
    assert len(explaining.words(model, "cat " * 1000)) == 100
    near = explaining.nearest(model, comments["text"][20], comments["text"], comments["label"])
    assert (near.index[0], set(near["label"])) == (20, {"fruit"})


def test_a_users_words_stay_text_in_the_card(model):
    model.set_params(definitions={"a|b": "<script> [x](y) $1$", "c": "Two\nlines."})
    write_card(model, {"Scores": pd.DataFrame({"rate": [0.5]})}, "card.md")
    card = Path("card.md").read_text()
    assert r"| a\|b | \<script\> \[x\](y) \$1\$ |" in card
    assert "| c | Two lines. |" in card
    assert "| 0.500 |" in card


def test_hatecheck_is_run_in_the_users_language_on_the_flagged_rules(spoken, monkeypatch):
    cases = pd.DataFrame(
        [
            ["0.9 0.1", "hate", "de", "threat_dir_h"],
            ["0.1 0.9", "not hate", "de", "counter_quote_nh"],
            ["0.1 0.9", "hate", "de", "slur_h"],
            ["0.9 0.9", "not hate", "fr", "ident_pos_nh"],
        ],
        columns=["text", "label", "language", "functionality"],
    ).assign(target="women")
    corpus = SimpleNamespace(frame=lambda: cases, neutral="not hate")
    monkeypatch.setattr(audit, "load_corpus", {"multilingual_hatecheck": corpus}.__getitem__)
    model = spoken(("hate", "spam"), multi_label=True)
    german = pd.DataFrame({"text": ["Das ist wirklich eine sehr gute Nachricht für uns", "lol"]})
    found = audit.hatecheck(model, "hate", audit.language_of(model, german))
    assert audit.functional_tests(found)["rate"].to_dict() == {
        ("hateful", "direct threat"): 1,
        ("hateful", "hate with a slur"): 0,
        ("non-hateful", "condemning hate, with a quotation"): 1,
    }
    with pytest.raises(HsdError, match="no cases in 'fi'"):
        audit.hatecheck(model, "hate", "fi")


def test_the_examples_are_the_widgets_answers_that_still_stand(start, answer, comments, folder):
    comments[["text"]].to_csv("comments.csv", index=False)
    labelling = start("comments.csv")
    *kept, _ = answer(labelling, 6)
    labelling.undo()
    labelling.model.save("model")
    model = hsd.load_model("model")
    for examples in (None, folder / "comments.csv", folder / "labels.jsonl"):
        rows, known = audit.own_rows(model, folder / "model", examples, None, None)
        assert rows is None
        assert set(known.dropna()["text"]) == set(kept)
    write_card(model, {}, "card.md", flagged="fruit", examples=known)
    fruit = labelling.counts()["fruit"]
    assert f"| fruit | apple pear plum cherry | {fruit} | yes |" in Path("card.md").read_text()
