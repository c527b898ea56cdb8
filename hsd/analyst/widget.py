"""The labelling widget. Its page, `widget.js`, sets every text as text and never as HTML."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import anywidget
import traitlets

from hsd.errors import HsdError

if TYPE_CHECKING:
    from hsd.analyst.labelling import Labelling

HERE = Path(__file__).parent


class LabellingWidget(anywidget.AnyWidget):
    _esm = (HERE / "widget.js").read_text(encoding="utf-8")
    _css = (HERE / "widget.css").read_text(encoding="utf-8")
    page = traitlets.Dict().tag(sync=True)

    def __init__(self, labelling: "Labelling") -> None:
        super().__init__()
        self.labelling, self.turn = labelling, 0
        self.on_msg(self._act)
        self._show("")

    def _act(self, _widget: Any, message: dict[str, Any], _buffers: Any) -> None:
        # A second click, or a second view, must not label a text that nobody has seen.
        if message["turn"] != self.turn or self.page["text"] != self.labelling.text:
            return self._show("")
        try:
            if message["action"] == "undo":
                self.labelling.undo()
            else:
                self.labelling.answer([*self.labelling.definitions, None][message["choice"]])
        except (HsdError, OSError) as error:
            return self._show(f"Not saved: {error}")
        return self._show("")

    def _show(self, problem: str) -> None:
        counts, self.turn = self.labelling.counts(), self.turn + 1
        self.page = {
            "turn": self.turn,
            "text": self.labelling.text,
            "labels": [[str(k), text, counts[k]] for k, text in self.labelling.definitions.items()],
            "status": problem or f"{sum(counts.values())} labelled, in {self.labelling.path.name}",
        }
