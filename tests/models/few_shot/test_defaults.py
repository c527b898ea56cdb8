"""The defaults against Table 4 of Define Your Terms."""

import pytest

from hsd.models import FAMILIES, method, method_class
from hsd.models.few_shot import protonet
from hsd.models.method import rate_at

PROTONETS = ["ProtoNet", "ProtoNet_Token", "ProtoNet_Label", "ProtoNet_Full"]
BASELINES = ["HateBERT", "RoBERTa_untrained", "RoBERTa_binary", "RoBERTa_retrained"]
SHOTS = (16, 32, 64, 128, 256)

# Epochs, then the rates of encoder, attention and head, with one rate per K where they differ.
FINE_TUNING = {
    **dict.fromkeys(BASELINES, (3, 2e-5, None, 2e-5)),
    **dict.fromkeys(PROTONETS, (2, 1e-5, None, None)),
    "MLDG": (3, 2e-5, None, (5e-3, 5e-3, 7e-3, 7e-3, 5e-4)),
    "ProtoMAML": (4, 2e-5, None, (1e-4, 1e-4, 1e-3, 1e-3, 1e-3)),
    "JE_ProtoNet": (3, 2e-5, 2e-5, None),
    "JE_ProtoNet_Untrained": (3, 2e-5, 2e-5, None),
    "JE_ProtoNet_CLS": (3, 2e-5, 2e-5, 1e-4),
}
META_TRAINING = {
    **dict.fromkeys(PROTONETS, (2e-5, None, None)),
    "MLDG": (5e-5, None, 1e-4),
    "ProtoMAML": (5e-5, None, None),  # its head lives only in the inner loop
    "JE_ProtoNet": (5e-5, 2e-5, None),
}


def default_rates(name, encoder, k=None):
    model = method_class(name)(encoder=encoder)
    network = model.make_network(2, seed=0)
    rates = model.rates_for(network, k) if k else model.meta_rates(network)
    parts = (network.reader.encoder, getattr(network.reader, "attention", None), network.head)
    return tuple(rates.get(part) for part in parts)


@pytest.mark.parametrize("name", FAMILIES["define_your_terms"])
def test_fine_tuning(tiny_encoder, name):
    model, (epochs, *rates) = method_class(name)(), FINE_TUNING[name]
    assert (model.epochs, model.batch_size, model.min_learning_rate) == (epochs, 16, 1e-5)
    for column, k in enumerate(SHOTS):
        expected = tuple(rate[column] if isinstance(rate, tuple) else rate for rate in rates)
        assert default_rates(name, tiny_encoder, k=k) == expected


@pytest.mark.parametrize("name", META_TRAINING)
def test_meta_training(tiny_encoder, name):
    model = method_class(name)()
    assert (model.meta_episodes, tuple(model.meta_shots)) == (5 * 300, SHOTS[:4])
    assert default_rates(name, tiny_encoder) == META_TRAINING[name]


@pytest.mark.parametrize(
    ("name", "setting", "value"),
    [
        ("ProtoMAML", "inner_learning_rate", 1e-4),
        ("RoBERTa_retrained", "pretrain_epochs", 5),
        ("JE_ProtoNet", "attention_heads", 3),
        ("JE_ProtoNet_Untrained", "attention_heads", 3),
        ("JE_ProtoNet_CLS", "attention_heads", 3),
    ],
)
def test_other_settings(name, setting, value):
    assert method_class(name)().get_params()[setting] == value


def test_a_rate_holds_from_its_k_up_to_the_next():
    rates = {64: 0.2, 16: 0.1}
    assert [rate_at(rates, k) for k in (1, 16, 63, 64, 999)] == [0.1, 0.1, 0.1, 0.2, 0.2]


@pytest.mark.parametrize("name", ["MLDG", "ProtoNet"])
def test_fit_takes_k_from_the_smallest_class(build, toy, monkeypatch, name):
    calls = []
    for module in (method, protonet):
        monkeypatch.setattr(module, "train", lambda rates, *_, **more: calls.append((rates, more)))
    model = build(method_class(name), learning_rate={1: 0.1, 7: 0.2, 8: 0.3})
    model.fit(toy.texts[1:], toy.labels[1:])
    [(rates, more)] = calls
    assert rates[model.network_.reader.encoder] == 0.2
    assert more["min_rate"] == 1e-5
