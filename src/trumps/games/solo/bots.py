"""A bot to watch against the imaginary opponent."""

from collections.abc import Sequence
from typing import cast

from trumps.core.bots.bot import Bot
from trumps.core.rules import Move
from trumps.games.solo.rules.imaginary import Call, Imaginary, ImaginaryView
from trumps.games.solo.rules.odds import best_calls, odds_of


class BestCallBot(Bot[Imaginary]):
    def choose(self, view: ImaginaryView, moves: Sequence[Move]) -> Move:
        odds = odds_of(self.rules.comparison, cast(int, view.card), view.could_be)
        return Call(self.random.choice(best_calls(odds, view.closed)))
