"""Train an adapter, so that a text lies near the wordings that fit it.

s(x, w) = SCALE cos(f(x), f(w)) - BAR
loss    = yes-or-no cross-entropy of each s(x, w), so that a rule can be judged alone
        + ranking: of two wordings, the one that fits x better scores higher
        + cross-entropy of a sentence's role in a definition, read from a lower layer

The first stage learns from corpora and everyday kinds of text. The second, a quarter as long, adds
the rules of particular communities. A short third one adds blunt threats and insults.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle, islice
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from numpy.random import Generator
from torch import Tensor, nn

from hsd.data.catalogue import CATALOGUE
from hsd.models.definitions.adapter import blunt, everyday, house_rules, roles
from hsd.models.definitions.adapter.harmless import Harmless, respelt
from hsd.models.definitions.adapter.tasks import task_of
from hsd.models.definitions.adapter.wordings import Batch, concepts, read_yaml
from hsd.models.definitions.features import LAYERS, SCALE
from hsd.models.definitions.parts import ROLES
from hsd.models.definitions.plain import plain
from hsd.models.estimator import logistic_regression
from hsd.nn import hardware, hub, low_rank
from hsd.nn.encoder import Encoder
from hsd.nn.training import Record, shuffled_batches, train

if TYPE_CHECKING:
    from hsd.data import Corpus

SEED, BAR = 0, 3.0
RANK, ADAPTED_LAYERS, MAX_LENGTH = 16, 8, 64
BATCH_SIZE, RATE, SECOND_RATE, THIRD_RATE = 32, 1e-3, 6e-4, 3e-4
SECOND_STEPS, THIRD_STEPS = 0.27, 0.075  # as shares of the first stage's
THIRD_UNDONE = 0.3  # of its change to the weights, which whole would weaken exceptions
HOUSE_SHARE = 0.5  # of the second stage's steps
# A text lies further from a wording in another language, so the multilingual bars are this much
# lower. Chosen on GermEval's training rows.
MULTILINGUAL_SLACK = 0.75
ROLE_LAYER, ROLE_WEIGHT, PROBE_SENTENCES = 3, 0.3, 8000
EVERYDAY, HOUSE_RULES, BLUNT = "everyday kinds", "house rules", "blunt abuse"
THIRD_TURNS = (BLUNT, None, HOUSE_RULES) * 2 + (None,)  # None is any first-stage source
# How often each source gives a step, relative to the others. Any other corpus weighs 30.
WEIGHTS = {
    EVERYDAY: 34,
    "dynahate_binary": 32,
    "measuring_hate": 15,
    "sbic": 9,
    "goemotions": 7,
    "hatemoji": 3,
    "holistic_bias": 0,  # it gives harmless texts to every step
    "gahd": 12,
    "told_br": 6,
    "cold": 5,
    "korean": 3,
}


DrawRole = Callable[[Generator], tuple[str, int]]


class Step(NamedTuple):
    number: int
    source: str
    rows: np.ndarray


def train_adapter(
    encoder: str, corpora: Sequence["Corpus"], steps: int, resume: Path | None
) -> tuple[dict[str, Tensor], list[Record]]:
    for remembered in (
        read_yaml,
        concepts,
        everyday.kinds,
        house_rules.communities,
        blunt.texts_of,
    ):
        remembered.cache_clear()  # their files may have been edited since
    return AdapterTraining(encoder, corpora).run(steps, resume)


class AdapterTraining:
    def __init__(self, name: str, corpora: Sequence["Corpus"]) -> None:
        self.depth = hub.model(name).config.num_hidden_layers
        self.encoder = Encoder(name, min(ADAPTED_LAYERS, self.depth), MAX_LENGTH)
        with hardware.seeded(SEED):
            low_rank.attach(self.encoder, RANK)
            self.probe = nn.Linear(self.encoder.size, len(ROLES)).to(hardware.device())
        self.tasks = {c.name: task_of(c) for c in corpora if WEIGHTS.get(c.name) != 0}
        self.harmless = Harmless({corpus.name: corpus.frame("train") for corpus in corpora})
        languages = {CATALOGUE[own].language for own in self.tasks if own in CATALOGUE}
        self.is_multilingual = len(languages) > 1
        self.written: dict[str, Callable[[Generator], Batch]] = {
            EVERYDAY: everyday.draw,
            HOUSE_RULES: house_rules.draw,
            BLUNT: partial(blunt.draw, multilingual=self.is_multilingual),
        }
        # An encoder's vectors share a large part, which would squeeze all cosines towards one.
        random = np.random.default_rng(SEED)
        sample = [text for _ in range(3) for part in everyday.draw(random)[:2] for text in part]
        for task in self.tasks.values():
            sample += task.texts[:: len(task.texts) // 24 + 1]
        with torch.no_grad():
            self.centre = self._means(sample, 1)[:, 0].mean(0)

    def run(self, steps: int, resume: Path | None) -> tuple[dict[str, Tensor], list[Record]]:
        first, second, third = self._plans(steps)
        files = [resume and resume.with_suffix(suffix) for suffix in (".second", ".third")]
        history = self._stage(first, RATE, [roles.draw] * 6, resume)
        history += self._stage(second, SECOND_RATE, [roles.draw_widely] * 16, files[0])
        trained = [weight for weight in self.encoder.parameters() if weight.requires_grad]
        before = [weight.detach().clone() for weight in trained]
        history += self._stage(third, THIRD_RATE, [], files[1])
        for weight, earlier in zip(trained, before, strict=True):
            weight.detach().lerp_(earlier, THIRD_UNDONE)
        weights = self.weights(min(PROBE_SENTENCES, 5 * steps))
        for file in filter(None, files):
            file.unlink(missing_ok=True)
        return weights, history

    def _stage(
        self, plan: list[Step], rate: float, sentences: list[DrawRole], resume: Path | None
    ) -> list[Record]:
        return train(
            {self.encoder: rate, self.probe: rate},
            plan,
            lambda step: self._backward(step, sentences),
            seed=SEED,
            min_rate=0,
            max_norm=5.0,
            resume=resume,
            title="training the adapter",
        )

    @torch.no_grad()
    def weights(self, sentences: int) -> dict[str, Tensor]:
        """The adapter, a probe for roles, and the ordinary comments that set each part's bar."""
        random = np.random.default_rng(SEED)
        drawn = dict(roles.draw_widely(random) for _ in range(max(sentences, 100)))
        inputs = self._features(list(drawn)).flatten(1).numpy()
        centre, spread = inputs.mean(0), inputs.std(0) + 1e-6
        probe = logistic_regression(C=0.003, max_iter=200)
        probe.fit((inputs - centre) / spread, list(drawn.values()))
        weight = probe.coef_ / spread
        return low_rank.weights(self.encoder) | {
            "centre": self.centre.cpu(),
            "ordinary": self._features(self.harmless.written["comments"])[:, -1].half(),
            "slack": torch.tensor([MULTILINGUAL_SLACK * self.is_multilingual]),
            "roles.weight": torch.tensor(weight, dtype=torch.float32).contiguous(),
            "roles.bias": torch.tensor(probe.intercept_ - weight @ centre, dtype=torch.float32),
        }

    def _plans(self, steps: int) -> tuple[list[Step], list[Step], list[Step]]:
        """Each stage's steps. No row of a corpus comes twice before all have come once."""
        second, third = ceil(SECOND_STEPS * steps), ceil(THIRD_STEPS * steps)
        names, random = [EVERYDAY, *self.tasks], np.random.default_rng(SEED)
        weights = np.array([WEIGHTS.get(name, 30) for name in names])
        chances = weights / weights.sum()
        sources = random.choice(names, steps + second, p=chances).tolist()
        for number in steps + np.flatnonzero(random.random(second) < HOUSE_SHARE):
            sources[number] = HOUSE_RULES
        for turn in islice(cycle(THIRD_TURNS), third):
            sources.append(turn or str(random.choice(names, p=chances)))
        batches = {}
        for name, task in self.tasks.items():
            epochs = sources.count(name) * BATCH_SIZE // len(task.texts) + 1
            batches[name] = iter(shuffled_batches(len(task.texts), BATCH_SIZE, epochs, SEED))
        plan = [
            Step(number, source, next(batches[source]) if source in batches else np.empty(0))
            for number, source in enumerate(sources)
        ]
        return plan[:steps], plan[steps:-third], plan[-third:]

    def _backward(self, step: Step, draw_roles: list[DrawRole]) -> Record:
        source, random = step.source, np.random.default_rng([SEED, step.number])
        if source in self.written:
            batch = self.written[source](random)
        else:
            batch = self.tasks[source].batch(step.rows, random)
        texts, wordings, truth, _ = self._varied(batch, random)
        sentences = [draw(random) for draw in draw_roles]
        inputs = [*texts, *wordings, *(sentence for sentence, _ in sentences)]
        means = self._means(inputs, min(ROLE_LAYER, self.depth))
        of_texts, of_wordings, of_sentences = means.split(
            [len(texts), len(wordings), len(sentences)]
        )
        x, w = (F.normalize(own[:, -1] - self.centre) for own in (of_texts, of_wordings))
        scores = SCALE * x @ w.T - BAR
        fits = scores.new_tensor(truth)
        loss = yes_or_no_loss(scores, fits) + ranking_loss(scores, fits)
        if sentences:
            logits = self.probe(F.layer_norm(of_sentences[:, 0], [self.encoder.size]))
            their_roles = torch.tensor([role for _, role in sentences], device=logits.device)
            loss = loss + ROLE_WEIGHT * F.cross_entropy(logits, their_roles)
        loss.backward()
        return {"loss": loss.item(), "corpus": source}

    def _varied(self, batch: Batch, random: Generator) -> Batch:
        """With harmless texts added, and some texts padded or respelt."""
        harmless = self.harmless.draw(random)
        texts = [respelt(self.harmless.padded(t, random), random) for t in batch.texts + harmless]
        truth = np.vstack([batch.truth, *[batch.if_harmless] * len(harmless)])
        return batch._replace(texts=texts, truth=truth)

    def _features(self, texts: list[str]) -> Tensor:
        means = torch.cat(
            [self._means(texts[start : start + 64], LAYERS) for start in range(0, len(texts), 64)]
        )
        means[:, -1] -= self.centre
        return F.normalize(means, dim=2).cpu()

    def _means(self, sentences: list[str], layers: int) -> Tensor:
        tokens = self.encoder.tokenize([plain(sentence) for sentence in sentences])
        return self.encoder.layer_means(self.encoder.prepare(tokens, cached=False), layers)


def yes_or_no_loss(scores: Tensor, fits: Tensor) -> Tensor:
    """Over the known `fits`. Where a wording fits few of the texts, those count for more."""
    known, fits = ~fits.isnan(), fits.nan_to_num()
    yes, no = fits.sum(0), (known * (1 - fits)).sum(0)
    lift = (no / (yes + 1)).sqrt().clamp(1, 3)
    losses = F.binary_cross_entropy_with_logits(scores, fits, pos_weight=lift, reduction="none")
    return (losses * known).sum() / known.sum().clamp(min=1) * 4


def ranking_loss(scores: Tensor, fits: Tensor) -> Tensor:
    """A wording that fits a text, in a softmax against all those that clearly fit it less."""
    worse = (fits[:, :, None] - fits[:, None, :] >= 0.45) & (fits[:, :, None] > 0.6)
    rivals = scores[:, None, :].masked_fill(~worse, -1e4).logsumexp(2)  # (texts, wordings)
    return F.softplus(rivals - scores).sum() / worse.any(2).sum().clamp(min=1)
