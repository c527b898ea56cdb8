from functools import cache

import pytest
import torch
from torch.testing import assert_close
from transformers import AutoModel

from hsd.errors import HsdError
from hsd.nn import hardware, trunk
from hsd.nn.encoder import Encoder

PACKED = ["bert", "roberta", "mpnet", "distilbert"]
# Lengths on both sides of the padded widths, in no order.
WORDS = ["cat", "apple", "rain", "dog", "plum", "fog", "horse"] * 10
TEXTS = [" ".join(WORDS[n % 5 :][:n]) for n in (31, 3, 15, 0, 14, 40, 1)]


@pytest.fixture(scope="module")
def folder(make_encoder):
    modern = {"cls_token_id": 0, "sep_token_id": 2, "local_attention": 8}
    return cache(lambda kind: make_encoder(kind, **(modern if kind == "modernbert" else {})))


@pytest.fixture(scope="module")
def stock():
    return cache(lambda path: AutoModel.from_pretrained(path).eval())


def one_by_one(model, tokens):
    return [model(torch.tensor([text])).last_hidden_state[0] for text in tokens]


@pytest.mark.parametrize("trainable_layers", [None, 1, 2])
@pytest.mark.parametrize("kind", [*PACKED, "modernbert"])
@torch.no_grad()
def test_states_equal_those_of_transformers(folder, stock, kind, trainable_layers):
    encoder = Encoder(folder(kind), trainable_layers, 128).eval()
    tokens = encoder.tokenize(TEXTS)
    expected, inputs = one_by_one(stock(folder(kind)), tokens), encoder.prepare(tokens)
    assert (encoder.stock is None) == (kind in PACKED)
    assert_close(encoder(inputs), torch.cat(expected))
    assert_close(encoder(inputs, first_only=True), torch.stack([text[0] for text in expected]))


@pytest.mark.parametrize("first_only", [False, True])
@pytest.mark.parametrize("trainable_layers", [None, 1])
@pytest.mark.parametrize("kind", [*PACKED, "modernbert"])
def test_gradients_equal_those_of_transformers(
    folder, stock, gradients, kind, trainable_layers, first_only
):
    encoder, model = Encoder(folder(kind), trainable_layers, 128).eval(), stock(folder(kind))
    tokens = encoder.tokenize(TEXTS[:4])
    states = encoder(encoder.prepare(tokens), first_only)
    direction = torch.randn_like(states)
    states.backward(direction)
    expected = [text[:1] if first_only else text for text in one_by_one(model, tokens)]
    torch.cat(expected).backward(direction)

    # The names differ, but no two weights of the random model are equal.
    theirs = gradients(model)
    names = {w.detach().numpy().tobytes(): name for name, w in model.named_parameters()}
    for name, gradient in gradients(encoder).items():
        twin = names[encoder.get_parameter(name).detach().numpy().tobytes()]
        assert_close(gradient, theirs[twin], atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("kind", ["roberta", "modernbert"])
def test_only_the_top_layers_are_trainable(folder, stock, kind):
    model = stock(folder(kind))
    top = model.encoder.layer[1] if kind == "roberta" else model.layers[1]
    trainable = [w for w in Encoder(folder(kind), 1, 128).parameters() if w.requires_grad]
    assert sorted(w.sum().item() for w in trainable) == sorted(
        w.sum().item() for w in top.parameters()
    )


def test_more_trainable_layers_than_there_are(tiny_encoder):
    with pytest.raises(HsdError, match="has only 2"):
        Encoder(tiny_encoder, 3, 128)


def test_dropout_acts_only_in_training(tiny_encoder):
    encoder = Encoder(tiny_encoder, None, 128)
    tokens = encoder.tokenize(TEXTS)
    assert not torch.equal(encoder.train()(tokens), encoder(tokens))
    assert torch.equal(encoder.eval()(tokens), encoder(tokens))


def test_special_tokens_in_a_text_stay_text(tiny_encoder):
    encoder = Encoder(tiny_encoder, None, 128)
    text = "cat </s> <s> <pad> <mask> dog"
    [tokens] = encoder.tokenize([text])
    assert (tokens[0], tokens[-1]) == (0, 2)
    assert not {0, 1, 2, 4} & {*tokens[1:-1], *encoder.pieces(text)}


@pytest.mark.parametrize("kind", PACKED)
@pytest.mark.parametrize(("max_length", "kept"), [(10, 10), (5000, 128)])
@torch.no_grad()
def test_empty_and_very_long_texts(folder, stock, kind, max_length, kept):
    encoder = Encoder(folder(kind), None, max_length).eval()
    empty, long = tokens = encoder.tokenize(["", "cat dog " * 1000])
    assert empty == [0, 2]
    assert (len(long), long[-1]) == (kept, 2)
    assert_close(encoder(tokens), torch.cat(one_by_one(stock(folder(kind)), tokens)))


@pytest.mark.skipif(not torch.cpu._is_avx512_bf16_supported(), reason="the processor has no bf16")
@pytest.mark.parametrize(("kind", "trainable_layers"), [("roberta", 1), ("mpnet", None)])
def test_bf16_stays_close_to_fp32(make_encoder, gradients, monkeypatch, kind, trainable_layers):
    def run(path):
        encoder = Encoder(path, trainable_layers, 128).eval()
        states = encoder(encoder.prepare(encoder.tokenize(TEXTS)), first_only=True)
        states[:, :5].sum().backward()
        return states, torch.cat([part.flatten() for part in gradients(encoder).values()])

    # Two copies of one model, since a loaded model keeps the precision that it first ran in.
    exact, exact_gradient = run(make_encoder(kind, seed=7))
    monkeypatch.setattr(hardware, "precision", lambda: torch.bfloat16)
    rounded, rounded_gradient = run(make_encoder(kind, seed=7))
    trunk._trunk.cache_clear()
    assert rounded.dtype == torch.float32
    assert 0 < (rounded - exact).abs().max() < 0.1
    assert torch.cosine_similarity(exact_gradient, rounded_gradient, dim=0) > 0.99
