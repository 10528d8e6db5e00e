"""A seat for a policy that was trained in the environment."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import ClassVar

from trumps.core.bots.bot import Bot
from trumps.core.rules import Event, Move
from trumps.games.trumps.bots.base import TrumpsBot
from trumps.games.trumps.bots.knowledge.tracker import Tracker
from trumps.games.trumps.rules import Trumps
from trumps.games.trumps.rules.view import TrumpsView
from trumps.rl.actions import move_for
from trumps.rl.observations import Observation, Observer

_observer_for = lru_cache(maxsize=16, typed=True)(Observer)


class PolicyBot(Bot[Trumps]):
    """A subclass need only `act`, on the very observations that the environment gives."""

    portable: ClassVar[bool | int] = False
    """As for the environment that it was trained in."""

    def __init__(self, rules: Trumps, seat: int, random: Random) -> None:
        super().__init__(rules, seat, random)
        self._observer = _observer_for(rules.setup, self.portable)
        self._tracker = Tracker(rules.setup)
        self.observation_layout = self._observer.layout
        self.action_layout = self._observer.actions.layout

    @abstractmethod
    def act(self, observation: Observation) -> int:
        """An action that the observation's `action_mask` allows."""

    def see(self, event: Event) -> None:
        self._tracker.see(event)

    def choose(self, view: TrumpsView, moves: Sequence[Move]) -> Move:
        legal = self._observer.actions.numbered(view, moves)
        return move_for(self.act(self._observer.observe(view, self._tracker, legal)), legal)

    pause = TrumpsBot.pause  # People must have time to read a quiz question.
