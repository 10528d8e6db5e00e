"""One moment of a game. This is the only place that judges whether a move is legal."""

from typing import Any, Self

from msgspec import Struct

from trumps.core.chance import Chance, Draw
from trumps.core.errors import IllegalMoveError
from trumps.core.messages import all_of
from trumps.core.rules import TABLE, Deal, Event, Move, Outcome, Rules


class Opening(Struct, frozen=True):
    """How a game began."""

    deal: Deal
    draws: tuple[Draw, ...]
    events: tuple[Event, ...]


class Step(Struct, frozen=True, gc=False):
    """One move and all that came of it."""

    seat: int
    move: Move
    draws: tuple[Draw, ...]
    events: tuple[Event, ...]


class Position:
    """Never changes: playing a move gives a new position, so a failed save undoes nothing."""

    __slots__ = ("first", "outcome", "prompts", "rules", "state")

    def __init__(self, rules: Rules, state: Any) -> None:
        self.rules = rules
        self.state = state
        self.prompts = prompts = rules.prompts(state)
        self.outcome: Outcome | None = None if prompts else rules.outcome(state)
        self.first = TABLE
        """The lowest seat that is to act. Every move comes here, and `min` is slower."""
        for seat in prompts:
            if seat < self.first or self.first == TABLE:
                self.first = seat

    @classmethod
    def start(cls, rules: Rules, chance: Chance, deal: Deal | None = None) -> tuple[Self, Opening]:
        if deal is None:
            deal = rules.deal(chance)
            chance.take_draws()  # The deal itself is what gets recorded.
        state, events = rules.start(deal, chance)
        return cls(rules, state), Opening(deal, chance.take_draws(), tuple(events))

    def play(self, seat: int, move: Move, chance: Chance) -> tuple[Self, Step]:
        rules, state, listed = self.rules, self.state, self.prompts.get(seat, ())
        if not isinstance(move, rules.move_types) or move not in listed:
            self._check_unlisted(seat, move)
        state, events = rules.apply(state, seat, move, chance)
        return type(self)(rules, state), Step(seat, move, chance.take_draws(), tuple(events))

    def table_moves(self) -> list[Move]:
        """What the table as a whole could do now."""
        if self.outcome:
            return []
        return [deadline.move for deadline in self.rules.deadlines(self.state)] + [
            motion.move for motion in self.rules.motions(self.state)
        ]

    def _check_unlisted(self, seat: int, move: Move) -> None:
        """It may yet be the table's move, or another spelling of one that is listed."""
        rules = self.rules
        if self.outcome:
            raise IllegalMoveError.coded("move.game-over", "The game is over.")
        if seat == TABLE:
            if move not in self.table_moves():
                raise IllegalMoveError.coded(
                    "move.not-for-the-table", "The table cannot do that now."
                )
        elif seat not in self.prompts:
            raise IllegalMoveError.coded_plural(
                "move.out-of-turn",
                "Seat {seat} cannot act now: the game waits for seat {waiting}.",
                "Seat {seat} cannot act now: the game waits for seats {waiting}.",
                len(self.prompts),
                seat=str(seat),
                waiting=all_of(sorted(self.prompts)),
            )
        elif not isinstance(move, rules.move_types):
            raise IllegalMoveError.coded(
                "move.other-game", "{move} is not a move of this game.", move=repr(move)
            )
        elif rules.as_listed(self.state, seat, move) not in self.prompts[seat]:
            raise IllegalMoveError(rules.refusal(self.state, seat, move))
