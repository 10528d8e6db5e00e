"""How a card stands against those that it might meet."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from trumps.core.comparison import Comparison


class Odds(Struct, frozen=True):
    """Counts of cards."""

    wins: int
    ties: int
    losses: int
    percent: int
    """The chance of a win. Only what is certain rounds to 100, and what is impossible to 0."""


def odds_of(comparison: Comparison, card: int, against: Sequence[int]) -> dict[str, Odds]:
    odds = {}
    for category, ranks in comparison.ranks.items():
        theirs = [ranks[other] for other in against]
        wins, ties = sum(rank < ranks[card] for rank in theirs), theirs.count(ranks[card])
        percent = min(
            max(round(100 * wins / len(theirs)), min(wins, 1)), 99 + (wins == len(theirs))
        )
        odds[category] = Odds(wins, ties, len(theirs) - wins - ties, percent)
    return odds


def best_calls(odds: Mapping[str, Odds], closed: str | None) -> tuple[str, ...]:
    """A tie counts as half a win."""
    edges = {name: each.wins - each.losses for name, each in odds.items() if name != closed}
    return tuple(name for name, edge in edges.items() if edge == max(edges.values()))
