"""The base class of bots. A bot gets one seat's view and events, and nothing else."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextvars import ContextVar
from functools import cached_property
from random import Random
from typing import Any, Generic

from trumps.core.errors import SetupError
from trumps.core.match import Match
from trumps.core.rules import Event, Move, RulesT
from trumps.core.witness import Witness

at_a_live_table = ContextVar("at_a_live_table", default=False)
"""There, a prompt move matters more than a repeatable one."""


class Bot(ABC, Generic[RulesT]):
    """Made afresh for each game. When a saved game resumes, it is shown every event again."""

    needs_numpy = False
    """A browser fetches NumPy only when such a bot is seated."""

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

    def determinize(self, seed: int | str | None = None) -> Match:
        """The game as it might stand, from the events and views that this bot has been given.

        Without a seed it draws one from `self.random`.
        """
        if not self._witness.can_guess:
            raise SetupError.coded(
                "bot.early-guess", "A bot can guess only while it is asked for a move."
            )
        return Match.guessed(self._witness, self.random.getrandbits(64) if seed is None else seed)

    @cached_property
    def _witness(self) -> Witness:
        return Witness(self.rules, self.seat)


class RandomBot(Bot):
    """Any legal move, in any game."""

    def choose(self, view: Any, moves: Sequence[Move]) -> Move:
        return self.random.choice(moves)
