"""Label a little, test, and stop at the plateau."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import clone

from hsd import metrics
from hsd.analyst import label_file
from hsd.analyst.choosing import Chooser
from hsd.errors import HsdError
from hsd.files.definitions import Definitions, read_definitions
from hsd.files.user_data import label_numbers, read_texts
from hsd.models.definitions.classifier import DefinitionClassifier

MOST_TEXTS = 200_000  # their features take 2 GB
CURVE_FOLDS, CURVE_SAMPLE = 4, 20
SMALL_GAIN = 0.02


class Labelling:
    """Asks about `texts` one at a time, and keeps each answer in the file `path`.

    `texts` is what `read_texts` takes, and any labels in it count as examples. In JupyterLab this
    object shows as a widget. `settings` go to its DefinitionClassifier.
    """

    def __init__(
        self,
        texts: Any,
        definitions: Definitions,
        path: str | Path = "labels.jsonl",
        **settings: Any,
    ) -> None:
        self.definitions, self.path = (
            read_definitions(definitions),
            Path(path).expanduser().absolute(),
        )
        self._source = read_texts(texts, definitions=self.definitions)
        table = self.table()
        table = table[table["text"].str.strip() != ""].groupby("text", sort=False)["label"].first()
        if not 0 < len(table) <= MOST_TEXTS:
            raise HsdError(
                f"Labelling takes 1 to {MOST_TEXTS:,} different texts, not {len(table):,}."
            )
        model = DefinitionClassifier(self.definitions, **settings)
        self.texts, self.labels = table.index.tolist(), model.classes_.tolist()
        rows = {text: row for row, text in enumerate(self.texts)}
        numbers = label_numbers(table.reset_index(drop=True), self.labels)
        self._asked = [rows[text] for text in label_file.read(self.path) if text in rows]
        given = np.setdiff1d(np.flatnonzero(numbers >= 0), self._asked)
        self._answers = {int(row): int(numbers[row]) for row in (*given, *self._asked)}
        self._row: int | None = None
        self._chooser = Chooser(model, model.read(self.texts), model.random_state or 0, len(given))
        self._advance()

    @property
    def text(self) -> str | None:
        """The text that awaits an answer, or None if none is left."""
        return None if self._row is None else self.texts[self._row]

    @property
    def model(self) -> DefinitionClassifier:
        """The classifier, fitted on the labels so far."""
        return self._chooser.model

    def answer(self, label: Any) -> None:
        """Label the current text. None skips it."""
        if self._row is None:
            raise HsdError("Every text has been asked about.")
        number = int(label_numbers(pd.Series([label], dtype=object), self.labels)[0])
        action, name = ("skip", None) if number < 0 else ("label", self.labels[number])
        label_file.append(self.path, self.texts[self._row], action, name)
        self._answers[self._row] = number
        self._asked.append(self._row)
        self._advance()

    def undo(self) -> None:
        """Take back the last answer, and ask about its text again."""
        if self._asked:
            label_file.append(self.path, self.texts[self._asked[-1]], "undo")
            row = self._asked.pop()
            del self._answers[row]
            self._advance()
            self._row = row

    def counts(self) -> dict[Any, int]:
        answers = list(self._answers.values())
        return {label: answers.count(number) for number, label in enumerate(self.labels)}

    def table(self) -> pd.DataFrame:
        """The rows that were given, with the labels so far."""
        return label_file.merged(self._source, self.path)

    def curve(self) -> pd.DataFrame:
        """Macro F1 on the random sample against the number of labels, with 95% intervals.

        Each part of the sample is predicted by models that learned from the first so many labels
        but that part. `gain` is the rise since half as many labels.
        """
        sample = self._chooser.sample(self._answers)
        known = [(row, answer) for row, answer in self._answers.items() if answer >= 0]
        if len(sample) < CURVE_SAMPLE:
            return pd.DataFrame(columns=["labels", "f1_macro", "low", "high"])
        gold, rows, before = np.array([self._answers[row] for row in sample]), [], None
        for size in (0, *(len(known) >> shift for shift in (3, 2, 1, 0))):
            predicted = np.empty_like(gold)
            for part in np.array_split(np.arange(len(sample)), CURVE_FOLDS):
                hidden = set(sample[part].tolist())
                seen = {row: answer for row, answer in known[:size] if row not in hidden}
                model = self._chooser.fit(clone(self.model), seen)
                predicted[part] = self._chooser.decisive(model, sample[part]).argmax(axis=1)
            low, high = metrics.bootstrap_interval(gold, predicted, seed=0)
            row = {
                "labels": size,
                "f1_macro": metrics.scores(gold, predicted)["f1_macro"],
                "low": low,
                "high": high,
            }
            if before is not None:
                row["gain_low"], row["gain_high"] = metrics.bootstrap_gain(
                    gold, predicted, before, seed=0
                )
            rows.append(
                row
                | {
                    "sample": len(sample),
                    "rarest": np.bincount(gold, minlength=len(self.labels)).min(),
                }
            )
            before = predicted
        return pd.DataFrame(rows)

    def advice(self, curve: pd.DataFrame | None = None) -> str:
        """Whether more labels still help, in a sentence."""
        curve = self.curve() if curve is None else curve
        if curve.empty:
            return f"Too early to tell: the curve needs {CURVE_SAMPLE} randomly drawn texts. Go on."
        last = curve.iloc[-1]
        gain = f"Doubling them changed F1 by {last.gain_low:+.2f} to {last.gain_high:+.2f}."
        if last.gain_low > 0:
            return f"More labels still help. {gain}"
        if last.gain_high < SMALL_GAIN and last.rarest >= 5:
            return f"More labels hardly help, so you can stop. {gain}"
        return f"Cannot tell from {last['sample']:.0f} random texts if more labels help. {gain}"

    def _advance(self) -> None:
        self._chooser.learn(self._answers)
        self._row = self._chooser.next(self._answers)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        from hsd.analyst.widget import LabellingWidget

        return LabellingWidget(self)._repr_mimebundle_(**options)
