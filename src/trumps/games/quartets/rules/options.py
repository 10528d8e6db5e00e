"""What a table can choose."""

from typing import Annotated, Literal

from trumps.core.deck import MAX_CARDS
from trumps.core.messages import msg
from trumps.core.options import About, Options

_Size = Annotated[
    Literal[4, 5],
    About(
        msg("Cards in a family"),
        msg("How many you must collect."),
        {4: msg("Four"), 5: msg("Five")},
    ),
]


class QuartetsOptions(Options, frozen=True, kw_only=True):
    size: _Size = 4
    families: Annotated[
        int | None,
        About(
            msg("Families in play"),
            msg("Play with fewer families, drawn at random, for a shorter game."),
            least=1,
            most=MAX_CARDS // 4,
            unset="all",
        ),
    ] = None


class QuintetsOptions(QuartetsOptions, frozen=True, kw_only=True):
    size: _Size = 5
