"""What the pencil-and-paper games share: the names of squares, and who goes first."""

from string import ascii_uppercase
from typing import Annotated, Literal

from trumps.core.chance import Chance
from trumps.core.errors import SetupError
from trumps.core.messages import msg
from trumps.core.options import About
from trumps.core.rules import Deal

First = Annotated[
    int | Literal["random"],
    About(
        msg("First turn"),
        msg("Who goes first. A rematch moves it one seat left."),
        group=msg("Turns"),
    ),
]


def column_name(column: int) -> str:
    return ascii_uppercase[column]


def square_name(row: int, column: int) -> str:
    """As on a map: `B7` is in the second column and the seventh row."""
    return f"{column_name(column)}{row + 1}"


def first_seat(first: First, seats: int, chance: Chance) -> int:
    return chance.pick(range(seats)) if first == "random" else first


def check_no_cards(deal: Deal) -> None:
    if any(deal):
        raise SetupError.coded(
            "paper.no-cards",
            "No cards are dealt in this game.",
            hint=msg('Give "players" instead of "deal".'),
        )
