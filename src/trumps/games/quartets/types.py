"""The public types of this game, for bots and other programs."""

from trumps.core.families import Family
from trumps.games.quartets.rules import Quartets, Quintets
from trumps.games.quartets.rules.options import QuartetsOptions, QuintetsOptions
from trumps.games.quartets.rules.pieces import (
    Answered,
    Ask,
    Asked,
    Dealt,
    Laid,
    QuartetsView,
    TurnMoved,
)

__all__ = [
    "Answered",
    "Ask",
    "Asked",
    "Dealt",
    "Family",
    "Laid",
    "Quartets",
    "QuartetsOptions",
    "QuartetsView",
    "Quintets",
    "QuintetsOptions",
    "TurnMoved",
]
