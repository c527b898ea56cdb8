import pytest
import torch
import torch.nn.functional as F
from torch import nn
from torch.nn.utils.rnn import pad_sequence
from torch.testing import assert_close

from hsd.errors import HsdError
from hsd.models import JEProtoNet
from hsd.models.few_shot.joint_embedding import JointAttention
from hsd.nn.network import Term


def stock_attention(attention, text, definition):
    """The first row of `nn.MultiheadAttention` with the same weights and any key bias."""
    size = text.shape[1]
    projections = (attention.query, attention.key, attention.value)
    weights = {
        "in_proj_weight": torch.cat([layer.weight for layer in projections]),
        "in_proj_bias": torch.cat([attention.query.bias, torch.randn(size), attention.value.bias]),
        "out_proj.weight": attention.out.weight,
        "out_proj.bias": attention.out.bias,
    }
    key = F.pad(definition, (0, 0, 0, len(text)))[: len(text)]
    stock = nn.MultiheadAttention(size, attention.heads)
    return torch.func.functional_call(stock, weights, (text, key, text))[0][0]


@pytest.mark.parametrize("heads", [1, 3])
@pytest.mark.parametrize("definition_lengths", [(2, 4), (5, 20)])
def test_it_equals_multihead_attention(differentiate, heads, definition_lengths):
    attention = JointAttention(12, heads)
    for weight in attention.parameters():
        nn.init.normal_(weight, std=0.4)
    texts = [torch.randn(length, 12, requires_grad=True) for length in (7, 2, 4, 11)]
    definitions = [torch.randn(length, 12, requires_grad=True) for length in definition_lengths]
    which = [1, 0, 1, 0]

    keys = pad_sequence([attention.key(states) for states in definitions], batch_first=True)
    found = attention(torch.cat(texts), [len(text) for text in texts], keys[which])
    pairs = zip(texts, which, strict=True)
    expected = torch.stack([stock_attention(attention, t, definitions[d]) for t, d in pairs])
    assert_close(found, expected)

    leaves = dict(enumerate([*attention.parameters(), *texts, *definitions]))
    ours, theirs = (differentiate(out.sin().sum(), leaves) for out in (found, expected))
    assert_close(ours, theirs, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("labelled", [True, False])
@pytest.mark.parametrize("trainable_layers", [None, 1])
def test_a_text_attends_by_its_own_definition_or_by_a_blank(
    build, toy, differentiate, trainable_layers, labelled
):
    reader = build(JEProtoNet, trainable_layers=trainable_layers).make_network(3, seed=0).reader
    texts, labels, encoder = toy.texts[1:6], toy.labels[1:6], reader.encoder
    terms = [Term(label, toy.definitions[label]) for label in labels]
    found = reader(reader.prepare(texts, terms if labelled else None))

    def states(text):
        return encoder(encoder.prepare(encoder.tokenize([text])))

    wordings = [f"{label}: {toy.definitions[label]}" if labelled else "" for label in labels]
    pairs = zip(texts, wordings, strict=True)
    expected = torch.stack([stock_attention(reader.attention, *map(states, p)) for p in pairs])
    assert_close(found, expected)
    weights = dict(reader.named_parameters())
    ours, theirs = (differentiate(out.sin().sum(), weights) for out in (found, expected))
    assert_close(ours, theirs, atol=1e-4, rtol=1e-4)


def test_heads_must_divide_the_width(build, toy):
    with pytest.raises(HsdError, match="5 attention heads do not divide"):
        build(JEProtoNet, attention_heads=5).fit(toy.texts, toy.labels)
