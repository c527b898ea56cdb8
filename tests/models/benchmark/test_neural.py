import json
import os
from pathlib import Path
from typing import get_args

import numpy as np
import pandas as pd
import pytest
import torch
from numpy.testing import assert_allclose
from torch import nn
from transformers import AutoModel, AutoTokenizer

import hsd
from hsd.errors import Unavailable
from hsd.models import FineTuned, MultiTask, Neural
from hsd.models.benchmark.neural import elmo, embeddings, sequence
from hsd.models.benchmark.neural.embeddings import Words
from hsd.models.benchmark.neural.multi_task import Sharing
from hsd.nn.training import EarlyStopping, Optimizer, train

ELMO = Path(os.environ.get("HSD_DATA", "absent"), "elmo_fixture")
needs_elmo = pytest.mark.skipif(not ELMO.is_dir(), reason="needs elmo_fixture in HSD_DATA")
QUICK = {"hidden_size": 16, "batch_size": 8, "epochs": 15, "learning_rate": 1e-2, "dropout": 0.1}


def words(*texts):
    return [Words.of(text, 99) for text in texts]


@pytest.mark.parametrize(
    "change",
    [
        *({"architecture": name} for name in get_args(sequence.Architecture)),
        *({"pooling": name} for name in ("attention", "last")),
        *(
            {"optimizer": name, "learning_rate": 0.1 if name == "sgd" else 0.02}
            for name in get_args(Optimizer)
        ),
        *(
            {"embeddings": names}
            for names in (["skipgram"], ["cbow"], ["contextual"], ["tokens", "cbow"])
        ),
    ],
    ids=str,
)
def test_each_part_learns_and_ignores_its_batch(tiny_encoder, toy, change):
    if {"skipgram", "cbow"} & set(change.get("embeddings", ())):
        pytest.importorskip("gensim")
    model = Neural(encoder=tiny_encoder, **QUICK | change).fit(toy.texts, toy.labels)
    assert model.score(toy.test_texts, toy.test_labels) >= 0.8
    beside_a_long_one = model.predict_proba(["cat plum", "rain " * 30])[0]
    assert_allclose(beside_a_long_one, model.predict_proba(["cat plum"])[0], atol=1e-5)


def test_two_directions_equal_torchs_packed_bilstm():
    ours, theirs = sequence.Recurrent(3, 2, nn.LSTM, 2), nn.LSTM(3, 2, bidirectional=True)
    forwards, backwards = (cell.state_dict() for cell in ours.cells)
    theirs.load_state_dict(forwards | {f"{name}_reverse": w for name, w in backwards.items()})
    states, real = torch.randn(2, 5, 3), torch.arange(5) < torch.tensor([[5], [3]])
    torch.testing.assert_close(ours(states, real)[1, :3], theirs(states[1, :3])[0])


def test_poolings_follow_their_formulas():
    stack = sequence.Stack("birnn", 1, 1, 0)
    states, real = torch.tensor([[[1.0, 4], [3, 2], [9, 9]]]), torch.tensor([[True, True, False]])
    assert sequence.Head(stack, "max", 2).pool(states, real).tolist() == [[3, 4]]
    assert sequence.Head(stack, "last", 2).pool(states, real).tolist() == [[3, 4]]
    head = sequence.Head(stack, "attention", 2)
    weights = head.score[2](torch.tanh(head.score[0](states[0, :2]))).softmax(0)
    torch.testing.assert_close(head.pool(states, real)[0], (weights * states[0, :2]).sum(0))


def test_a_static_token_is_the_mean_of_its_contextual_vectors(tiny_encoder):
    model, tokenizer = (kind.from_pretrained(tiny_encoder) for kind in (AutoModel, AutoTokenizer))
    with torch.no_grad():
        first, second = (
            model(**tokenizer(t, return_tensors="pt"))[0][0] for t in ("cat dog", "rain cat")
        )
    static = embeddings.StaticTokens(tiny_encoder, True, words("cat dog", "rain cat"))
    cat, dog, unseen = static(words("cat dog plum"))[0]
    torch.testing.assert_close(cat - dog, (first[1] + second[2]) / 2 - first[2], atol=1e-5, rtol=0)
    assert not unseen.any()


def test_glove_files_keep_their_odd_words(tmp_path, toy):
    lines = ['" 1 2', "\x85 3 4", "null 5 6", "cat 7 8"]
    (tmp_path / "glove.txt").write_text("\n".join(lines), encoding="utf-8")
    model = Neural(embeddings=["glove"], glove=tmp_path / "glove.txt", epochs=1)
    [table] = model.fit(toy.texts, toy.labels).embeddings_
    assert table(words('Cat " null unknown'))[0].tolist() == [[7, 8], [1, 2], [5, 6], [4, 5]]
    with pytest.raises(Unavailable, match="GloVe"):
        model.set_params(glove=None).fit(toy.texts, toy.labels)


@needs_elmo
def test_elmo_matches_allennlps_outputs():
    h5py = pytest.importorskip("h5py")
    model, state = elmo.Elmo(ELMO, "fixture"), {}
    lists = json.loads((ELMO / "sentences.json").read_bytes())
    for number, batch in enumerate(zip(*lists, strict=True)):
        for which, layers in enumerate(model.layers([text.split() for text in batch], state)):
            with h5py.File(ELMO / f"lm_embeddings_{which}.hdf5") as file:
                assert_allclose(layers[-1], np.hstack(file[str(number)][:]), rtol=1e-6, atol=1e-6)


@needs_elmo
def test_elmo_joins_other_embeddings_and_starts_each_text_afresh(toy):
    pytest.importorskip("h5py")
    pytest.importorskip("gensim")
    model = Neural(embeddings=["elmo", "cbow"], elmo=ELMO, **QUICK).fit(toy.texts, toy.labels)
    assert model.score(toy.test_texts, toy.test_labels) >= 0.85
    alone = elmo.Elmo(ELMO, "fixture").layers([["a", "cat"]], {})[0].mean(0)
    torch.testing.assert_close(model.embeddings_[0](words("the long dog ran", "a cat"))[1], alone)


def test_long_texts_are_cut_at_the_95th_percentile_and_tweets_are_not(tiny_encoder):
    def limit(lengths):
        model = Neural(encoder=tiny_encoder, epochs=0)
        return model.fit(["cat " * n for n in lengths], [n % 2 for n in lengths]).max_words_

    assert limit(range(100, 201)) == 195
    assert limit(range(1, 60)) == 90


def test_early_stopping_goes_back_to_the_best_weights():
    layer, seen, scores = nn.Linear(1, 1), [], iter([0.1, 0.5, 0.4, 0.5, 0.9])

    def backward(_):
        layer.bias.sum().backward()
        return {"loss": 0.0}

    def score():
        seen.append(layer.bias.item())
        return next(scores)

    history = train({layer: 0.1}, range(99), backward, seed=0, stopping=EarlyStopping(score, 3, 2))
    assert len(history) == 12
    assert layer.bias.item() == seen[1] != seen[3]


def test_early_stopping_waits_for_a_model_that_has_learned_nothing_yet():
    scores = iter([0.4, 0.4, 0.4, 0.4, 0.6, 0.5, 0.9])
    stopping = EarlyStopping(lambda: next(scores), every=1, patience=1, floor=0.4)
    history = train(
        {nn.Linear(1, 1): 0}, range(7), lambda _: {"loss": 0}, seed=0, stopping=stopping
    )
    assert len(history) == 6


@pytest.mark.parametrize("sharing", get_args(Sharing))
def test_only_sharing_lets_the_auxiliary_labels_reach_the_primary_task(
    tiny_encoder, toy, toy_corpora, sharing
):
    def fitted(auxiliary):
        model = MultiTask(encoder=tiny_encoder, sharing=sharing, auxiliary=auxiliary, **QUICK)
        return model.set_params(epochs=8).fit(toy.texts, toy.labels)

    rows = toy_corpora[0].frame("train")
    shifted = rows.assign(label=np.roll(rows["label"], 1))
    model, other = (
        fitted(toy_corpora[0]),
        fitted(hsd.Corpus.from_frame("shifted", shifted, toy.definitions)),
    )
    assert model.score(toy.test_texts, toy.test_labels) >= 0.85
    unmoved = np.array_equal(model.predict_proba(toy.texts), other.predict_proba(toy.texts))
    assert unmoved == sharing.endswith("control")
    weights = {step["primary_weight"] for step in model.history_ if "primary_weight" in step}
    assert weights == {0.5} if sharing == "fixed" else (len(weights) > 1) == (sharing == "learned")


def test_a_step_weighs_the_losses_nine_to_one(tiny_encoder, toy, toy_corpora):
    def heads(**changes):
        settings = {"sharing": "hard", "optimizer": "sgd", "batch_size": 99, "epochs": 1}
        model = MultiTask(encoder=tiny_encoder, auxiliary=toy_corpora[0], **settings | changes)
        network = model.fit(toy.texts, toy.labels).network_
        return torch.stack([head.out[-1].bias.detach() for head in network.heads])

    start = heads(learning_rate=0)
    ratio = (heads(learning_rate=1) - start) / (
        heads(learning_rate=1, auxiliary_weight=0.5) - start
    )
    assert_allclose(ratio, [[0.9 / 0.5] * 3, [0.1 / 0.5] * 3], rtol=1e-3)


def test_emotions_are_multi_label(tiny_encoder):
    rows = pd.DataFrame({"text": ["a", "b"], "label": "anger", "emotions": ["anger, fear", ""]})
    corpus = hsd.Corpus.from_frame("felt", rows.assign(split="train"), {"anger": "Angry."})
    model = MultiTask(encoder=tiny_encoder, auxiliary=corpus, epochs=1).fit(["a", "b"], [0, 1])
    assert model._auxiliary_rows()[1].tolist() == [[1, 1], [0, 0]]
    assert model.history_[0]["auxiliary_loss"] == pytest.approx(np.log(2), abs=0.1)


def test_multi_task_loads_no_corpus(tiny_encoder, toy):
    with pytest.raises(hsd.HsdError, match=r"auxiliary=hsd.load_corpus\('demo_target'\)"):
        MultiTask(encoder=tiny_encoder, auxiliary="demo_target").fit(toy.texts, toy.labels)


def test_frozen_epochs_train_the_head_alone(build, toy):
    before, after = (
        build(FineTuned, epochs=0, frozen_epochs=n).fit(toy.texts, toy.labels) for n in (0, 30)
    )
    assert_allclose(before.embed(toy.texts), after.embed(toy.texts))
    assert after.history_[-1]["loss"] < after.history_[0]["loss"]


def test_dropout_leaves_the_mean_of_a_maximum_over_positions_as_it_is():
    torch.manual_seed(0)
    stack = Neural(architecture="wide_cnn", pooling="max")._stack(4)
    states, real = torch.randn(64, 30, 4), torch.ones(64, 30, dtype=torch.bool)
    training, predicting = (stack.train(on)(states, real).amax(1).mean() for on in (True, False))
    assert training.item() == pytest.approx(predicting.item(), rel=0.03)
