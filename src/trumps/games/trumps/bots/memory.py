"""The `memory` bot: it knows where every card that it has seen went."""

from collections.abc import Mapping, Sequence
from heapq import nlargest
from random import Random
from typing import Any

from trumps.core.odds import odds_of
from trumps.core.rules import Event
from trumps.games.trumps.bots.knowledge import Chances, Knowledge, Play, played
from trumps.games.trumps.bots.odds import OddsBot
from trumps.games.trumps.rules import Trumps
from trumps.games.trumps.rules.moves import Call, Pick
from trumps.games.trumps.rules.view import TrumpsView

SHORTLIST = 60
"""A hand to pick from can offer thousands of calls. Only the likeliest are weighed."""
TIE = 0.8
"""A tie is worth most of a win, since the caller calls again for the middle."""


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
        return max(worth, key=worth.__getitem__)

    def weigh(self, view: TrumpsView, moves: Sequence[Play]) -> dict[Play, float]:
        """What each move is worth in this trick alone, where a win is 1. Best odds come first."""
        comparison, options = self.rules.setup.comparison, self.rules.options
        likeliest = nlargest(SHORTLIST, moves, lambda m: odds_of(comparison, *played(view, m)))
        # After a void call it may call again, but in a category that it liked less.
        void = 0.6 if options.missing == "skip" else 0.3
        # The points between winning the trick and seeing a rival win it.
        stake = 2 * (len(view.middle) + sum(map(bool, view.counts)))
        win = 1 - options.bid_bonus / stake if self._would_spoil_its_bid(view) else 1
        worth, self.chances = {}, self.known.chances(view, likeliest)
        for move, chances in self.chances.items():
            charged = isinstance(move, Call) and view.marks.get(move.category) == "penalty"
            value = win * chances.win + TIE * chances.tie + void * chances.void
            worth[move] = round(value - charged / stake, 9)
        return worth

    def _would_spoil_its_bid(self, view: TrumpsView) -> bool:
        return (
            view.bids is not None
            and view.tricks + 1 == view.last_trick
            and view.won[self.seat] == view.bids[self.seat]
            and view.counts[self.seat] > 1
        )
