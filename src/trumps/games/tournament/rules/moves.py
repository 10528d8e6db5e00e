"""What a player can do."""

from typing import Literal

from msgspec import field

from trumps.core.rules import Move

Way = Literal["higher", "lower"]


class Spin(Move, frozen=True, tag="spin"):
    """Seat 0 spins to open the game. After that, the player in turn spins for a mini-game."""


class ChooseDeck(Move, frozen=True, tag="deck"):
    deck: int


class Challenge(Move, frozen=True, tag="challenge"):
    opponent: int = field(name="challenge")


class Call(Move, frozen=True, tag="call"):
    category: str = field(name="call")


class Guess(Move, frozen=True, tag="guess"):
    way: Way = field(name="guess")
    category: str | None = None
    """Chosen with the first guess. The second keeps it, so it is listed without one."""


MOVES = (Spin, ChooseDeck, Challenge, Call, Guess)
