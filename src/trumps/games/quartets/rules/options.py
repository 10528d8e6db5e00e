"""What a table can choose."""

from typing import Annotated, Literal

from trumps.core.deck import MAX_CARDS
from trumps.core.options import About, Options

_Size = Annotated[
    Literal[4, 5],
    About("choice", "Cards in a family", "How many you must collect.", "", {4: "Four", 5: "Five"}),
]


class QuartetsOptions(Options, frozen=True, kw_only=True):
    size: _Size = 4
    families: Annotated[
        int | None,
        About(
            "number",
            "Families in play",
            "Play with fewer families, drawn at random, for a shorter game.",
            least=1,
            most=MAX_CARDS // 4,
            unset="all",
        ),
    ] = None


class QuintetsOptions(QuartetsOptions, frozen=True, kw_only=True):
    size: _Size = 5
