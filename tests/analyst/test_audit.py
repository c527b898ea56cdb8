from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from hsd import HsdError
from hsd.analyst import audit, explaining, write_card
from hsd.models import SVM
from hsd.models.estimator import TextClassifier


class Spoken(TextClassifier):
    """Reads each text as its own probability of being bad."""

    classes_ = np.array(["bad", "fine"])

    def predict_proba(self, texts):
        return np.array([[float(text), 1 - float(text)] for text in texts])


def test_false_positives_count_harmless_cases_by_group():
    cases = pd.DataFrame(
        {"label": ["non-hateful"] * 11 + ["hateful"], "target": [*"a" * 10, "", "a"]}
    )
    found = audit.false_positives(cases.assign(flagged=[True] * 2 + [False] * 8 + [True] * 2))
    assert found.to_numpy().tolist() == [pytest.approx([0.2, 0.0567, 0.5098, 10], abs=1e-4)]


def test_calibration_tells_a_true_probability_from_an_overconfident_one():
    draw = np.random.default_rng(0)
    chances = draw.random(4000)
    labels = np.where(draw.random(4000) < chances, "bad", "fine")
    true, sure = (
        audit.calibration(Spoken(), map(str, p), labels) for p in (chances, chances.round())
    )
    assert audit.calibration_error(true) < 0.03
    assert audit.calibration_error(sure) == pytest.approx(0.25, abs=0.02)


def test_the_threshold_is_the_lowest_that_surely_reaches_the_precision():
    texts = ["0.9"] * 50 + ["0.6"] * 50 + ["0.1"] * 50
    labels = ["bad"] * 80 + ["fine"] * 70
    assert audit.threshold(Spoken(), texts, labels, "bad", 0.7)[
        ["threshold", "recall"]
    ].tolist() == [0.6, 1]
    assert audit.threshold(Spoken(), texts, labels, "bad", 0.8)["threshold"] == 0.9
    assert audit.threshold(Spoken(), texts, labels, "bad", 0.99).isna().all()


def test_flagged_labels_must_be_named(model):
    assert audit.flagged_labels(model, "[Wet, fruit]") == ["fruit", "wet"]
    with pytest.raises(HsdError, match="animal"):
        audit.flagged_labels(model, None)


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
