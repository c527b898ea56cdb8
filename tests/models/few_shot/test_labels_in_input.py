import pytest
from torch.testing import assert_close

from hsd.errors import HsdError
from hsd.models import (
    JEProtoNet,
    JEProtoNetCLS,
    JEProtoNetUntrained,
    ProtoNet,
    ProtoNetFull,
    ProtoNetLabel,
    ProtoNetToken,
)
from hsd.models.few_shot.protonet import Prototypes
from hsd.nn.network import Term

IN_TEXT = [ProtoNetToken, ProtoNetLabel, ProtoNetFull]
TERM = Term("wet weather", "it names water")


def spelt(reader, tokens):
    word = reader.encoder.tokenizer.convert_ids_to_tokens
    return " ".join("+".join(word(list(t))) if isinstance(t, tuple) else word(t) for t in tokens)


def carries_label(item):
    """Whether a prepared toy text has a definition beside it, or more than toy words in it."""
    return bool(item.wording) if hasattr(item, "wording") else len(item) > 3


@pytest.mark.parametrize(
    ("cls", "expected"),
    [
        (ProtoNet, "<s> rain fog </s>"),
        (ProtoNetToken, "<s> rain fog </s> wet+weather </s>"),
        (ProtoNetLabel, "<s> rain fog wet weather </s>"),
        (ProtoNetFull, "<s> rain fog </s> wet weather : it names water </s>"),
    ],
)
@pytest.mark.parametrize(("text", "max_length"), [("rain fog", 128), ("rain fog snow hail", 4)])
def test_what_a_text_carries(build, cls, expected, text, max_length):
    reader = build(cls, max_length=max_length).make_network(3, seed=0).reader
    assert spelt(reader, reader.prepare([text], [TERM])[0]) == expected
    assert spelt(reader, reader.prepare([text])[0]) == "<s> rain fog </s>"


def test_a_long_text_and_a_long_definition_share_the_encoders_limit(build):
    reader = build(ProtoNetFull).make_network(3, seed=0).reader
    [tokens] = reader.prepare(["rain " * 500], [Term("fruit", "food " * 500)])
    assert len(tokens) == 128
    assert "rain </s> fruit : food" in spelt(reader, tokens)
    assert spelt(reader, tokens).endswith("food </s>")


@pytest.mark.parametrize("cls", IN_TEXT)
def test_a_cached_trunk_reads_labels_as_the_whole_encoder_does(build, cls):
    whole, top = (build(cls, trainable_layers=n).make_network(3, seed=0).reader for n in (None, 1))
    texts, terms = ["rain fog"] * 2, [TERM, Term("fruit", "it names food")]
    vectors = top(top.prepare(texts, terms))
    assert_close(vectors, whole(whole.prepare(texts, terms)))
    assert not vectors[0].allclose(vectors[1])


@pytest.mark.parametrize("cls", [*IN_TEXT, JEProtoNet, JEProtoNetUntrained, JEProtoNetCLS])
def test_texts_to_predict_carry_no_label(build, toy, cls):
    model, read = build(cls, max_length=3).fit(toy.texts, toy.labels), []
    model.network_.reader.register_forward_pre_hook(lambda _, inputs: read.extend(inputs[0]))
    model.predict(toy.texts)
    assert [carries_label(item) for item in read] == [False] * len(toy.texts)


@pytest.mark.parametrize("labels_on", ["all", "support", "none"])
@pytest.mark.parametrize("cls", [*IN_TEXT, JEProtoNet])
def test_labels_on_decides_which_texts_carry_labels(
    build, toy, toy_corpora, monkeypatch, cls, labels_on
):
    tasks, backward = [], Prototypes.task_backward
    monkeypatch.setattr(
        Prototypes, "task_backward", lambda *args: tasks.append(args[2]) or backward(*args)
    )
    build(cls, labels_on=labels_on, max_length=3).pretrain(toy_corpora).fit(toy.texts, toy.labels)
    assert len(tasks) == 3  # two of meta-training, and one of fine-tuning
    for task in tasks:
        assert {carries_label(item) for item in task.support} == {labels_on != "none"}
        assert {carries_label(item) for item in task.query} == {labels_on == "all"}


def test_each_text_carries_its_own_gold_label(build, toy, toy_corpora, monkeypatch):
    pairs, backward = set(), Prototypes.task_backward
    gold = {
        word: label
        for text, label in zip(toy.texts, toy.labels, strict=True)
        for word in text.split()
    }

    def spy(method, network, task):
        targets = [*task.support_targets.tolist(), *task.query_targets.tolist()]
        for tokens, target in zip(task.support + task.query, targets, strict=True):
            _, word, *label, _ = spelt(network.reader, tokens).split()
            pairs.add((gold[word], " ".join(label), target))
        return backward(method, network, task)

    monkeypatch.setattr(Prototypes, "task_backward", spy)
    build(ProtoNetLabel, max_length=3).pretrain(toy_corpora).fit(toy.texts, toy.labels)
    assert pairs == {(label, label, target) for target, label in enumerate(toy.definitions)}


@pytest.mark.parametrize("cls", [ProtoNetFull, JEProtoNet, JEProtoNetUntrained, JEProtoNetCLS])
@pytest.mark.parametrize("definitions", [None, {"animal": "it lives", "wet weather": "water"}])
def test_every_label_needs_a_definition(build, toy, cls, definitions):
    with pytest.raises(HsdError, match=r"needs `definitions` for .*'fruit'"):
        build(cls, definitions=definitions).fit(toy.texts, toy.labels)
