"""The `odds` bot: a fixed yardstick that knows the deck and remembers nothing."""

from collections.abc import Sequence

from trumps.core.odds import odds_table
from trumps.games.trumps.bots.base import TrumpsBot
from trumps.games.trumps.rules.moves import Bid, Call, Pick
from trumps.games.trumps.rules.view import TrumpsView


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
