"""The base class of coaches, which advise one seat in a game and review it afterwards."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Generic

from msgspec import Struct

from trumps.core.names import Names
from trumps.core.position import Position
from trumps.core.rules import Event, Move, RulesT


class Moment(Struct, frozen=True):
    """A position of a finished game, and what led to it."""

    position: Position
    events: Sequence[Event]
    move: Move | None
    """The coached seat's own move, if it was one."""


class Coach(ABC, Generic[RulesT]):
    """Like a bot, it is shown only what its seat may know, until the game is over."""

    def __init__(self, rules: RulesT, seat: int) -> None:
        self.rules = rules
        self.seat = seat

    @abstractmethod
    def see(self, event: Event) -> None: ...

    @abstractmethod
    def advise(self, view: Any, moves: Sequence[Move], names: Names) -> Struct:
        """For the game's own browser module to draw. `moves` is empty out of turn."""

    @abstractmethod
    def review(self, moments: Iterable[Moment], names: Names) -> Struct:
        """Asked of a fresh coach, with the whole game from its deal."""
