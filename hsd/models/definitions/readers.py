"""The shipped encoders and adapters, and which of them a model's settings ask for."""

from collections.abc import Sequence
from pathlib import Path

from hsd.models.definitions import languages
from hsd.models.definitions.features import Reader
from hsd.nn import checkpoints, hub

ADAPTERS = Path(__file__).with_name("adapters")
ENGLISH = Reader("intfloat/e5-base-v2", ADAPTERS / "english.safetensors")
MULTILINGUAL = Reader(
    "sentence-transformers/paraphrase-multilingual-mpnet-base-v2",
    ADAPTERS / "multilingual.safetensors",
)
SHIPPED = (ENGLISH, MULTILINGUAL)


def readers_for(
    encoder: str, checkpoint: str | Path | None, definitions: Sequence[str]
) -> list[Reader]:
    """One reader for all texts, or one for English and then one for all other languages."""
    if checkpoint != "auto":
        name = ENGLISH.encoder if encoder == "auto" else encoder
        return [Reader(name, None if checkpoint is None else Path(checkpoint))]
    if encoder != "auto":
        return [Reader(encoder, _shipped_adapter(encoder))]
    in_english = not languages.is_foreign([" ".join(definitions)]).any()
    wanted = SHIPPED[:2] if in_english else [MULTILINGUAL]
    return [Reader(name, _shipped_adapter(name)) for name, _ in wanted]


def _shipped_adapter(encoder: str) -> Path | None:
    """The one for that encoder, or for the encoder that a folder holds a copy of."""
    if not Path(encoder).exists():
        return dict(SHIPPED).get(encoder)
    made_for = {checkpoints.about(file)["weights"]: file for _, file in SHIPPED if file}
    return made_for.get(hub.signature(encoder))
