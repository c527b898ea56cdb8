"""Tests run offline, in fp32 on one processor thread, each with an empty cache of its own."""

import os
import random
from typing import NamedTuple

import pytest

# Set before torch and hsd.models load: both read these once.
os.environ.setdefault("HSD_FP32", "1")
os.environ.setdefault("HSD_DEVICE", "cpu")
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
os.environ.setdefault("HF_HUB_OFFLINE", "1")

DEMO_CORPORA = ("demo_tone", "demo_hostility", "demo_target", "demo_tactics")
TOY_WORDS = {
    "animal": ["cat", "dog", "horse", "sheep"],
    "fruit": ["apple", "pear", "plum", "cherry"],
    "wet weather": ["rain", "snow", "fog", "hail"],
}
TOY_DEFINITIONS = {
    "animal": "it names a living creature",
    "fruit": "it names food",
    "wet weather": "it names water that comes down from the sky",
}


class Toy(NamedTuple):
    texts: list[str]
    labels: list[str]
    test_texts: list[str]
    test_labels: list[str]
    definitions: dict[str, str]


def toy_rows(labels, per_class, seed):
    draw = random.Random(seed)
    column = list(labels) * per_class
    texts = [" ".join(draw.choices(TOY_WORDS[label], k=draw.randint(4, 7))) for label in column]
    return texts, column


@pytest.fixture(autouse=True)
def hsd_cache(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("HSD_CACHE", str(folder))
    return folder


@pytest.fixture
def toy():
    """Three classes that share no word: 8 texts of each to fit, and 5 more to test."""
    return Toy(*toy_rows(TOY_WORDS, 8, 0), *toy_rows(TOY_WORDS, 5, 1), dict(TOY_DEFINITIONS))


@pytest.fixture(scope="session")
def toy_corpora():
    """Two corpora to pretrain on, of three and two classes, with 8 training texts per class."""
    import pandas as pd

    import hsd

    def corpus(name, labels, seed):
        texts, column = toy_rows(labels, 10, seed)
        split = ["train"] * 8 * len(labels) + ["test"] * 2 * len(labels)
        frame = pd.DataFrame({"text": texts, "label": column, "split": split})
        definitions = {label: TOY_DEFINITIONS[label] for label in labels}
        return hsd.Corpus.from_frame(name, frame, definitions, neutral="fruit")

    return [corpus("three", list(TOY_WORDS), 2), corpus("two", ["animal", "fruit"], 3)]


@pytest.fixture(scope="session")
def tiny_tokenizer(tmp_path_factory):
    """One token for each word of the demo and toy corpora, their labels and their definitions."""
    from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors
    from transformers import PreTrainedTokenizerFast

    import hsd

    texts = [f"{label}: {text}" for label, text in TOY_DEFINITIONS.items()]
    texts += [*(" ".join(words) for words in TOY_WORDS.values()), "0 1 2 3 4 5 6 7 8 9"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HSD_CACHE", str(tmp_path_factory.mktemp("cache")))
        for corpus in map(hsd.load_corpus, DEMO_CORPORA):
            texts += corpus.frame()["text"].tolist()
            texts += [f"{label}: {text}" for label, text in corpus.definitions.items()]

    splitter = pre_tokenizers.Whitespace()
    words = {word for text in texts for word, _ in splitter.pre_tokenize_str(text.lower())}
    tokens = ["<s>", "<pad>", "</s>", "<unk>", "<mask>", *sorted(words)]
    core = Tokenizer(models.WordLevel({token: n for n, token in enumerate(tokens)}, "<unk>"))
    core.normalizer, core.pre_tokenizer = normalizers.Lowercase(), splitter
    core.post_processor = processors.TemplateProcessing(
        single="<s> $A </s>", special_tokens=[("<s>", 0), ("</s>", 2)]
    )
    return PreTrainedTokenizerFast(
        tokenizer_object=core,
        model_max_length=128,
        bos_token="<s>",
        cls_token="<s>",
        pad_token="<pad>",
        eos_token="</s>",
        sep_token="</s>",
        unk_token="<unk>",
        mask_token="<mask>",
    )


@pytest.fixture(scope="session")
def make_encoder(tiny_tokenizer, tmp_path_factory):
    """`make_encoder(model type, **config)` saves a random masked-language model to a new folder."""
    import torch
    from transformers import AutoConfig, AutoModelForMaskedLM

    def make(model_type, seed=0, **changes):
        feed_forward = "hidden_dim" if model_type == "distilbert" else "intermediate_size"
        sizes = {
            "vocab_size": len(tiny_tokenizer),
            "hidden_size": 24,
            "num_hidden_layers": 2,
            "num_attention_heads": 2,
            feed_forward: 32,
            "max_position_embeddings": 130,
            "bos_token_id": 0,
            "pad_token_id": 1,
            "eos_token_id": 2,
        }
        with torch.random.fork_rng(devices=[]), torch.no_grad():
            torch.manual_seed(seed)
            config = AutoConfig.for_model(model_type, **sizes | changes)
            model = AutoModelForMaskedLM.from_config(config)
            # As initialised, the first token barely depends on the text, and biases and norms
            # are all alike, which would hide a mix-up between them.
            for name, weight in model.named_parameters():
                if weight.ndim == 1:
                    weight.add_(torch.randn_like(weight), alpha=0.05)
                else:
                    weight.normal_(std=0.5 if "word_embeddings" in name else 0.15)
        folder = tmp_path_factory.mktemp(model_type)
        model.save_pretrained(folder)
        tiny_tokenizer.save_pretrained(folder)
        return str(folder)

    return make


@pytest.fixture(scope="session")
def tiny_encoder(make_encoder):
    """The folder of a random RoBERTa with two layers of width 24."""
    return make_encoder("roberta")


@pytest.fixture(autouse=True)
def torch_seed():
    import torch

    torch.manual_seed(0)


@pytest.fixture
def build(tiny_encoder, toy):
    """`build(cls, **settings)` is a method on the tiny encoder, with the toy definitions."""

    def method(cls, **settings):
        usual = {
            "encoder": tiny_encoder,
            "definitions": toy.definitions,
            "meta_episodes": 2,
            "meta_shots": [2],
            "pretrain_epochs": 1,
            "epochs": 1,
        }
        taken = cls().get_params()
        return cls(**{name: value for name, value in usual.items() if name in taken} | settings)

    return method


@pytest.fixture
def make_task(toy):
    """`make_task(reader)` has two support and two query texts of each toy class."""
    import torch

    from hsd.models.few_shot.meta_training import Task
    from hsd.nn.network import Term

    def task(reader, start=0, classes=3):
        rows = [row for row in range(start, start + 12) if row % 3 < classes]
        terms = [Term(toy.labels[row], toy.definitions[toy.labels[row]]) for row in rows]
        inputs = reader.prepare([toy.texts[row] for row in rows], terms)
        targets, half = torch.tensor(rows) % 3, len(rows) // 2
        return Task(inputs[:half], targets[:half], inputs[half:], targets[half:])

    return task


@pytest.fixture
def gradients():
    """`gradients(module)` takes its gradients by name, as dense tensors, and clears them."""
    import torch

    def take(module):
        found = {
            name: torch.zeros_like(weight) if weight.grad is None else weight.grad.to_dense()
            for name, weight in module.named_parameters()
            if weight.requires_grad
        }
        module.zero_grad()
        assert any(gradient.any() for gradient in found.values())
        return found

    return take


@pytest.fixture
def differentiate():
    """`differentiate(loss, {name: tensor})` is autograd's dense gradient under the same names."""
    import torch

    def by_name(loss, weights):
        found = torch.autograd.grad(
            loss, list(weights.values()), retain_graph=True, materialize_grads=True
        )
        return {name: part.to_dense() for name, part in zip(weights, found, strict=True)}

    return by_name
