import pytest
import torch
from torch.testing import assert_close

from hsd.models import MLDG, JEProtoNet, ProtoMAML, ProtoNet
from hsd.nn import hardware, packing
from hsd.nn.packing import Packing, chunks


@pytest.mark.parametrize("first_only", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_each_text_attends_only_within_itself(seed, first_only):
    torch.manual_seed(seed)
    lengths = torch.randint(1, 50, (2 * seed + 1,)).tolist()
    layout = Packing(lengths)
    rows = torch.randn(3, sum(lengths) + layout.filler, 2, 4)
    expected = []
    for q, k, v in rows[:, : sum(lengths)].split(lengths, dim=1):
        weights = (torch.einsum("qhs,khs->hqk", q, k) / 2).softmax(2)
        mixed = torch.einsum("hqk,khs->qhs", weights, v).flatten(1)
        expected.append(mixed[:1] if first_only else mixed)
    query = rows[0, layout.starts] if first_only else rows[0]
    found = layout.attend(query, rows[1], rows[2], first_only=first_only, dropout=0, bias=None)
    assert_close(found[: sum(lengths)], torch.cat(expected))


def test_chunks_keep_the_order_and_the_limit(monkeypatch):
    monkeypatch.setattr(packing, "CHUNK_TOKENS", 5)
    items = ["aaaaaaa", "bb", "ccc", "d", "eeeee", "f"]
    assert list(chunks(items)) == [["aaaaaaa"], ["bb", "ccc"], ["d"], ["eeeee"], ["f"]]


@pytest.mark.parametrize("trainable_layers", [None, 1])
@pytest.mark.parametrize("cls", [ProtoNet, JEProtoNet, ProtoMAML, MLDG])
def test_a_chunked_episode_has_the_plain_gradient(
    build, make_task, gradients, monkeypatch, cls, trainable_layers
):
    method = build(cls, trainable_layers=trainable_layers)
    if cls is ProtoMAML:
        method.set_params(inner_steps=1)
    network = method.make_network(3, seed=0)
    task, weight = make_task(network.reader), [1.0] * (cls is MLDG)

    def run():
        return method.task_backward(network, task, *weight)["loss"], gradients(network)

    plain = run()
    monkeypatch.setattr(packing, "CHUNK_TOKENS", 24)
    assert len(list(chunks(task.query))) > 1
    assert_close(run(), plain, atol=1e-5, rtol=1e-4)


@pytest.mark.parametrize("cls", [ProtoNet, JEProtoNet])
def test_recomputed_chunks_draw_the_same_dropout(build, make_task, gradients, monkeypatch, cls):
    method = build(cls)
    network = method.make_network(3, seed=0).train()
    task = make_task(network.reader)
    monkeypatch.setattr(packing, "CHUNK_TOKENS", 24)

    def run(seed):
        with hardware.seeded(seed):
            return method.task_backward(network, task)["loss"], gradients(network)

    recomputed = run(1)
    monkeypatch.setattr(packing, "checkpoint", lambda embed, anchor, **_: embed(anchor))
    assert_close(run(1), recomputed)
    assert run(2)[0] != recomputed[0]


def test_only_one_chunk_keeps_its_activations(build, toy, monkeypatch):
    reader = build(ProtoNet, trainable_layers=2).make_network(3, seed=0).reader
    inputs = reader.prepare(toy.texts[:1] * 40)

    def saved_values():
        sizes = []
        with torch.autograd.graph.saved_tensors_hooks(lambda t: sizes.append(t.numel()), id):
            reader(inputs)
        return sum(sizes)

    plain = saved_values()
    monkeypatch.setattr(packing, "CHUNK_TOKENS", 4 * len(inputs[0]))
    assert 0 < saved_values() < plain / 5
