import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import torch
from safetensors.torch import load_file, save_file

import hsd
from hsd.errors import Unavailable
from hsd.models import RoBERTaRetrained, RoBERTaUntrained
from hsd.nn import hub, int8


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


@pytest.mark.parametrize("pinned", [False, True])
def test_a_cached_encoder_makes_no_request(tiny_encoder, tmp_path, pinned):
    """In a new process that is not told to stay offline, and whose hub is a server of ours."""
    asked = []

    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

        do_HEAD = do_GET

    commit, repository = "c" * 40, tmp_path / "models--us--tiny"
    snapshot = shutil.copytree(tiny_encoder, repository / "snapshots" / commit)
    weights = load_file(snapshot / "model.safetensors")
    bare = {name.removeprefix("roberta."): w.clone() for name, w in weights.items()}
    save_file({k: w for k, w in bare.items() if "lm_head" not in k}, snapshot / "model.safetensors")
    if not pinned:
        (repository / "refs").mkdir()
        (repository / "refs" / "main").write_text(commit)
    program = f"""
import sys, hsd
from hsd.nn import hub
hub.PINNED.update({ {"us/tiny": commit} if pinned else {} })
model = hsd.DefinitionClassifier({{"a": "cat", "b": "plum"}}, encoder="us/tiny")
print(model.predict_proba(["cat dog [SEP] </s>"])[0, 0], "transformers" in sys.modules, flush=True)
hub.fingerprint("us/absent")
"""
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        environment = {k: v for k, v in os.environ.items() if k != "HF_HUB_OFFLINE"} | {
            "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}",
            "HF_HUB_CACHE": str(tmp_path),
            "HF_HUB_ETAG_TIMEOUT": str(10**9),  # too long for a socket
        }
        done = subprocess.run(
            [sys.executable, "-c", program], env=environment, capture_output=True, text=True
        )
        server.shutdown()
    chance, imported = done.stdout.split()
    local = hsd.DefinitionClassifier({"a": "cat", "b": "plum"}, encoder=tiny_encoder)
    assert float(chance) == pytest.approx(local.predict_proba(["cat dog [SEP] </s>"])[0, 0])
    assert imported == str(not pinned or not int8.largest_weight())
    assert any("us/absent" in path for path in asked)  # so the server would have seen a request
    assert not any("us/tiny" in path for path in asked)
