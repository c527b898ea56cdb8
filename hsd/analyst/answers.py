"""Who answered what: the state that a label file's events add up to."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

UNNAMED = ""  # format 1 names no annotator, so its answers belong to whoever carries on


class Answer(NamedTuple):
    label: Any  # one label, a tuple of any number of them, or None for a skip
    random: bool = False  # the text was drawn at random, not chosen
    among: tuple[Any, ...] = ()  # the labels that were on offer
    line: int = 0
    before: Answer | None = None  # what an undo goes back to

    def predates(self, labels: int) -> bool:
        """Whether a label was added since, about which this answer says nothing."""
        return 0 < len(self.among) < labels


def names_in(label: Any) -> tuple[Any, ...]:
    if label is None:
        return ()
    return tuple(label) if isinstance(label, list | tuple) else (label,)


def as_given(label: Any) -> Any:
    """Several labels are a tuple here, so that they can be compared, and a list for users."""
    return list(label) if isinstance(label, tuple) else label


@dataclass
class Answers:
    by_text: dict[str, dict[str, Answer]] = field(default_factory=dict)  # and then by annotator
    settled: dict[str, Answer] = field(default_factory=dict)

    def add(self, text: str, annotator: str, answer: Answer) -> None:
        before = self.own(text, annotator)
        if before and before.label is not None:
            if answer.label is None:
                return  # a skip never erases a label
            self.settled.pop(text, None)
        given = self.by_text.setdefault(text, {})
        given.pop(UNNAMED, None)
        drawn = answer.random or bool(before and before.random)
        given[annotator] = answer._replace(random=drawn, before=before)

    def undo(self, text: str, annotator: str) -> None:
        if not (last := self.own(text, annotator)):
            return
        given = self.by_text[text]
        given.pop(UNNAMED, None)
        self.settled.pop(text, None)
        if last.before:
            given[annotator] = last.before
        else:
            given.pop(annotator, None)
        if not given:
            del self.by_text[text]

    def own(self, text: str, annotator: str) -> Answer | None:
        given = self.by_text.get(text, {})
        return given.get(annotator) or given.get(UNNAMED)

    def history(self, annotator: str) -> dict[str, Answer]:
        """An annotator's answers by text, the latest first."""
        own = {text: answer for text in self.by_text if (answer := self.own(text, annotator))}
        return dict(sorted(own.items(), key=lambda item: -item[1].line))

    def votes(self, text: str) -> dict[str, Answer]:
        """Each annotator's answer, but for skips."""
        given = self.by_text.get(text, {})
        return {name: answer for name, answer in given.items() if answer.label is not None}

    def final(self, text: str, labels: int = 0) -> Answer | None:
        """The settled answer, or else the commonest. Of two as common, the earlier.

        Leaving disputed texts out would make every share too low, since most are borderline.
        Answers from before there were so many `labels` count only if there is no other.
        """
        votes = list(self.votes(text).values())
        votes = [vote for vote in votes if not vote.predates(labels)] or votes
        counts = Counter(vote.label for vote in votes)
        return self.settled.get(text) or max(votes, key=lambda v: counts[v.label], default=None)

    def labels(self, labels: int = 0) -> dict[str, Any]:
        """The final label of each text that has one."""
        finals = {text: self.final(text, labels) for text in self.by_text}
        return {text: as_given(final.label) for text, final in finals.items() if final}

    def drawn(self, text: str) -> bool:
        return any(answer.random for answer in self.by_text.get(text, {}).values())

    def annotators(self) -> list[str]:
        return sorted({name for given in self.by_text.values() for name in given} - {UNNAMED})

    def current(self) -> Iterable[Answer]:
        yield from (answer for given in self.by_text.values() for answer in given.values())
        yield from self.settled.values()

    def changed(self, change: Callable[[Answer], Answer | None]) -> Answers:
        """A copy with `change` applied to each answer. One that becomes None is gone."""

        def each(answers: dict[str, Answer]) -> dict[str, Answer]:
            return {key: new for key, answer in answers.items() if (new := change(answer))}

        by_text = {text: new for text, given in self.by_text.items() if (new := each(given))}
        return Answers(by_text, each(self.settled))
