"""The one colour-blind-safe style, with a fixed colour for each method."""

import textwrap
import zlib
from collections.abc import Mapping
from itertools import cycle
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import seaborn as sns
from matplotlib.figure import Figure

from hsd.models import FAMILIES

# Paul Tol's muted and bright palettes. Methods that share a panel also differ in their marker.
LOOKS = {
    "HateBERT": ("#BBBBBB", "P"),
    "RoBERTa_untrained": ("#555555", "o"),
    "RoBERTa_binary": ("#88CCEE", "s"),
    "RoBERTa_retrained": ("#999933", "^"),
    "ProtoNet": ("#117733", "D"),
    "ProtoMAML": ("#DDCC77", "v"),
    "MLDG": ("#AA4499", "X"),
    "ProtoNet_Token": ("#44AA99", "<"),
    "ProtoNet_Label": ("#EE7733", ">"),
    "ProtoNet_Full": ("#882255", "p"),
    "JE_ProtoNet": ("#0077BB", "s"),
    "JE_ProtoNet_Untrained": ("#CC6677", "^"),
    "JE_ProtoNet_CLS": ("#332288", "o"),
    "DefinitionClassifier": ("#CC3311", "*"),
}
PALETTE = sns.color_palette("colorblind")
MARKERS = "hsDv^<>PXpd"
# The benchmarking system has too many methods for a colour each, so a colour marks a family.
FAMILY_COLOURS = {
    "classic_ml": "#009988",
    "neural": "#0077BB",
    "multitask": "#EE7733",
    "transformers": "#AA3377",
}
for _family, _colour in FAMILY_COLOURS.items():
    LOOKS |= zip(FAMILIES[_family], cycle((_colour, marker) for marker in MARKERS))
DASHES = ["-", "--", ":", "-.", (0, (6, 2, 1, 2, 1, 2))]
NAME = ["method", "variant", "encoder"]


def look(method: str) -> tuple[Any, str]:
    """A method's colour and marker. Any other name always gets the same ones too."""
    number, colour = divmod(zlib.crc32(method.encode()), len(PALETTE))
    return LOOKS.get(method) or (PALETTE[colour], MARKERS[number % len(MARKERS)])


def caption(figure: Figure, text: str) -> None:
    """Write a study's note under a figure, so that it travels with the picture."""
    lines = textwrap.fill(text, int(figure.get_figwidth() * 12.5))
    figure.text(
        0.01,
        -0.1 / figure.get_figheight(),
        lines,
        va="top",
        fontsize=10.5,
        color="#333333",
        parse_math=False,
    )


def wrapped(label: object, width: int = 18) -> str:
    """A label over as many lines as it needs, so that none of it is cut off."""
    return textwrap.fill(str(label), width)


def legend_name(method: str, variant: str, encoder: str) -> str:
    name = f"{method}, {variant}" if variant else method
    return f"{name} ({encoder.rpartition('/')[2]})" if encoder else name


def panels(
    rows: int, columns: int, width: float = 2.7, height: float = 2.9, **sharing: Any
) -> tuple[Figure, np.ndarray]:
    # Labels and words come from users, so a dollar sign must not start a formula.
    rc = {"grid.color": ".92", "text.parse_math": False, "axes.formatter.use_mathtext": False}
    sns.set_theme("notebook", "whitegrid", "colorblind", font_scale=0.85, rc=rc)
    size = (max(8.0, width * columns), height * rows + 0.5)
    figure, axes = plt.subplots(
        rows, columns, figsize=size, squeeze=False, layout="constrained", **sharing
    )
    plt.close(figure)  # a notebook shows the returned figure, and would otherwise show it twice
    return figure, axes


def with_legend(figure: Figure, handles: Mapping[str, Any]) -> Figure:
    widest = max(map(len, handles), default=1)
    columns = max(1, int(figure.get_figwidth() * 13) // (widest + 8))
    figure.set_figheight(figure.get_figheight() + 0.2 * (len(handles) // columns))
    figure.legend(
        handles.values(), handles.keys(), loc="outside upper center", ncols=columns, frameon=False
    )
    return figure
