import time

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import cohen_kappa_score
from typer.testing import CliRunner

import hsd
from hsd import HsdError, cli
from hsd.analyst import agreement, drawing, labelling
from hsd.analyst.answers import Answer, Answers
from hsd.analyst.widget import LabellingWidget


@pytest.mark.parametrize("multi_label", [False, True])
def test_the_rare_class_fills_up_quickly(start, answer, multi_label):
    mine = start(multi_label=multi_label)
    answer(mine, 20)
    assert mine.counts()["fruit"] >= 4  # at random, one


def test_answers_survive_a_restart_and_a_resorted_file(start, answer, comments):
    first = start()
    answer(first, 3)
    skipped = first.text
    first.answer(None)
    undone = first.text
    first.answer("Wet")
    first.undo()
    assert first.text == undone

    again = start(comments["text"].tolist()[::-1])
    assert again.counts() == first.counts()
    assert again.progress() == {"labelled": 3, "skipped": 1, "left": 396}
    again.ask_skipped()
    assert answer(again, 1) == [skipped]
    assert first.progress() == {"labelled": 4, "skipped": 0, "left": 396}


def test_an_old_answer_is_changed_by_its_spreadsheet_row(start, answer, comments):
    comments[["text"]].to_csv("comments.csv", index=False)
    mine = start("comments.csv")
    oldest, *_ = answer(mine, 6)
    before, row = mine.table(), mine.history().index[-1]
    assert comments["text"][row - 2] == oldest
    other = "wet" if before["label"][row] != "wet" else "fruit"
    mine.change(row, other)
    assert mine.table().compare(before).to_numpy().tolist() == [[other, before["label"][row]]]
    mine.undo()
    assert mine.table().equals(before)


def test_two_tabs_stay_in_step_and_a_skip_erases_nothing(start):
    first, second = start(), start()
    assert (text := first.text) == second.text
    second.answer("wet")
    first.answer(None)
    assert first.text != text
    assert first.counts() == second.counts() == {"animal": 0, "fruit": 0, "wet": 1}


def test_it_ends_when_the_texts_do(start):
    table = pd.DataFrame({"text": ["cat", "cat", " ", "fog"], "label": [None, None, None, "wet"]})
    mine = start(table)
    mine.answer("animal")
    assert mine.text is None
    assert mine.table()["label"].tolist() == ["animal", "animal", None, "wet"]


def test_the_first_question_does_not_wait_for_every_text(start, answer, monkeypatch):
    read, counted = hsd.DefinitionClassifier.read, []

    def slowly(model, texts):
        counted.extend(texts)
        time.sleep(len(texts) / 400)
        return read(model, texts)

    monkeypatch.setattr(hsd.DefinitionClassifier, "read", slowly)
    monkeypatch.setattr(labelling, "FIRST_READING", 0.1)
    mine = start()
    assert mine.text and (at_first := len(counted)) < 60
    answer(mine, 3)
    assert len(counted) < 400
    while mine.read_on():
        time.sleep(0.05)
    assert at_first < len(counted) == 400


def test_the_sample_is_the_start_of_the_random_order_however_it_was_labelled(
    start, answer, comments
):
    mine = start(comments["text"][:40].tolist())
    asked = answer(mine, 26)
    table = mine.table().iloc[drawing.order(comments["text"][:40].tolist())]
    size = table["random"].sum()
    assert table["random"][:size].all()
    assert table["text"].iloc[size - 1] == asked[25]
    assert set(asked[::5]) < set(table["text"][:size]) < set(asked)

    # New rows have had no chance of being drawn, so the old sample does not stand for them.
    assert start(comments[["text"]]).table()["random"].sum() < 3


def test_copies_of_a_text_are_as_common_in_the_sample_as_in_the_file(start, comments):
    mine = start([*comments["text"], *["fog"] * 400], random_every=1)
    for _ in range(50):
        mine.answer("wet")
    table = mine.table()
    assert (table["text"][table["random"]] == "fog").mean() == pytest.approx(0.5, abs=0.12)


def test_a_new_rule_brings_earlier_answers_back(start, definitions):
    two = start(rules={"animal": "cat", "wet": "fog"}, multi_label=True)
    first = two.text
    two.answer([])
    assert two.table()["random"].sum() == 1
    three = start(multi_label=True)
    assert (three.text, three.table()["random"].sum()) == (first, 0)
    three.answer(["wet", "fruit"])
    assert three.table().query("random")["label"].tolist() == [["fruit", "wet"]]


def test_colleagues_share_the_random_texts_and_settle_a_dispute(start, answer, comments):
    ana, ben = start(annotator="Ana"), start(annotator="Ben")
    hers, his = answer(ana, 11), answer(ben, 11)
    assert set(hers) & set(his) == set(hers[::5]) == set(his[::5])
    truth = dict(comments.to_numpy())[hers[0]]
    other = "wet" if truth != "wet" else "fruit"
    ben.change(hers[0], other)
    assert ana.disagreements().to_numpy().tolist() == [[hers[0], truth, other]]
    assert ana.find(hers[0])[1] == truth

    before = ana.agreement()
    assert before.loc[other, "marked"] - before.loc[other, "unanimous"] == 1
    ana.settle(hers[0], other)
    assert ben.disagreements().empty
    assert ben.table().set_index("text")["label"][hers[0]] == other
    assert ben.agreement().equals(before)


def test_alpha_has_the_published_value_and_an_interval_that_allows_for_few_texts():
    def alpha(*columns):
        answers = Answers()
        for name, column in enumerate(columns):
            for text, label in enumerate(column):
                answers.add(str(text), str(name), Answer(label))
        return agreement.agreement(answers, ["0", "1"]).loc["1"]

    # The binary example of Krippendorff's "Computing Krippendorff's Alpha-Reliability".
    assert alpha("0100000010", "1110010000")["alpha"] == pytest.approx(0.095, abs=1e-3)
    assert alpha("00011", "00011")["low"] < 0.5
    first, second = "0" * 300 + "1" * 100, "0" * 280 + "1" * 100 + "0" * 20
    many = alpha(first, second)
    assert many["alpha"] == pytest.approx(cohen_kappa_score([*first], [*second]), abs=0.01)
    assert many["high"] - many["low"] == pytest.approx(0.155, abs=0.02)


@pytest.mark.parametrize("flags", [[], ["--multi-label"]])
def test_hsd_fit_gives_the_same_model(start, answer, comments, definitions, tiny_encoder, flags):
    comments.assign(label=comments["label"][:4].str.title()).to_csv("comments.csv", index=False)
    pd.Series(definitions).to_json("rules.yaml")
    mine = start("comments.csv", multi_label=bool(flags))
    answer(mine, 7)
    words = "fit comments.csv --definitions rules.yaml --labels labels.jsonl --out model --encoder"
    CliRunner().invoke(cli.app, [*words.split(), tiny_encoder, *flags], catch_exceptions=False)
    ours, theirs = (
        m.predict_proba(comments["text"]) for m in (mine.model, hsd.load_model("model"))
    )
    np.testing.assert_allclose(ours, theirs, atol=1e-6)


def test_the_curve_is_scored_on_the_random_sample_alone(start, answer):
    mine = start(random_every=2)
    assert "Too early" in mine.advice()
    answer(mine, 48)
    curve = mine.curve()
    assert curve["labels"].tolist() == [0, 6, 12, 24, 48]
    assert 24 <= curve["sample"][0] < 34
    assert curve["f1_macro"].iloc[-1] >= 0.9
    assert "still help" in mine.advice(curve.assign(gain_low=0.01))
    assert "can stop" in mine.advice(curve.assign(gain_low=0, gain_high=0.01, rarest=9))
    assert "Cannot tell" in mine.advice(curve.assign(gain_low=0, gain_high=0.01, rarest=1))


def test_the_curve_is_the_same_however_the_spreadsheet_is_sorted(
    comments, definitions, tiny_encoder, folder
):
    rows = comments.drop_duplicates("text").assign(random=True)
    wrong = dict(zip(definitions, reversed(definitions.values()), strict=True))  # so labels matter
    first, second = (
        hsd.Labelling(own, wrong, folder / "labels.jsonl", encoder=tiny_encoder).curve()
        for own in (rows, rows.sort_values("label", ignore_index=True))
    )
    assert first["f1_macro"].tolist() == pytest.approx(second["f1_macro"].tolist())
    assert first["f1_macro"].nunique() > 1


def test_a_repeated_message_labels_one_text(start):
    widget = LabellingWidget(start())
    click = {"action": "label", "places": [1], "turn": widget.page["turn"]}
    widget._receive(widget, click, [])
    widget._receive(widget, click, [])
    assert widget.labelling.counts() == {"animal": 0, "fruit": 1, "wet": 0}


@pytest.mark.parametrize("multi_label", [False, True])
def test_comparing_ranks_methods_and_finds_planted_mistakes(
    comments, definitions, tiny_encoder, multi_label
):
    comments.loc[[1, 2], "label"] = ["animal", "wet"]
    table = comments[:100].drop([20, 40, 60, 80])  # which leaves one example of fruit
    scores, suspects = hsd.compare_methods(
        table, definitions=definitions, encoder=tiny_encoder, multi_label=multi_label
    )
    assert len(scores) == 4 - multi_label
    assert scores["f1_macro"].is_monotonic_decreasing
    assert ((scores["low"] <= scores["f1_macro"]) & (scores["f1_macro"] <= scores["high"])).all()
    assert {1, 2} <= set(suspects.index[:3])
    with pytest.raises(HsdError, match="at least two labels"):
        hsd.compare_methods(comments[["text"]])
