"""A fitted DefinitionClassifier as plain facts and arrays, and back."""

from pathlib import Path
from typing import Any

import numpy as np

from hsd.errors import HsdError
from hsd.files.definitions import read_rules
from hsd.models import saving
from hsd.models.definitions.features import Reader
from hsd.models.definitions.head import Head
from hsd.models.definitions.ngrams import fingerprints
from hsd.models.definitions.parts import COUNTS, Part
from hsd.nn import hub
from hsd.nn.checkpoints import unpacked

Arrays = dict[str, np.ndarray]

PLAIN_SETTINGS = ("multi_label", "class_balance", "pool_size", "random_state")
BY_LABEL = ("class_shares", "thresholds")  # as pairs, since JSON's keys can only be text
FORMAT_2_TRUST = 0.7  # formats 1 and 2 scaled the definitions' scores by this


def stored(model: Any) -> tuple[dict[str, Any], Arrays]:
    """The definitions are those that it was fitted with, whatever their file says by now."""
    first, *others = model.readers_
    name = first.encoder
    facts = {
        "classes": model.labels_.tolist(),
        "definitions": [(label, rule.written()) for label, rule in model.rules_.items()],
        "parts": model.parts_,
        "encoder": str(Path(name).resolve()) if Path(name).exists() else name,
        "weights": hub.signature(name),
        "other_encoders": [other.encoder for other in others],
        "settings": {name: getattr(model, name) for name in PLAIN_SETTINGS},
        **{name: list((getattr(model, name) or {}).items()) for name in BY_LABEL},
    }
    adapters = {
        f"adapter.{place}": np.fromfile(reader.adapter, np.uint8)
        for place, reader in enumerate(model.readers_)
        if reader.adapter
    }
    return facts, saving.flatten(model.head_) | adapters | {"seen": model.seen_}


def restored(cls: Any, facts: dict[str, Any], arrays: Arrays) -> Any:
    if hub.signature(facts["encoder"]) != facts["weights"]:
        raise HsdError(f"The model was made with other weights than {facts['encoder']} has now.")
    if "parts" not in facts:
        facts, arrays = _from_format_2(facts, arrays)
    readers = [
        Reader(name, Path(unpacked(arrays[key].tobytes())) if key in arrays else None)
        for place, name in enumerate([facts["encoder"], *facts["other_encoders"]])
        for key in [f"adapter.{place}"]
    ]
    model = cls(
        dict(facts["definitions"]) or None,
        **facts["settings"],
        **{name: dict(facts[name]) or None for name in BY_LABEL},
    )
    if len(readers) == 1:
        name, adapter = readers[0]
        model.set_params(encoder=name, checkpoint=adapter and str(adapter))
    model.head_, model.labels_ = saving.rebuild(Head, arrays), np.array(facts["classes"])
    model.readers_, model.rules_ = (
        readers,
        read_rules(model.definitions) if model.definitions else {},
    )
    model.parts_ = [[Part(*part) for part in parts] for parts in facts["parts"]]
    model.seen_ = arrays["seen"]
    return model


def _from_format_2(facts: dict[str, Any], old: Arrays) -> tuple[dict[str, Any], Arrays]:
    """Formats 1 and 2 had one label a text, and one vector and one offset for each definition."""
    count, offsets = len(facts["classes"]), old["head.offsets"]
    arrays = {
        "head.meanings.vectors": FORMAT_2_TRUST * old["head.meanings"],
        "head.meanings.bars": -offsets,
        "head.meanings.labels": np.arange(count),
        "head.meanings.is_exception": np.zeros(count, bool),
        "head.choices.0.prior": old["head.shares"],
        "head.choices.0.shares": old["head.shares"],
        "seen": np.empty(0, np.int64),
    }
    renamed = {
        "adapter": "adapter.0",
        "head.examples.kernel.landmarks.": "head.kernel.landmark_",
        "head.examples.kernel": "head.kernel",
        "head.examples": "head.choices.0.examples",
    }
    for name, array in old.items():
        if start := next(filter(name.startswith, renamed), None):
            arrays[name.replace(start, renamed[start], 1)] = array
    if "head.examples.trust" in old:  # the examples read the scores unscaled, and with no offsets
        trust = old["head.examples.trust"] / FORMAT_2_TRUST
        bias = old["head.examples.bias"] - trust * offsets[old["head.examples.classes"]]
        arrays |= {"head.choices.0.examples.trust": trust, "head.choices.0.examples.bias": bias}
        kernel = saving.rebuild(Head, arrays).kernel
        arrays["seen"] = fingerprints(kernel.landmark_ngrams)
    definitions = dict(facts["definitions"] or ())
    return facts | {
        "definitions": list(definitions.items()),
        "parts": [[(definitions[label], COUNTS)] for label in facts["classes"] if definitions],
        "other_encoders": [],
        "settings": {
            name: value for name, value in facts["settings"].items() if name in PLAIN_SETTINGS
        },
        "class_shares": facts["class_shares"] or [],
        "thresholds": [],
    }, arrays
