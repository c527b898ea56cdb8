import shutil

import pytest
import torch
from safetensors.torch import load_file, save_file

from hsd.errors import Unavailable
from hsd.models import RoBERTaRetrained, RoBERTaUntrained
from hsd.nn import hub


@pytest.fixture
def copy(tiny_encoder, tmp_path):
    return shutil.copytree(tiny_encoder, tmp_path / "encoder")


def remove_weights(folder, part):
    path = folder / "model.safetensors"
    kept = {name: weight.clone() for name, weight in load_file(path).items() if part not in name}
    save_file(kept, path, {"format": "pt"})


def test_a_fingerprint_follows_content_and_not_place(tiny_encoder, make_encoder, copy):
    assert hub.fingerprint(str(copy)) == hub.fingerprint(tiny_encoder)
    assert hub.fingerprint(make_encoder("roberta", seed=1)) != hub.fingerprint(tiny_encoder)


def test_the_first_load_leaves_the_global_random_state(build, toy, copy):
    before = torch.get_rng_state()
    build(RoBERTaUntrained, encoder=copy).fit(toy.texts, toy.labels)
    assert torch.equal(torch.get_rng_state(), before)


def test_a_folder_that_is_not_there(build, toy, tmp_path):
    with pytest.raises(Unavailable, match="could not be loaded"):
        build(RoBERTaUntrained, encoder=tmp_path / "nowhere").fit(toy.texts, toy.labels)


def test_a_folder_that_holds_no_model(build, toy, tmp_path):
    with pytest.raises(Unavailable, match="could not be loaded"):
        build(RoBERTaUntrained, encoder=tmp_path).fit(toy.texts, toy.labels)


def test_damaged_weights(build, toy, copy):
    (copy / "model.safetensors").write_bytes(b"cut short")
    with pytest.raises(Unavailable, match="could not be loaded"):
        build(RoBERTaUntrained, encoder=copy).fit(toy.texts, toy.labels)


def test_missing_weights_are_not_made_up(build, toy, copy):
    remove_weights(copy, "layer.1.output.dense")
    with pytest.raises(Unavailable, match=r"layer\.1\.output\.dense"):
        build(RoBERTaUntrained, encoder=copy).fit(toy.texts, toy.labels)


def test_retraining_needs_a_language_head(build, toy_corpora, copy):
    remove_weights(copy, "lm_head")
    with pytest.raises(Unavailable, match="masked-language head"):
        build(RoBERTaRetrained, encoder=copy).pretrain(toy_corpora)


def test_a_download_that_stopped_before_the_vocabulary_is_refused(build, toy, copy):
    for file in copy.iterdir():
        if file.name not in ("config.json", "model.safetensors"):
            file.unlink()
    with pytest.raises(Unavailable, match="hsd download"):
        build(RoBERTaUntrained, encoder=copy).fit(toy.texts, toy.labels)
