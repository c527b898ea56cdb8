"""Which text to ask about next, so that few labels go far."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent import futures
from itertools import islice
from typing import Any

import numpy as np
from sklearn.base import clone

from hsd.analyst.flagging import marks
from hsd.models.definitions.classifier import DefinitionClassifier
from hsd.models.definitions.kernel import Reading

# These bound an update's time and the memory, however many texts and labels there are.
MOST_CANDIDATES = 20_000
MOST_EXAMPLES = 500
RESCORED = 500  # per update: this many of the most doubtful candidates, and as many others in turn
PART = 16  # texts read at once
LONGEST = 1000  # characters. Of a longer text, the start is enough to choose by
HANDFUL = 5
PATIENCE = 0.4  # seconds for which a question waits for the refit

Refit = tuple[DefinitionClassifier, np.ndarray, np.ndarray]  # with some candidates' new margins


class Chooser:
    """The classes take turns, the one with the fewest examples first.

    A class with under a handful asks for the text likeliest to belong to it. After that it asks
    for the text that the model is least sure belongs to it or not. `candidates` are in a random
    order, and it chooses among those that `read` has got to. Reading and refitting run on
    threads, so that a slow machine makes a choice less informed, but not late.
    """

    def __init__(self, model: DefinitionClassifier, candidates: Sequence[str]) -> None:
        self.candidates = candidates[:MOST_CANDIDATES]
        self.unfitted = model.for_texts(self.candidates)
        self.classes = self.unfitted.classes_.tolist()
        self.readings: dict[str, Reading] = {}
        self.margins = np.empty((0, len(self.classes)))  # of the first so many candidates
        self._examples: dict[str, Any] = {}
        self._model, self._turn = self.fitted({}), 0
        self._learned: dict[str, Any] = {}
        self._threads = futures.ThreadPoolExecutor(2)
        self._reading = self._threads.submit(self._read, [], 0)
        self._refit: futures.Future[Refit] | None = None

    def read(self, seconds: float, wait: bool = False) -> bool:
        """Read on for about so long, the examples first. Returns whether any text is unread."""
        if wait or self._reading.done():
            self._reading.result()  # which raises its error, if it had one
            waiting = [*self._examples, *self.candidates[len(self.margins) :]]
            self._reading = self._threads.submit(self._read, waiting, seconds)
        if wait:
            self._reading.result()
        done = len(self.margins)
        while done < len(self.candidates) and self.candidates[done] in self.readings:
            done += 1
        new = self._margins(self._model, range(len(self.margins), done))
        self.margins = np.vstack([self.margins, new])
        return done < len(self.candidates) or not self.readings.keys() >= self._examples.keys()

    def learn(self, labels: Mapping[str, Any], seconds: float = 0, wait: bool = False) -> None:
        """Refit on those `labels` whose texts are read, rescore some candidates, and `read` on.

        Unless told to `wait`, it leaves a slow refit running, to be used for a later question.
        """
        self._take_refit(timeout=0)
        self._examples = self._balanced(labels)
        self.read(seconds, wait)
        examples = {text: label for text, label in self._examples.items() if text in self.readings}
        if examples != self._learned and len(self.margins) and not self._refit:
            self._learned = examples
            self._refit = self._threads.submit(self._refitted, examples, self._to_rescore(labels))
        self._take_refit(timeout=None if wait else PATIENCE)

    def choose(self, labels: Mapping[str, Any], may_ask: Callable[[int, str], bool]) -> str | None:
        """The most useful text with no label, of those for which `may_ask(place, text)` holds."""
        scored = enumerate(self._scored())
        rows = [row for row, text in scored if text not in labels and may_ask(row, text)]
        if not rows:
            return None
        counts = marks(labels.values(), self.classes).sum(axis=0)
        # Every other question goes round all classes, or one that never occurs would take them all.
        wanted = counts.argmin() if len(labels) % 2 else len(labels) // 2 % len(counts)
        margins = self.margins[rows, wanted]
        best = margins.argmax() if counts[wanted] < HANDFUL else abs(margins).argmin()
        return self.candidates[rows[best]]

    def fitted(self, labels: Mapping[str, Any]) -> DefinitionClassifier:
        """A model that has learned `labels`, whose texts must have been read."""
        return clone(self.unfitted).fit_reading(self._joined(labels), list(labels.values()))

    def _to_rescore(self, labels: Mapping[str, Any]) -> np.ndarray:
        unlabelled = np.flatnonzero([text not in labels for text in self._scored()])
        doubtful = abs(self.margins[unlabelled]).argsort(axis=0)[: RESCORED // len(self.classes)]
        in_turn = np.arange(self._turn, self._turn + RESCORED) % len(self.margins)
        self._turn += RESCORED
        return np.union1d(unlabelled[doubtful], in_turn)

    def _refitted(self, examples: dict[str, Any], rows: np.ndarray) -> Refit:
        model = self.fitted(examples)
        return model, rows, self._margins(model, rows)

    def _take_refit(self, timeout: float | None) -> None:
        if self._refit and futures.wait([self._refit], timeout).done:
            finished, self._refit = self._refit, None
            self._model, rows, margins = finished.result()
            self.margins[rows] = margins

    def _read(self, texts: list[str], seconds: float) -> None:
        stop = time.monotonic() + seconds
        unread = (text for text in texts if text not in self.readings)
        while part := list(islice(unread, PART)):
            reading = self.unfitted.read([text[:LONGEST] for text in part])
            self.readings |= {text: reading.take([row]) for row, text in enumerate(part)}
            if time.monotonic() > stop:
                break

    def _balanced(self, labels: Mapping[str, Any]) -> dict[str, Any]:
        """The latest examples of each class, as equally many as there are."""
        texts, marked = list(labels)[::-1], marks(labels.values(), self.classes)[::-1]
        groups = np.column_stack([marked, ~marked.any(axis=1)])
        place_in_class = np.where(groups, groups.cumsum(axis=0), np.inf).min(axis=1)
        kept = place_in_class.argsort(kind="stable")[:MOST_EXAMPLES]
        return {texts[row]: labels[texts[row]] for row in kept}

    def _scored(self) -> Sequence[str]:
        return self.candidates[: len(self.margins)]

    def _margins(self, model: DefinitionClassifier, rows: Iterable[int]) -> np.ndarray:
        texts = [self.candidates[row] for row in rows]
        if not texts:
            return self.margins[:0]
        return model.margins(model.predict_reading(self._joined(texts)))

    def _joined(self, texts: Iterable[str]) -> Reading:
        readings = [self.readings[text] for text in texts]
        return Reading.join(readings) if readings else self.unfitted.read([])
