"""Which text to ask about next, so that few labels go far."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain, islice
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


class Chooser:
    """The classes take turns, the one with the fewest examples first.

    A class with under a handful asks for the text likeliest to belong to it. After that it asks
    for the text that the model is least sure belongs to it or not. `candidates` are in a random
    order, and it chooses among those that `read` has got to.
    """

    def __init__(self, model: DefinitionClassifier, candidates: Sequence[str]) -> None:
        self.candidates = candidates[:MOST_CANDIDATES]
        self.unfitted = model.for_texts(self.candidates)
        self.classes = self.unfitted.classes_.tolist()
        self.readings: dict[str, Reading] = {}
        self.margins = np.empty((0, len(self.classes)))  # of the first so many candidates
        self._examples: dict[str, Any] = {}
        self._model, self._learned, self._turn = self.fitted({}), dict[str, Any](), 0
        self._thread = ThreadPoolExecutor(1)
        self._reading: Future[None] = Future()
        self._reading.set_result(None)

    def read(self, seconds: float, wait: bool = False) -> bool:
        """Read on for about so long, the examples first. Returns whether any text is unread.

        It reads on a thread, so that no answer waits for the encoder.
        """
        if self._reading.done():
            finished, self._reading = self._reading, self._thread.submit(self._read, seconds)
            finished.result()  # which raises its error, if it had one
        if wait:
            self._reading.result()
        done = len(self.margins)
        while done < len(self.candidates) and self.candidates[done] in self.readings:
            done += 1
        self.margins = np.vstack([self.margins, self._margins(range(len(self.margins), done))])
        return done < len(self.candidates) or not self.readings.keys() >= self._examples.keys()

    def learn(self, labels: Mapping[str, Any], seconds: float = 0, wait: bool = False) -> None:
        """Refit on those `labels` whose texts are read, rescore some candidates, and `read` on."""
        self._examples = self._balanced(labels)
        self.read(seconds, wait)
        examples = {text: label for text, label in self._examples.items() if text in self.readings}
        if examples == self._learned or not len(self.margins):
            return
        self._model, self._learned = self.fitted(examples), examples
        unlabelled = np.flatnonzero([text not in labels for text in self._scored()])
        doubtful = abs(self.margins[unlabelled]).argsort(axis=0)[: RESCORED // len(self.classes)]
        in_turn = np.arange(self._turn, self._turn + RESCORED) % len(self.margins)
        self._turn += RESCORED
        rows = np.union1d(unlabelled[doubtful], in_turn)
        self.margins[rows] = self._margins(rows)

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

    def _read(self, seconds: float) -> None:
        stop = time.monotonic() + seconds
        waiting = chain(self._examples, self.candidates[len(self.margins) :])
        unread = (text for text in waiting if text not in self.readings)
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

    def _margins(self, rows: Iterable[int]) -> np.ndarray:
        texts = [self.candidates[row] for row in rows]
        if not texts:
            return self.margins[:0]
        return self._model.margins(self._model.predict_reading(self._joined(texts)))

    def _joined(self, texts: Iterable[str]) -> Reading:
        readings = [self.readings[text] for text in texts]
        return Reading.join(readings) if readings else self.unfitted.read([])
