"""What a player, or the table, can do in Trumps."""

from typing import Literal

from msgspec import field

from trumps.core.rules import Move

Talk = Literal["confident", "hesitant"]


class Call(Move, frozen=True, tag="call"):
    category: str = field(name="call")
    card: int | None = None
    """The card to play, where the caller has a choice. Left out, it is the top card."""
    talk: Talk | None = None
    """How the call is made. It changes no rule, so the listed moves leave it out."""


class Pick(Move, frozen=True, tag="pick"):
    card: int = field(name="pick")


class Bid(Move, frozen=True, tag="bid"):
    tricks: int = field(name="bid")


class Answer(Move, frozen=True, tag="answer"):
    card: int = field(name="answer")


class Vote(Move, frozen=True, tag="vote"):
    seat: int | None = field(name="vote")
    """`None` votes for nobody."""


class TimeUp(Move, frozen=True, tag="time_up"):
    """The table's move when a challenge has had its time."""


class Stop(Move, frozen=True, tag="stop"):
    """The table's move that makes the current trick the last."""

    by: Literal["agreement", "clock"] = field(name="stop")


MOVES = (Call, Pick, Bid, Answer, Vote, TimeUp, Stop)
