"""RoBERTa_retrained: first learn to fill in masked words in the target corpus's own texts."""

from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np
import torch
from pydantic import NonNegativeFloat, PositiveInt
from torch import Tensor, nn

from hsd.errors import HsdError
from hsd.models.checkpoints import PRETRAINING_SEED
from hsd.models.estimator import Source, settings
from hsd.models.method import Method, SoftmaxHead
from hsd.nn import hardware, hub
from hsd.nn.encoder import Encoder
from hsd.nn.network import Network
from hsd.nn.training import Record, classification_backward, shuffled_batches, train
from hsd.nn.trunk import frozen

if TYPE_CHECKING:
    from hsd.data import Corpus

MASKED_SHARE = 0.15


def mask_words(ids: Tensor, tokenizer: Any) -> tuple[Tensor, Tensor]:
    """Corrupted ids, and the positions to predict: 80% masked, 10% random and 10% unchanged."""
    words = torch.isin(ids, torch.tensor(tokenizer.all_special_ids), invert=True).nonzero()[:, 0]
    chosen = words[torch.randperm(len(words))[: max(1, round(MASKED_SHARE * len(words)))]]
    draw, corrupted = torch.rand(len(chosen)), ids.clone()
    corrupted[chosen[draw < 0.8]] = tokenizer.mask_token_id
    swapped = chosen[draw >= 0.9]
    corrupted[swapped] = torch.randint(len(tokenizer), swapped.shape)
    return corrupted, chosen


def language_head(encoder: Encoder) -> nn.Module:
    """The encoder's own word predictor. It trains, tied to the word table, if that table does."""
    model = hub.model(encoder.name, "AutoModelForMaskedLM")
    stock = getattr(model, "lm_head", None) or getattr(model, "cls", None)
    if stock is None or encoder.stock is not None:
        raise HsdError(f"RoBERTa_retrained needs a BERT or RoBERTa encoder, not {encoder.name}.")
    head, decoder = deepcopy((stock, model.get_output_embeddings()))
    if encoder.embeddings is None:
        return frozen(head)
    decoder.weight = encoder.embeddings.words.weight
    return head.to(hardware.device()).requires_grad_(True)


@settings
class RoBERTaRetrained(SoftmaxHead, Method):
    """`pretrain([corpus])` reads at most `pretrain_texts` of the train split, and no label."""

    pretrain_epochs: PositiveInt = 5
    pretrain_learning_rate: NonNegativeFloat = 2e-5
    pretrain_texts: PositiveInt | None = None

    @property
    def pretrains_on(self) -> Source:
        return "own texts"

    def pretrain(self, corpora: Sequence["Corpus"]) -> Self:
        def learn(network: Network, resume: Path | None) -> list[Record]:
            del network.head  # it does not train here, so the checkpoint must not hold it
            encoder, seed = network.reader.encoder, PRETRAINING_SEED
            texts = [text for corpus in corpora for text in corpus.train[:]["text"] if text.strip()]
            kept = np.random.default_rng(seed).permutation(len(texts))[: self.pretrain_texts]
            tokens, head = encoder.tokenize([texts[row] for row in kept]), language_head(encoder)

            def backward(rows: np.ndarray) -> Record:
                ids = torch.tensor([token for row in rows for token in tokens[row]])
                corrupted, chosen = mask_words(ids, encoder.tokenizer)
                masked = [part.tolist() for part in corrupted.split([len(tokens[r]) for r in rows])]
                states = encoder(encoder.prepare(masked, cached=False))
                with hardware.mixed_precision():
                    logits = head(states[chosen])
                return classification_backward(logits.float(), ids[chosen])

            batches = shuffled_batches(len(tokens), self.batch_size, self.pretrain_epochs, seed)
            rates = {nn.ModuleList([encoder, head]): self.pretrain_learning_rate}
            return train(rates, batches, backward, seed=seed, resume=resume, title="retraining")

        return self.pretrained(corpora, learn)
