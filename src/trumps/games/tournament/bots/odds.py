"""The `odds` bot: it knows the decks, and remembers nothing."""

from bisect import bisect_left
from collections.abc import Sequence
from statistics import fmean
from typing import cast

from trumps.core.bots.bot import Bot
from trumps.core.comparison import Comparison
from trumps.core.odds import odds_table
from trumps.core.rules import Move
from trumps.games.tournament.rules import SpinnerGame
from trumps.games.tournament.rules.hi_lo import is_right
from trumps.games.tournament.rules.moves import Call, Challenge, ChooseDeck, Guess
from trumps.games.tournament.rules.view import MiniView, TournamentView

_SAMPLE = 100
"""About as many cards of a large deck are enough to judge it by."""


def callers_edge(comparison: Comparison) -> float:
    """The share of the deck that a card beats in its best category, on average."""
    beaten = []
    for ranks in comparison.ranks.values():
        sample = ranks[:: len(ranks) // _SAMPLE or 1]
        ordered = sorted(sample)
        beaten.append([bisect_left(ordered, rank) / (len(sample) - 1) for rank in sample])
    return fmean(map(max, zip(*beaten, strict=True)))


class OddsBot(Bot[SpinnerGame]):
    """A stronger bot can override any one of its four decisions."""

    def choose(self, view: TournamentView, moves: Sequence[Move]) -> Move:
        mini = view.mini
        if mini is None:
            return moves[0]
        match mini.phase:
            case "deck":
                return self.deck(cast(Sequence[ChooseDeck], moves))
            case "opponent":
                pegs = view.scores.pegs if view.scores else (0,) * self.rules.seats
                return self.opponent(mini, pegs, cast(Sequence[Challenge], moves))
            case "guessing":
                return self.guess(mini, cast(Sequence[Guess], moves))
        return self.call(mini, cast(Sequence[Call], moves))

    def deck(self, choices: Sequence[ChooseDeck]) -> ChooseDeck:
        """It will call first, so it takes the deck in which the call is worth most."""
        comparisons = self.rules.setup.comparisons
        return max(choices, key=lambda choice: callers_edge(comparisons[choice.deck]))

    def opponent(
        self, mini: MiniView, pegs: Sequence[int], choices: Sequence[Challenge]
    ) -> Challenge:
        """In My Pack the leader, who then has every duel to survive. In Head to Head whoever
        is last, since the opponent may win the peg.
        """
        pick = max if mini.game == "my-pack" else min
        shuffled = self.random.sample(choices, len(choices))
        return pick(shuffled, key=lambda choice: pegs[choice.opponent])

    def call(self, mini: MiniView, calls: Sequence[Call]) -> Call:
        """Where the fewest cards beat its own; then where it beats the most; then the first."""
        odds = odds_table(self.rules.setup.comparisons[cast(int, mini.deck)])
        top = cast(int, mini.hands[self.seat][0])
        return max(calls, key=lambda call: odds[call.category][top])

    def guess(self, mini: MiniView, guesses: Sequence[Guess]) -> Guess:
        """The guess that the most unturned cards would make right."""
        cards = self.rules.decks[cast(int, mini.deck)].cards
        row = [card for card in mini.hands[self.seat] if card is not None]
        unturned = [card.values for place, card in enumerate(cards) if place not in row]

        def chances(guess: Guess) -> int:
            name = str(mini.category if guess.category is None else guess.category)
            value = cards[row[-1]].values.get(name)
            return sum(is_right(guess.way, value, values.get(name)) for values in unturned)

        return max(guesses, key=chances)
