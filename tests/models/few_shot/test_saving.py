"""The methods of Define Your Terms take a definitions file, and are saved without pickle."""

import shutil
from pathlib import Path

import pytest
import torch.nn.functional as F
import yaml
from numpy.testing import assert_array_equal
from sklearn.exceptions import NotFittedError

import hsd
from hsd.errors import HsdError
from hsd.models import FAMILIES, MLDG, FineTuned, JEProtoNet, ProtoNet, ProtoNetFull, method_class
from hsd.models.keys import describe


class Cosine(ProtoNet):
    def logits(self, queries, prototypes):
        return 10 * F.normalize(queries) @ F.normalize(prototypes).T


@pytest.mark.parametrize("trainable_layers", [None, 1])
@pytest.mark.parametrize("cls", [*map(method_class, FAMILIES["define_your_terms"]), FineTuned])
def test_a_loaded_model_predicts_the_same(build, toy, tmp_path, cls, trainable_layers):
    model = build(cls, trainable_layers=trainable_layers, learning_rate={1: 1e-3, 64: 1e-4})
    model.fit(toy.texts, toy.labels).save(tmp_path)
    loaded = hsd.load_model(tmp_path)
    assert describe(loaded) == describe(model)
    assert loaded.classes_.tolist() == model.classes_.tolist()
    assert_array_equal(loaded.predict_proba(toy.test_texts), model.predict_proba(toy.test_texts))


def test_it_needs_no_checkpoint_and_its_encoder_can_move(
    build, toy, toy_corpora, tmp_path, make_encoder
):
    model = build(MLDG).pretrain(toy_corpora).fit(toy.texts, [7, -1, 30] * 8)
    model.save(tmp_path / "model")
    Path(model.checkpoint).unlink()
    loaded = hsd.load_model(tmp_path / "model", shutil.copytree(model.encoder, tmp_path / "moved"))
    assert loaded.predict(toy.test_texts).tolist() == model.predict(toy.test_texts).tolist()
    with pytest.raises(HsdError, match="missing or damaged"):
        loaded.fit(toy.texts, toy.labels)
    with pytest.raises(HsdError, match="other weights"):
        hsd.load_model(tmp_path / "model", make_encoder("roberta", seed=1))


def test_a_users_variant_is_loaded_with_its_class(build, toy, tmp_path):
    model = build(Cosine).fit(toy.texts, toy.labels)
    model.save(tmp_path)
    with pytest.raises(HsdError, match="Cosine"):
        hsd.load_model(tmp_path)
    loaded = hsd.load_model(tmp_path, cls=Cosine)
    assert_array_equal(loaded.predict_proba(toy.test_texts), model.predict_proba(toy.test_texts))


def test_an_unfitted_model_is_not_saved(build, tmp_path):
    with pytest.raises(NotFittedError):
        build(ProtoNet).save(tmp_path)


@pytest.mark.parametrize("cls", [ProtoNetFull, JEProtoNet])
def test_a_definitions_file_counts_as_fit_read_it(build, toy, tmp_path, cls):
    file = tmp_path / "definitions.yaml"
    file.write_text(yaml.safe_dump(toy.definitions))
    written, given = (
        build(cls, definitions=d).fit(toy.texts, toy.labels) for d in (str(file), toy.definitions)
    )
    assert_array_equal(written.predict_proba(toy.test_texts), given.predict_proba(toy.test_texts))
    assert describe(written) == describe(given)

    file.write_text(yaml.safe_dump(dict.fromkeys(toy.definitions, "it names")))
    assert describe(written) != describe(given)
    written.set_params(trainable_layers=1).save(tmp_path / "model")
    assert describe(hsd.load_model(tmp_path / "model")) == describe(given)
