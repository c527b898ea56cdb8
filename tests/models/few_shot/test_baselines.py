from dataclasses import replace

import pytest
import torch
from numpy.testing import assert_array_equal
from torch.testing import assert_close
from transformers import BertForSequenceClassification

from hsd.errors import HsdError
from hsd.models import (
    FineTunedBERT,
    HateBERT,
    RoBERTaBinary,
    RoBERTaRetrained,
    RoBERTaUntrained,
    checkpoints,
)
from hsd.models.few_shot.roberta_binary import pooled_binary
from hsd.models.few_shot.roberta_retrained import language_head, mask_words
from hsd.nn import hub
from hsd.nn.encoder import Encoder


def test_every_label_but_the_neutral_one_is_offensive(toy_corpora):
    three, two = toy_corpora
    texts, targets = pooled_binary([three, replace(two, neutral="animal")])
    assert texts == three.train[:]["text"] + two.train[:]["text"]
    assert targets.tolist() == [1, 0, 1] * 8 + [0, 1] * 8


def test_binary_pretraining_needs_a_neutral_label(build, toy_corpora):
    with pytest.raises(HsdError, match=r"neutral label.*'two'"):
        build(RoBERTaBinary).pretrain([toy_corpora[0], replace(toy_corpora[1], neutral=None)])


def test_masking_shares(tiny_tokenizer):
    ids = torch.tensor([0, *range(10, 110), 2] * 400)
    original = ids.clone()
    corrupted, chosen = mask_words(ids, tiny_tokenizer)
    assert torch.equal(ids, original)
    assert len(chosen.unique()) == 0.15 * 100 * 400
    assert (ids[chosen] >= 10).all()
    assert torch.isin((corrupted != ids).nonzero(), chosen).all()
    masked = (corrupted[chosen] == tiny_tokenizer.mask_token_id).float().mean().item()
    unchanged = (corrupted[chosen] == ids[chosen]).float().mean().item()
    assert (masked, unchanged) == pytest.approx((0.8, 0.1), abs=0.015)


def test_a_single_word_is_still_predicted(tiny_tokenizer):
    assert mask_words(torch.tensor([0, 10, 2]), tiny_tokenizer)[1].tolist() == [1]


@pytest.mark.parametrize("trainable_layers", [None, 1])
@pytest.mark.parametrize("kind", ["roberta", "bert", "mpnet"])
def test_word_scores_equal_those_of_transformers(make_encoder, kind, trainable_layers):
    path, tokens = make_encoder(kind), [0, 10, 4, 12, 2]
    encoder = Encoder(path, trainable_layers, 128).eval()
    head = language_head(encoder)
    expected = hub.model(path, "AutoModelForMaskedLM")(torch.tensor([tokens])).logits[0]
    assert_close(head(encoder(encoder.prepare([tokens]))), expected)
    assert {weight.requires_grad for weight in head.parameters()} == {trainable_layers is None}
    assert bool({*head.parameters()} & {*encoder.parameters()}) == (trainable_layers is None)


def test_retraining_reads_no_label(build, toy, toy_corpora):
    corpus = toy_corpora[0]
    relabelled = corpus.train.remove_columns("label").add_column("label", ["fruit"] * 24)
    first, second = (
        build(RoBERTaRetrained, pretrain_learning_rate=1e-2).pretrain([source])
        for source in (corpus, replace(corpus, train=relabelled))
    )
    assert not checkpoints.about(first.checkpoint)["read_labels"]
    assert_array_equal(*(m.fit(toy.texts, toy.labels).embed(toy.texts) for m in (first, second)))


@pytest.mark.parametrize(("cap", "steps"), [(None, 12), (8, 4)])
def test_retraining_reads_at_most_pretrain_texts(build, toy_corpora, cap, steps):
    method = build(RoBERTaRetrained, pretrain_texts=cap, pretrain_epochs=2, batch_size=4)
    assert len(checkpoints.about(method.pretrain(toy_corpora[:1]).checkpoint)["history"]) == steps


def test_retraining_changes_only_the_encoder(build, toy, toy_corpora):
    """It trains no classification head, so that head must still start from `random_state`."""
    retrained = build(RoBERTaRetrained, pretrain_learning_rate=0).pretrain(toy_corpora[:1])
    found, expected = (
        model.set_params(random_state=1).fit(toy.texts, toy.labels).predict_proba(toy.test_texts)
        for model in (retrained, build(RoBERTaUntrained))
    )
    assert_array_equal(found, expected)


@pytest.mark.parametrize("method", [HateBERT, FineTunedBERT])
def test_berts_head_is_that_of_transformers(make_encoder, tmp_path, toy, method):
    path = make_encoder("bert")
    stock = BertForSequenceClassification.from_pretrained(path, num_labels=3).eval()
    stock.save_pretrained(tmp_path)  # now with a pooler
    hub.tokenizer(path).save_pretrained(tmp_path)
    network = method(encoder=tmp_path).make_network(3, seed=0)
    network.head.out.load_state_dict(stock.classifier.state_dict())
    [tokens] = network.reader.prepare(toy.texts[:1])
    assert_close(network([tokens]), stock(torch.tensor([tokens])).logits)


def test_a_pooler_that_the_weights_lack_comes_from_the_seed(make_encoder):
    model = HateBERT(encoder=make_encoder("bert"))
    first, again, other = (model.make_network(3, seed).head.dense.weight for seed in (0, 0, 1))
    assert torch.equal(first, again)
    assert not torch.equal(first, other)
