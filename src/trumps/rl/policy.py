"""Bots that seat a policy which was trained in an environment."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Any, ClassVar

from trumps.core.bots.bot import Bot
from trumps.core.errors import SetupError
from trumps.core.rules import Event, Move, Rules, RulesT
from trumps.games.trumps.bots.base import TrumpsBot
from trumps.games.trumps.rules import Trumps
from trumps.rl.actions import move_for
from trumps.rl.encoders import Encoder, GameEncoder, TrumpsEncoder
from trumps.rl.observations import Observation, Observer

_observer_for = lru_cache(maxsize=16, typed=True)(Observer)


class _Policy(Bot[RulesT]):
    def __init__(self, rules: RulesT, seat: int, random: Random, encoder: Encoder) -> None:
        super().__init__(rules, seat, random)
        self._encoder = encoder
        self.observation_layout = encoder.observation_layout
        self.action_layout = encoder.action_layout

    @abstractmethod
    def act(self, observation: Observation) -> int:
        """An action that the observation's `action_mask` allows."""

    def see(self, event: Event) -> None:
        self._encoder.see(event)

    def choose(self, view: Any, moves: Sequence[Move]) -> Move:
        legal = self._encoder.numbered(self.seat, view, moves)
        return move_for(self.act(self._encoder.observe(self.seat, view, legal)), legal)


class PolicyBot(_Policy[Trumps]):
    """A subclass need only `act`, on the very observations that the environment gives."""

    portable: ClassVar[bool | int] = False
    """As for the environment that it was trained in."""

    def __init__(self, rules: Trumps, seat: int, random: Random) -> None:
        encoder = TrumpsEncoder(_observer_for(rules.setup, self.portable))
        super().__init__(rules, seat, random, encoder)

    pause = TrumpsBot.pause  # People must have time to read a quiz question.


class GamePolicyBot(_Policy[Any]):
    """As `PolicyBot`, for any game but Trumps."""

    def __init__(self, rules: Rules, seat: int, random: Random) -> None:
        if isinstance(rules, Trumps):
            raise SetupError("A policy for Trumps is a trumps.rl.PolicyBot.")
        super().__init__(rules, seat, random, GameEncoder(rules, [seat]))
