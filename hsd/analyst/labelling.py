"""Label a little, alone or with colleagues, test, and stop at the plateau."""

import getpass
import threading
from collections import Counter
from pathlib import Path
from typing import Any

import pandas as pd
from sklearn.base import clone

from hsd.analyst import agreement, drawing, label_file, plateau
from hsd.analyst.answers import Answers, as_given, names_in
from hsd.analyst.choosing import Chooser
from hsd.analyst.flagging import in_random_sample, table_for
from hsd.analyst.widget import LabellingWidget
from hsd.errors import HsdError
from hsd.files.definitions import Definitions, read_definitions, read_rules
from hsd.files.labels import unify_labels
from hsd.models.definitions.classifier import DefinitionClassifier

FIRST_READING, LATER_READING = 4.0, 1.0  # seconds before the first question, and at a time after


class Labelling:
    """Asks about `texts` one at a time, and keeps each answer in the file `path`.

    `texts` is what `read_texts` takes, and any labels in it count as examples. Colleagues share
    `path`, each under an `annotator` name, by default the login name. One question in
    `random_every` is drawn at random, and the model chooses the others. `settings`, such as
    `multi_label=True`, go to its DefinitionClassifier. In JupyterLab it shows as a widget.
    """

    def __init__(
        self,
        texts: Any,
        definitions: Definitions,
        path: str | Path = "labels.jsonl",
        *,
        annotator: str | None = None,
        random_every: int = 5,
        **settings: Any,
    ) -> None:
        if not isinstance(random_every, int) or random_every < 1:
            raise HsdError(f"random_every must be a whole number from 1 up, not {random_every!r}.")
        rules = read_rules(definitions)
        self.definitions, self.path = read_definitions(rules), Path(path).expanduser().resolve()
        self.annotator = str(annotator or "").strip() or getpass.getuser()
        self.random_every = random_every
        self._unfitted = DefinitionClassifier(rules, **settings)
        self.labels, self.multi_label = self._unfitted.classes_.tolist(), self._unfitted.multi_label

        self._source = table_for(self._unfitted, texts)
        rows = self._source["text"].tolist()
        self.texts = list(dict.fromkeys(rows[row] for row in drawing.order(rows).tolist()))
        if not self.texts:
            raise HsdError("There is no text to label.")
        self._row_of = dict(zip(rows[::-1], self._source.index[::-1].tolist(), strict=True))
        given = self._source.dropna(subset="label").drop_duplicates("text")
        self._given = dict(zip(given["text"].tolist(), given["label"], strict=True))
        self._unlabelled = [text for text in self.texts if text not in self._given]

        self._lock = threading.RLock()  # JupyterLab can be set to run a widget beside a cell
        self._loaded: tuple[Any, Answers] | None = None
        self._fitted: tuple[Answers, DefinitionClassifier] | None = None
        self._shown: str | None = None
        self._again: list[str] = []
        labelled = self._labelled()  # before the wait, in case the file has a fault
        self._chooser = Chooser(self._unfitted, self._unlabelled or self.texts)
        self._chooser.learn(labelled, FIRST_READING, wait=True)

    @property
    def text(self) -> str | None:
        """The text that awaits an answer, or None if none is left."""
        with self._lock:
            answers = self.answers()
            self._again = [text for text in self._again if self._is_skipped(text, answers)]
            if self._again:
                self._shown = self._again[0]
            elif self._shown is None or not self._is_open(self._shown, answers):
                self._shown = self._next(answers)
            return self._shown

    @property
    def model(self) -> DefinitionClassifier:
        """The classifier, fitted on the labels so far just as `hsd fit` fits it."""
        answers = self.answers()
        if not self._fitted or self._fitted[0] is not answers:
            table = self.table()
            self._fitted = answers, clone(self._unfitted).fit(table["text"], table["label"])
        return self._fitted[1]

    def answer(self, label: Any) -> None:
        """Label the current text. With `multi_label`, give a list, [] for no rule. None skips."""
        # The text that was last looked at, even if another tab has answered it since.
        text = self._shown or self.text
        if text is None:
            raise HsdError("Every text has been asked about.")
        self.change(text, label)

    def change(self, text: str | int, label: Any) -> None:
        """Give or change the label of any text, named by itself or by its row in `table()`."""
        with self._lock:
            text, label = self._text_at(text), self._checked(label)
            drawn = text == self._first_open(self.answers())
            self._save(text, "skip" if label is None else "label", label, random=drawn)
            self._again = [other for other in self._again if other != text]
            if text == self._shown:
                self._shown = None

    def settle(self, text: str | int, label: Any) -> None:
        """Decide a disagreement. The annotators' own answers stay as they are."""
        text, label = self._text_at(text), self._checked(label)
        if label is None or not self.answers().votes(text):
            raise HsdError("Settling needs a label, and a text that has been answered.")
        self._save(text, "settle", label)

    def undo(self) -> None:
        """Take back your last answer, and ask about its text again. A change is changed back."""
        with self._lock:
            if text := next(iter(self.answers().history(self.annotator)), None):
                label_file.append(self.path, text, "undo", by=self.annotator)
                self._shown = text

    def ask_skipped(self) -> None:
        """Ask again about the texts that you skipped, before any new one."""
        history = self.answers().history(self.annotator)
        self._again = [text for text in reversed(history) if history[text].label is None]
        self._shown = None

    def read_on(self) -> bool:
        """Use a pause to read more texts to choose among. Returns whether any is left to read."""
        with self._lock:
            return self._chooser.read(LATER_READING)

    def counts(self) -> dict[Any, int]:
        """How many different texts have each label."""
        found = Counter(name for label in self._labelled().values() for name in names_in(label))
        return {label: found[label] for label in self.labels}

    def progress(self) -> dict[str, int]:
        """How many different texts are labelled, were skipped by you, and are left for you."""
        answers = self.answers()
        closed = sum(
            text not in self._given and not self._is_open(text, answers) for text in answers.by_text
        )
        return {
            "labelled": len(self._labelled()),
            "skipped": sum(self._is_skipped(text, answers) for text in answers.by_text),
            "left": len(self._unlabelled) - closed,
        }

    def table(self) -> pd.DataFrame:
        """The rows that were given, with the labels so far. `random` marks the random sample."""
        return label_file.with_answers(self._source, self.answers(), self.labels, self.multi_label)

    def history(self) -> pd.DataFrame:
        """Your answers by row, the latest first. A skipped text has no label."""
        own = self.answers().history(self.annotator)
        return self._rows(list(own), label=[answer.label for answer in own.values()])

    def agreement(self) -> pd.DataFrame:
        """For each label, Krippendorff's alpha between the annotators, with its 95% interval."""
        return agreement.agreement(self.answers(), self.labels)

    def disagreements(self) -> pd.DataFrame:
        """The texts that are still to be settled, by row, with a column for each annotator."""
        answers = self.answers()
        texts = agreement.disputed(answers, len(self.labels))
        votes = [{name: v.label for name, v in answers.votes(text).items()} for text in texts]
        columns = {f"by {name}": [own.get(name) for own in votes] for name in answers.annotators()}
        return self._rows(texts, **columns)

    def review(self, table: pd.DataFrame) -> LabellingWidget:
        """A widget that lists the texts of `table`, such as doubted labels, for changing."""
        return LabellingWidget(self, [self._text_at(text) for text in table["text"]])

    def curve(self) -> pd.DataFrame:
        """Macro F1 on the random sample against the number of labels, with 95% intervals."""
        table = self.table()
        sample = table["text"][in_random_sample(table)].tolist()
        # A spreadsheet may be sorted by label, so its own labels come in the random order.
        given = {text: self._given[text] for text in self.texts if text in self._given}
        return plateau.curve(self._chooser.unfitted, given | self._labelled(), sample)

    def advice(self, curve: pd.DataFrame | None = None) -> str:
        """Whether more labels still help, in a sentence."""
        return plateau.advice(self.curve() if curve is None else curve)

    def answers(self) -> Answers:
        """What the file holds now, whoever wrote to it last."""
        status = self.path.stat() if self.path.exists() else None
        stamp = status and (status.st_size, status.st_mtime_ns)
        if not self._loaded or self._loaded[0] != stamp:
            saved = label_file.load(self.path, self._row_of)
            conformed = label_file.conformed(saved, self.path, self.labels, self.multi_label)
            self._loaded = stamp, conformed
        return self._loaded[1]

    def find(self, text: str) -> tuple[Any, Any]:
        """A text's first row, and its label so far."""
        final = self.answers().final(text, len(self.labels))
        return self._row_of[text], as_given(final.label) if final else self._given.get(text)

    def _labelled(self) -> dict[str, Any]:
        return self._given | self.answers().labels(len(self.labels))

    def _next(self, answers: Answers) -> str | None:
        drawn = self._first_open(answers)
        history = answers.history(self.annotator)
        # An answer from before a label was added holds up the random sample, so it comes first.
        if drawn is None or drawn in history or len(history) % self.random_every == 0:
            return drawn
        # Colleagues choose among different texts, or all would be asked the same ones.
        team = sorted({*answers.annotators(), self.annotator})
        share, labelled = team.index(self.annotator), self._labelled()
        self._chooser.learn(labelled, LATER_READING)
        chosen = self._chooser.choose(
            labelled, lambda place, text: place % len(team) == share and text not in answers.by_text
        )
        return chosen or drawn

    def _first_open(self, answers: Answers) -> str | None:
        return next((text for text in self._unlabelled if self._is_open(text, answers)), None)

    def _is_open(self, text: str, answers: Answers) -> bool:
        """Whether this annotator may be asked. A random text goes to everyone, any other to one."""
        if own := answers.own(text, self.annotator):
            return own.label is not None and own.predates(len(self.labels))
        final = answers.final(text, len(self.labels))
        return not final or final.predates(len(self.labels)) or answers.drawn(text)

    def _is_skipped(self, text: str, answers: Answers) -> bool:
        own = answers.own(text, self.annotator)
        return own is not None and own.label is None

    def _save(self, text: str, action: str, label: Any, **facts: Any) -> None:
        facts = {"by": self.annotator, **facts, "among": self.labels}
        label_file.append(self.path, text, action, label, **facts)

    def _checked(self, label: Any) -> Any:
        return unify_labels(pd.Series([label], dtype=object), self.labels, self.multi_label).iloc[0]

    def _text_at(self, place: str | int) -> str:
        if isinstance(place, str) and place in self._row_of:
            return place
        if isinstance(place, str) or place not in self._source.index:
            raise HsdError(f"{place!r} is neither one of the texts nor the number of a row.")
        return self._source.loc[[place], "text"].iloc[0]

    def _rows(self, texts: list[str], **labels: list[Any]) -> pd.DataFrame:
        rows = pd.Index([self._row_of[text] for text in texts], name="row")
        columns = {name: list(map(as_given, column)) for name, column in labels.items()}
        return pd.DataFrame({"text": texts, **columns}, rows, dtype=object)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return LabellingWidget(self)._repr_mimebundle_(**options)
