"""A game being played, with its history."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any, Self

from trumps.core.chance import Chance, RandomChance
from trumps.core.codec import codec_for
from trumps.core.errors import IllegalMoveError, SetupError, TrumpsError
from trumps.core.messages import coded
from trumps.core.position import Position, Step
from trumps.core.rules import TABLE, Deal, Event, Move, Outcome, Rules


class Match:
    """Wherever `seat` may be left out, it is the first seat that is to act."""

    def __init__(
        self, rules: Rules, chance: Chance | None = None, deal: Deal | None = None
    ) -> None:
        self.rules = rules
        self.chance = chance or RandomChance()
        self.position, self.opening = Position.start(rules, self.chance, deal)
        self.steps: list[Step] = []

    def __copy__(self) -> Self:
        """A game that goes its own way from here. It shares only what never changes."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), steps=list(self.steps), chance=deepcopy(self.chance))
        return twin

    @property
    def state(self) -> Any:
        """Everything, hidden cards included. A player should look at `view`."""
        return self.position.state

    @property
    def outcome(self) -> Outcome | None:
        return self.position.outcome

    @property
    def over(self) -> bool:
        return self.position.outcome is not None

    @property
    def to_act(self) -> list[int]:
        return sorted(self.position.prompts)

    def moves(self, seat: int | None = None) -> Sequence[Move]:
        """The legal moves. A seat that is not to act has none."""
        if seat is not None:
            seat = self._at_the_table(seat, SetupError)
        if self.over:
            return ()
        return self.position.prompts.get(self._or_first(seat), ())

    def play(self, move: Move | Mapping[str, Any], seat: int | None = None) -> tuple[Event, ...]:
        """Make a move, given as listed or as in a record. An illegal one changes nothing."""
        if isinstance(move, Mapping):
            move = codec_for(type(self.rules)).move(move)
        # -1 is the table, for its own moves, and never a way to say the last seat.
        for_the_table = seat == TABLE and (self.over or move in self.position.table_moves())
        if seat is not None and not for_the_table:
            seat = self._at_the_table(seat, IllegalMoveError)
        self.position, step = self.position.play(self._or_first(seat), move, self.chance)
        self.steps.append(step)
        return step.events

    def view(self, seat: int | None) -> Any:
        """What one seat knows, or with `None` a spectator."""
        if seat is not None:
            seat = self._at_the_table(seat, SetupError)
        return self.rules.view(self.state, seat)

    def _at_the_table(self, seat: int, error: type[TrumpsError]) -> int:
        """As a plain integer, which is all that a record can hold."""
        seats = self.rules.seats
        if hasattr(seat, "__index__") and 0 <= seat < seats:
            return int(seat)
        raise error(
            coded(
                "seat.out-of-range",
                "There is no seat {seat}: the seats are 0 to {last}.",
                seat=repr(seat),
                last=str(seats - 1),
            )
        )

    def _or_first(self, seat: int | None) -> int:
        if seat is not None:
            return seat
        if self.over:
            raise IllegalMoveError(coded("move.game-over", "The game is over."))
        return min(self.position.prompts)
