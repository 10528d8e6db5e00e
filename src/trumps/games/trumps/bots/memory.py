"""The `memory` bot: it knows where every card that it has seen went."""

from collections.abc import Mapping, Sequence
from heapq import nlargest
from random import Random
from typing import Any

from msgspec.structs import astuple

from trumps.core.odds import odds_of
from trumps.core.rules import Event
from trumps.games.trumps.bots.knowledge import Chances, Knowledge, Play, played
from trumps.games.trumps.bots.odds import OddsBot
from trumps.games.trumps.kernel import chances
from trumps.games.trumps.rules import Trumps
from trumps.games.trumps.rules.moves import Call, Pick
from trumps.games.trumps.rules.view import TrumpsView

SHORTLIST = 60
"""A hand to pick from can offer thousands of calls. Only the likeliest are weighed."""


class MemoryBot(OddsBot):
    """Calls against what can still be on top of each hand."""

    knowledge = 0.6

    def __init__(self, rules: Trumps, seat: int, random: Random) -> None:
        super().__init__(rules, seat, random)
        self.known = Knowledge(rules, seat)
        self.chances: Mapping[Any, Chances] = {}
        """Of the moves that it weighed last."""

    def see(self, event: Event) -> None:
        self.known.see(event)

    def call(self, view: TrumpsView, calls: Sequence[Call]) -> Call:
        return self.play(view, calls)

    def pick(self, view: TrumpsView, picks: Sequence[Pick]) -> Pick:
        return self.play(view, picks)

    def play(self, view: TrumpsView, moves: Sequence[Play]) -> Play:
        worth = self.weigh(view, moves)
        best = next(iter(worth))
        for move, value in worth.items():
            if value > worth[best] + chances.CLOSE:
                best = move
        return best

    def weigh(self, view: TrumpsView, moves: Sequence[Play]) -> dict[Play, float]:
        """What each move is worth in this trick alone, where a win is 1. Best odds come first."""
        comparison, options = self.rules.setup.comparison, self.rules.options
        likeliest = nlargest(SHORTLIST, moves, lambda m: odds_of(comparison, *played(view, m)))
        stake = 2 * (len(view.middle) + sum(map(bool, view.counts)))
        bonus_lost = options.bid_bonus * self._would_spoil_its_bid(view)
        worth, self.chances = {}, self.known.chances(view, likeliest)
        for move, found in self.chances.items():
            charged = isinstance(move, Call) and view.marks.get(move.category) == "penalty"
            value = chances.worth(
                astuple(found), stake, bonus_lost, charged, options.missing == "pass"
            )
            worth[move] = round(value, 12)
        return worth

    def _would_spoil_its_bid(self, view: TrumpsView) -> bool:
        return (
            view.bids is not None
            and view.tricks + 1 == view.last_trick
            and view.won[self.seat] == view.bids[self.seat]
            and view.counts[self.seat] > 1
        )
