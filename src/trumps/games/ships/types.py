"""The public types of this game, for bots and other programs."""

from trumps.games.ships.rules import SinkingShips
from trumps.games.ships.rules.chart import Ship
from trumps.games.ships.rules.options import ShipsOptions
from trumps.games.ships.rules.pieces import (
    Began,
    Defeated,
    Fire,
    Fired,
    Lift,
    Place,
    Readied,
    Ready,
    Scatter,
    SeaView,
    ShipsView,
)

__all__ = [
    "Began",
    "Defeated",
    "Fire",
    "Fired",
    "Lift",
    "Place",
    "Readied",
    "Ready",
    "Scatter",
    "SeaView",
    "Ship",
    "ShipsOptions",
    "ShipsView",
    "SinkingShips",
]
