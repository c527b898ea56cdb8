"""The labelling widget. Its page, `widget.js`, sets every text as text and never as HTML."""

from pathlib import Path
from typing import Any

import anywidget
import traitlets

from hsd.analyst import agreement
from hsd.analyst.answers import names_in
from hsd.errors import HsdError

HERE = Path(__file__).parent
ASK, PAST, SKIPPED = "Label", "Past answers", "Skipped"
DISPUTED, REVIEW = "Disagreements", "Second look"
MOST_LISTED, EXCERPT = 100, 160


class LabellingWidget(anywidget.AnyWidget):
    """Shows a Labelling's next text or a list of texts, of which one can be opened and changed.

    The page pings while it is in view. That tells it whether the kernel lives, shows it what
    other tabs have answered, and gives the kernel a turn to read more texts.
    """

    _esm = (HERE / "widget.js").read_text(encoding="utf-8")
    _css = (HERE / "widget.css").read_text(encoding="utf-8")
    page = traitlets.Dict().tag(sync=True)

    def __init__(self, labelling: Any, review: list[str] | None = None) -> None:
        super().__init__()
        self.labelling, self.review = labelling, review
        self.tab, self.search, self.turn = ASK if review is None else REVIEW, "", 0
        self.opened: str | None = None
        self.listed: list[str] = []
        self.on_msg(self._receive)
        self._show()

    def _receive(self, _widget: Any, message: dict[str, Any], _buffers: Any) -> None:
        problem, reading = "", False
        try:
            if message["action"] == "ping":
                reading = self.review is None and self.labelling.read_on()
            else:
                self._act(message)
            if message["action"] != "ping" or self.labelling.answers() is not self.drawn_from:
                self._show()
        except (HsdError, OSError) as error:
            problem = f"{'' if message['action'] == 'ping' else 'Not saved. '}{error}"
        self.send({"action": message["action"], "problem": problem, "reading": reading})

    def _act(self, message: dict[str, Any]) -> None:
        action = message["action"]
        if action == "tab":
            self.tab, self.search, self.opened = message["tab"], message["search"], None
        elif message["turn"] != self.turn:
            return  # it was meant for a text that is no longer shown
        elif action == "open":
            self.opened = self.listed[message["place"]]
        elif action == "undo":
            self.labelling.undo()
        elif action == "again":
            self.labelling.ask_skipped()
            self.tab = ASK
        elif self.page["text"] is not None:
            self._answer(message.get("places"))

    def _answer(self, places: list[int] | None) -> None:
        names = list(self.labelling.definitions)
        label = None if places is None else [names[place] for place in places]
        if label and not self.labelling.multi_label:
            label = label[0]
        settles = self.tab == DISPUTED or self.page["text"] in self.labelling.answers().settled
        save = self.labelling.settle if settles and self.opened else self.labelling.change
        save(self.page["text"], label)
        self.opened = None

    def _show(self) -> None:
        labelling, lists = self.labelling, self._lists()
        self.drawn_from = labelling.answers()
        text = labelling.text if self.tab == ASK else self.opened
        wanted = self.search.casefold()
        found = [own for own in lists.get(self.tab, []) if wanted in self._line(own).casefold()]
        listed = [] if text is not None else found[:MOST_LISTED]
        if (text, listed) != (self.page.get("text"), self.listed):
            self.turn += 1
        self.listed = listed
        counts, progress = labelling.counts(), labelling.progress()
        status = ", ".join(f"{count:,} {name}" for name, count in progress.items())
        self.page = {
            "turn": self.turn,
            "tab": self.tab,
            "tabs": [[ASK, None], *([name, len(texts)] for name, texts in lists.items())],
            "multi": labelling.multi_label,
            "labels": [[str(k), words, counts[k]] for k, words in labelling.definitions.items()],
            "text": text,
            "about": "" if text is None else self._about(text),
            "ticked": [] if text is None else self._ticked(text),
            "rows": [
                [self._about(own), own[:EXCERPT] + "…" * (len(own) > EXCERPT)] for own in listed
            ],
            "unlisted": len(found) - len(listed),
            "status": f"{status} · {labelling.annotator}",
        }

    def _lists(self) -> dict[str, list[str]]:
        answers = self.labelling.answers()
        own = answers.history(self.labelling.annotator)
        lists = {
            PAST: [text for text, answer in own.items() if answer.label is not None],
            SKIPPED: [text for text, answer in own.items() if answer.label is None],
        }
        if len(answers.annotators()) > 1:
            lists[DISPUTED] = agreement.disputed(answers, len(self.labelling.labels))
        return lists if self.review is None else lists | {REVIEW: self.review}

    def _line(self, text: str) -> str:
        return f"{self._about(text)} {text}" if self.search else ""

    def _label(self, text: str) -> Any:
        """Your own answer. A colleague's shows only where a label is up for review."""
        answers = self.labelling.answers()
        own = answers.own(text, self.labelling.annotator)
        if self.tab in (REVIEW, DISPUTED) or (self.tab == PAST and text in answers.settled):
            return self.labelling.find(text)[1]
        return own and own.label

    def _about(self, text: str) -> str:
        row, label = f"Row {self.labelling.find(text)[0]}", self._label(text)
        if self.tab == DISPUTED:
            votes = self.labelling.answers().votes(text)
            return " · ".join([row, *(f"{name}: {_words(v.label)}" for name, v in votes.items())])
        if label is None:
            return row
        added = " · asked again, since a label was added" if self.tab == ASK else ""
        return f"{row} · {_words(label)}{added}"

    def _ticked(self, text: str) -> list[int]:
        names = () if self.tab == DISPUTED else names_in(self._label(text))
        return [place for place, name in enumerate(self.labelling.definitions) if name in names]


def _words(label: Any) -> str:
    return ", ".join(map(str, names_in(label))) or "no rule broken"
