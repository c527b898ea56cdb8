from pathlib import Path

import pandas as pd
import pytest

import hsd
from hsd import HsdError
from hsd.analyst import label_file
from hsd.analyst.widget import LabellingWidget


@pytest.fixture
def start(comments, definitions, tiny_encoder):
    return lambda texts=comments[["text"]]: hsd.Labelling(texts, definitions, encoder=tiny_encoder)


def answer(labelling, comments, count):
    truth = dict(comments.to_numpy())
    for _ in range(count):
        labelling.answer(truth[labelling.text])


def test_the_rare_class_fills_up_quickly(start, comments):
    labelling = start()
    answer(labelling, comments, 20)
    assert labelling.counts()["fruit"] >= 4  # at random, one


def test_answers_survive_a_restart_a_torn_line_and_a_resorted_file(start, comments):
    first = start()
    answer(first, comments, 3)
    skipped = first.text
    first.answer(None)
    undone = first.text
    first.answer("Wet")
    first.undo()
    assert first.text == undone
    with Path("labels.jsonl").open("a") as file:
        file.write('{"format": 1, "action": "lab')

    again = start(comments["text"].tolist()[::-1])
    assert again.counts() == first.counts()
    assert again.table()["label"].notna().sum() == 3
    again.undo()
    assert again.text == skipped
    answer(again, comments, 1)
    assert sum(start().counts().values()) == 4


def test_another_file_is_never_written_to(start):
    Path("labels.jsonl").write_text('{"text": "mine"}\n')
    with pytest.raises(HsdError, match="not a saved label"):
        start()


def test_labels_of_format_1_are_read():
    lines = [
        '{"format": 1, "action": "label", "text": "a", "label": "x"}',
        '{"format": 1, "action": "skip", "text": "b", "label": null}',
        '{"format": 1, "action": "label", "text": "c", "label": "x"}',
        '{"format": 1, "action": "undo", "text": "c", "label": null}',
    ]
    Path("old.jsonl").write_text("\n".join(lines))
    assert label_file.read(Path("old.jsonl")) == {"a": "x", "b": None}


def test_it_ends_when_the_texts_do(start):
    labelling = start(
        pd.DataFrame({"text": ["cat", "cat", " ", "fog"], "label": [None, None, None, "wet"]})
    )
    labelling.answer("animal")
    assert labelling.text is None
    assert labelling.table()["label"].tolist() == ["animal", "animal", None, "wet"]


def test_the_curve_is_scored_on_the_random_sample_alone(start, comments):
    labelling = start()
    assert "Too early" in labelling.advice()
    answer(labelling, comments, 100)
    curve = labelling.curve()
    assert curve["labels"].tolist() == [0, 12, 25, 50, 100]
    assert 20 <= curve["sample"][0] < 40
    assert curve["f1_macro"].iloc[-1] >= 0.9
    assert "still help" in labelling.advice(curve.assign(gain_low=0.01))
    assert "can stop" in labelling.advice(curve.assign(gain_low=0, gain_high=0.01, rarest=9))
    assert "Cannot tell" in labelling.advice(curve.assign(gain_low=0, gain_high=0.01, rarest=1))


def test_a_repeated_click_labels_one_text(start):
    widget = LabellingWidget(start())
    click = {"action": "label", "choice": 1, "turn": widget.page["turn"]}
    widget._act(widget, click, [])
    widget._act(widget, click, [])
    assert widget.labelling.counts() == {"animal": 0, "fruit": 1, "wet": 0}


def test_comparing_ranks_methods_and_finds_planted_mistakes(comments, definitions, tiny_encoder):
    comments.loc[[1, 2], "label"] = ["animal", "wet"]
    scores, suspects = hsd.compare_methods(
        comments[:100], definitions=definitions, encoder=tiny_encoder
    )
    assert len(scores) == 4
    assert scores["f1_macro"].is_monotonic_decreasing
    assert ((scores["low"] <= scores["f1_macro"]) & (scores["f1_macro"] <= scores["high"])).all()
    assert set(suspects.index[:2]) == {1, 2}
    with pytest.raises(HsdError, match="at least two labels"):
        hsd.compare_methods(comments[["text"]])
