"""A game being played, with its history."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from random import Random
from typing import Any, Self

from trumps.core.chance import Chance, RandomChance, RecordedChance
from trumps.core.codec import codec_for
from trumps.core.errors import IllegalMoveError, SetupError, TrumpsError
from trumps.core.position import Opening, Position, Step
from trumps.core.rules import TABLE, Deal, Event, Move, Outcome, Rules
from trumps.core.witness import Guess, Witness, sight_of

MOST_MOVES = 20_000
"""Where unattended play stops, in a game whose rules let a player go round in circles."""


class Match:
    """Wherever `seat` may be left out, it is the first seat that is to act."""

    def __init__(
        self, rules: Rules, chance: Chance | None = None, deal: Deal | None = None
    ) -> None:
        self.rules = rules
        self.chance = chance or RandomChance()
        self.position, self.opening = Position.start(rules, self.chance, deal)
        self.steps: list[Step] = []
        self._start = self.position
        self._guess: Guess | None = None
        self._watched: dict[int | None, tuple[Witness, Position, int]] = {}
        """By seat: what it had seen at its last guess, the position, and the number of steps."""

    @classmethod
    def guessed(cls, witness: Witness, seed: int | str | None) -> Self:
        """It opens at the guess, with all that the seat has heard as its opening events."""
        random = Random(_plain(seed))
        guess, match = witness.guess(random), object.__new__(cls)
        match.rules, match.chance = guess.position.rules, RandomChance(random.getrandbits(64))
        match.position = match._start = guess.position
        match.opening, match.steps = Opening((), (), guess.events), []
        match._guess, match._watched = guess, {}
        return match

    def __copy__(self) -> Self:
        """A game that goes its own way from here, with the same luck to come."""
        return self._twin(deepcopy(self.chance))

    def clone(self, seed: int | str | None = None) -> Self:
        """An independent copy, hidden cards and all, with its own chance from now on."""
        return self._twin(RandomChance(_plain(seed)))

    def determinize(self, seat: int | None, seed: int | str | None = None) -> Self:
        """A copy with all that the seat cannot know drawn again, to fit all that it has seen.

        The same seed gives the same guess in any two games that the seat cannot tell apart.
        """
        if seat is not None:
            seat = self._at_the_table(seat, SetupError)
        witness, position, made = self._watched.get(seat) or self._first_sight(seat)
        for step in self.steps[made:]:
            position = _after(position, step)
            if step.seat == seat:
                witness.notes.append(step.move)
            witness.hear(step.events)
            witness.notes.append(sight_of(position, seat))
        self._watched[seat] = witness, position, len(self.steps)
        return self.guessed(witness, seed)

    def history(self) -> Iterator[tuple[Self, int, Move]]:
        """For each move so far: a copy of the game just before it, who made it, and the move."""
        past = self.clone()
        past.position, past.steps = self._start, []
        for step in tuple(self.steps):
            yield past.clone(), step.seat, step.move
            past.position = _after(past.position, step)
            past.steps.append(step)

    @property
    def is_guess(self) -> bool:
        return self._guess is not None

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
        seats = [*self.position.prompts]
        seats.sort()
        return seats

    def moves(self, seat: int | None = None) -> Sequence[Move]:
        """The legal moves, in a list of the caller's own. A seat that is not to act has none."""
        position = self.position
        if seat is None:
            seat = position.first
        elif type(seat) is not int or seat not in position.prompts:
            seat = self._at_the_table(seat, SetupError)
        return [*position.prompts[seat]] if seat in position.prompts else ()

    def play(self, move: Move | Mapping[str, Any], seat: int | None = None) -> tuple[Event, ...]:
        """Make a move, given as listed or as in a record. An illegal one changes nothing."""
        position = self.position
        if type(move) not in self.rules.move_types and isinstance(move, Mapping):
            move = codec_for(type(self.rules)).move(move)
        if seat is None:
            seat = position.first
        # -1 is the table, for its own moves, and never a way to say the last seat.
        elif seat is not position.first and (
            seat != TABLE or not (self.over or move in position.table_moves())
        ):
            seat = self._at_the_table(seat, IllegalMoveError)
        self.position, step = position.play(seat, move, self.chance)  # type: ignore[arg-type]
        self.steps.append(step)
        return step.events

    def view(self, seat: int | None) -> Any:
        """What one seat knows, or with `None` a spectator."""
        if seat is not None:
            seat = self._at_the_table(seat, SetupError)
        return self.rules.view(self.position.state, seat)

    def _twin(self, chance: Chance) -> Self:
        """It shares only what never changes."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), steps=list(self.steps), chance=chance, _watched={})
        return twin

    def _first_sight(self, seat: int | None) -> tuple[Witness, Position, int]:
        if self._guess and self._guess.seat == seat:
            return Witness(self.rules, seat, self._guess.notes), self._start, 0
        witness = Witness(self.rules, seat)
        witness.hear(self.opening.events)
        witness.notes.append(sight_of(self._start, seat))
        return witness, self._start, 0

    def _at_the_table(self, seat: int, error: type[TrumpsError]) -> int:
        """As a plain integer, which is all that a record can hold."""
        seats = self.rules.seats
        if hasattr(seat, "__index__") and 0 <= seat < seats:
            return int(seat)
        raise error.coded(
            "seat.out-of-range",
            "There is no seat {seat}: the seats are 0 to {last}.",
            seat=repr(seat),
            last=str(seats - 1),
        )


def _after(position: Position, step: Step) -> Position:
    return position.play(step.seat, step.move, RecordedChance(step.draws))[0]


def _plain(seed: int | str | None) -> int | str | None:
    """NumPy's integers are no seeds to the standard library."""
    return seed if seed is None or isinstance(seed, str) else int(seed)
