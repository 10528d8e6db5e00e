"""The `odds` bot: a fixed yardstick that knows the deck and remembers nothing."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache

from trumps.bots.trumps.base import TrumpsBot
from trumps.core.comparison import Comparison
from trumps.games.trumps.moves import Bid, Call, Pick
from trumps.games.trumps.view import TrumpsView

Odds = tuple[int, int]
"""How many cards of the deck do not beat a card, and how many it beats. More is better."""


@lru_cache(maxsize=16)
def _in_order(comparison: Comparison) -> dict[str, list[int]]:
    return {category: sorted(ranks) for category, ranks in comparison.ranks.items()}


def odds_of(comparison: Comparison, category: str, card: int) -> Odds:
    """One entry of `odds_table`, without the wait for all of a large deck's."""
    ordered, rank = _in_order(comparison)[category], comparison.ranks[category][card]
    return bisect_right(ordered, rank), bisect_left(ordered, rank)


@lru_cache(maxsize=16)
def odds_table(comparison: Comparison) -> dict[str, list[Odds]]:
    """By category, then card."""
    table = {}
    for category, ranks in comparison.ranks.items():
        ordered = _in_order(comparison)[category]
        table[category] = [(bisect_right(ordered, r), bisect_left(ordered, r)) for r in ranks]
    return table


@lru_cache(maxsize=4096)
def best_first(comparison: Comparison, card: int) -> tuple[str, ...]:
    """The categories in the order that `odds` would call them with this card."""
    return tuple(
        sorted(
            comparison.categories, key=lambda name: odds_of(comparison, name, card), reverse=True
        )
    )


class OddsBot(TrumpsBot):
    """Calls where the fewest cards beat its own; then where it beats the most; then the first."""

    knowledge = 0.4

    def call(self, view: TrumpsView, calls: Sequence[Call]) -> Call:
        odds, top = odds_table(self.rules.setup.comparison), int(view.cards[0])
        return max(calls, key=lambda c: odds[c.category][top if c.card is None else c.card])

    def pick(self, view: TrumpsView, picks: Sequence[Pick]) -> Pick:
        odds = odds_table(self.rules.setup.comparison)[str(view.called)]
        return max(picks, key=lambda pick: odds[pick.card])

    def bid(self, view: TrumpsView, bids: Sequence[Bid]) -> Bid:
        """Its fair share of the tricks."""
        return bids[round((len(bids) - 1) / self.rules.seats)]
