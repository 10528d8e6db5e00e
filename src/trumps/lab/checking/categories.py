"""Categories that nobody would call, or that mostly tie."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from trumps.core.comparison import MISSING
from trumps.core.deck import Deck
from trumps.lab.checking.findings import Finding
from trumps.lab.checking.standings import Standings
from trumps.lab.results import CategoryResult

MOST_TIES = 0.4
"""Of all pairs of cards. Two figures, each on half of the cards, are past it."""
FEWEST_CALLS = 0.5
"""As a part of an even share of the calls. It excuses a category that is nobody's first choice."""


def findings(
    deck: Deck, standings: Standings, played: Sequence[CategoryResult]
) -> Iterator[Finding]:
    for row, result in enumerate(played):
        if dead := _dead(standings, row, played):
            yield Finding("dead-category", *dead, category=result.name)
    for row, ties in enumerate(standings.ties()):
        ranks, name = standings.plan.ranks[row], played[row].name
        if ties > MOST_TIES and ranks.any():
            yield _tie_heavy(deck, name, ranks.tolist(), ties)


def _dead(
    standings: Standings, row: int, played: Sequence[CategoryResult]
) -> tuple[str, str] | None:
    ranks, name, called = standings.plan.ranks, played[row].name, played[row].called
    if not ranks[row].any():
        return f"No card has a number for {name}.", "Fill in its figures, or leave it out."
    if not standings.beats[row].any():
        return (
            f"Nobody can win by calling {name}: no card beats another in it.",
            "Give the cards different figures, or leave it out.",
        )
    for earlier in range(row):
        if np.array_equal(ranks[earlier], ranks[row]):
            return (
                f"Calling {name} adds nothing: it puts the cards in the same order as "
                f"{played[earlier].name}.",
                "Replace one of the two, or let the other end win in one of them.",
            )
    if standings.favourites()[row] or (called and called.share * len(played) >= FEWEST_CALLS):
        return None
    other = "highest" if played[row].better == "lower" else "lowest"
    return (
        f"Nobody would choose to call {name}: every card has a better call.",
        f"Let the {other} figure win, or give its best figures to cards that are weak elsewhere.",
    )


def _tie_heavy(deck: Deck, name: str, ranks: list[int], ties: float) -> Finding:
    common, count = Counter(ranks).most_common(1)[0]
    if common == MISSING or (MISSING in ranks and count == 1):
        count, have, advice = ranks.count(MISSING), "no number", "Fill in the missing figures"
    else:
        have = str(deck.cards[ranks.index(common)].figure(deck.category(name)))
        advice = "Use finer figures"
    return Finding(
        "tie-heavy-category",
        f"Calling {name} settles nothing for {ties:.0%} of pairs of cards: "
        f"{count:,} of the {len(ranks):,} cards have {have}.",
        f"{advice}, or replace it with a category in which the cards differ more.",
        category=name,
    )
