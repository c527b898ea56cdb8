"""The rows that a method may learn from before it sees the corpus that it is scored on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from sklearn.base import clone

from hsd import samplers
from hsd.cache import digest
from hsd.data import Corpus, cleaning, load_corpus
from hsd.errors import HsdError
from hsd.models import checkpoints
from hsd.models.estimator import TextClassifier
from hsd.models.keys import Unsure, describe
from hsd.study.members import declared
from hsd.study.rows import Rows
from hsd.study.store import Store

SAMPLE_SEED = 0
DEFAULT_AUXILIARY = "emotion"
CHANCE_OVERLAP = 0.005  # unrelated corpora share a few short texts, such as a bare insult


@dataclass
class Pretraining:
    samples: list[tuple[Corpus, Rows]]

    @classmethod
    def sample(
        cls,
        training: Iterable[tuple[Corpus, int | None]],
        held_out: Iterable[Corpus],
        style: cleaning.Style,
    ) -> Pretraining:
        """A balanced sample of each training corpus, with no copy of any held-out text."""
        unseen = {cleaning.duplicate_key(text) for c in held_out for text in c.frame()["text"]}
        samples = []
        for corpus, size in training:
            frame = corpus.frame()
            frame = frame[[cleaning.duplicate_key(text) not in unseen for text in frame["text"]]]
            if len(frame):  # a corpus can be a held-out one under another name
                chosen = samplers.balanced_subset(frame["label"], size or len(frame), SAMPLE_SEED)
                samples.append((corpus, Rows(frame, style).take(chosen)))
        return cls(samples)

    @cached_property
    def key(self) -> str:
        return digest([(c.name, c.definitions, c.neutral, rows.key) for c, rows in self.samples])

    @cached_property
    def corpora(self) -> list[Corpus]:
        """The cleaned rows, all as train splits. A text that cleaning emptied is dropped."""
        return [
            Corpus.from_frame(
                corpus.name,
                rows.frame.assign(text=rows.texts, split="train"),
                corpus.definitions,
                edition=corpus.edition,
                neutral=corpus.neutral,
            )
            for corpus, rows in self.samples
        ]

    def apply(self, model: Any, store: Store, made: dict[str, Path] | None = None) -> Any:
        """The pretrained model. Its history is stored, to be drawn where no checkpoint is."""
        store.require_writable()
        ready = self.pretrain(model, {} if made is None else made)
        file = declared(ready).checkpoint_file
        if file and (key := self.history_key(model)):
            store.remember("pretraining", key, lambda: checkpoints.about(file))
        return ready

    def pretrain(self, model: Any, made: dict[str, Path]) -> Any:
        """`made` holds the checkpoints of this one model so far, by their settings."""
        if declared(model) is not model or self.history_key(model):
            return model.pretrain(self.corpora)  # it finds its earlier work by itself
        name = f"{self.key} {model.pretraining_settings()}"
        if name in made:
            return clone(model).set_params(checkpoint=str(made[name]))
        ready = model.pretrain(self.corpora)
        if ready.checkpoint_file:
            made[name] = ready.checkpoint_file
        return ready

    def history_key(self, model: Any) -> str | None:
        """Names the pretraining of `model` on these rows, unless it could change unseen."""
        try:
            ours = isinstance(model, TextClassifier)
            return digest(checkpoints.recipe(model) if ours else describe(model), self.key)
        except Unsure:
            return None


class Auxiliaries:
    """Hands a model its auxiliary corpus, cleaned like the scored one, less that one's texts."""

    def __init__(self) -> None:
        self._corpus = cache(self._load)

    def hand_to(self, model: Any, scored: Corpus, style: cleaning.Style) -> Any:
        if not declared(model).takes_auxiliary or isinstance(model.auxiliary, Corpus):
            return model
        corpus = self._corpus(model.auxiliary or DEFAULT_AUXILIARY, scored, style)
        return clone(model).set_params(auxiliary=corpus)

    def _load(self, name: str, scored: Corpus, style: cleaning.Style) -> Corpus:
        corpora = Pretraining.sample([(load_corpus(name), None)], [scored], style).corpora
        if not corpora:
            raise HsdError(
                f"{name} cannot be the auxiliary task of {scored.name}: it has the same texts."
            )
        return corpora[0]


class Leakage:
    """Keeps every pretrained model from being scored on a corpus that it learned from."""

    def __init__(self, corpora: Sequence[Corpus], unlabelled_too: bool) -> None:
        self.corpora, self.unlabelled_too = corpora, unlabelled_too
        self._seen, self._sibling = cache(self._find_seen), cache(self._plan_sibling)

    def guard(self, name: str, model: Any, corpus: Corpus) -> Pretraining | None:
        """Refuse such a model. For the shipped adapter, plan a sibling without the corpus."""
        for part in [model, *model.get_params().values()]:
            file = declared(part).checkpoint_file
            if file and corpus in self._seen(file):
                if part is model and model.checkpoint_is_shipped:
                    return self._sibling(file)
                raise HsdError(f"{name} was pretrained on {corpus.name}, so is not scored on it.")
        return None

    def _find_seen(self, file: Path) -> list[Corpus]:
        """By name, or by their texts, since corpora borrow rows and files get renamed."""
        facts = checkpoints.about(file)
        if not (facts["read_labels"] or self.unlabelled_too):
            return []
        return [
            corpus
            for corpus in self.corpora
            if corpus.name in facts["corpora"]
            or checkpoints.has_seen(file, corpus.frame()["text"].tolist()).mean() > CHANCE_OVERLAP
        ]

    def _plan_sibling(self, file: Path) -> Pretraining:
        seen = self._seen(file)
        sizes = checkpoints.about(file)["corpora"]
        others = [name for name in sizes if name not in {corpus.name for corpus in seen}]
        return Pretraining.sample([(load_corpus(n), sizes[n]) for n in others], seen, "none")
