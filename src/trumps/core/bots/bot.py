"""What every bot is: a player who gets one seat's view and events, and nothing else."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextvars import ContextVar
from random import Random
from typing import Any, Generic

from typing_extensions import TypeVar

from trumps.core.rules import Event, Move, Rules

RulesT = TypeVar("RulesT", bound=Rules, default=Any)

at_a_live_table = ContextVar("at_a_live_table", default=False)
"""There, a prompt move matters more than a repeatable one."""


class Bot(ABC, Generic[RulesT]):
    """Made afresh for each game. When a saved game resumes, it is shown every event again."""

    def __init__(self, rules: RulesT, seat: int, random: Random) -> None:
        self.rules = rules
        self.seat = seat
        self.random = random

    def see(self, event: Event) -> None:
        """Called with each event that this seat may know of, in order."""

    @abstractmethod
    def choose(self, view: Any, moves: Sequence[Move]) -> Move:
        """One of `moves`."""

    def pause(self, view: Any) -> float:
        """The seconds to wait before moving, where being first matters and people are playing."""
        return 0.0


class RandomBot(Bot):
    """Any legal move, in any game."""

    def choose(self, view: Any, moves: Sequence[Move]) -> Move:
        return self.random.choice(moves)
