"""Cards that cannot lose, cannot win, or cannot be told apart."""

from collections.abc import Iterator

from trumps.core.deck import Deck
from trumps.lab.checking.findings import Finding, card_names
from trumps.lab.checking.standings import Standings


def findings(deck: Deck, standings: Standings) -> Iterator[Finding]:
    if cards := standings.unbeatable():
        yield Finding(
            "unbeatable-card",
            f"{card_names(deck, cards)} cannot lose: no card is better in any category, "
            "so the deal all but decides the game.",
            f"Give {_them(cards)} a weak figure, or add a category in which other cards do better.",
            tuple(cards),
        )
    if cards := standings.hopeless():
        yield Finding(
            "hopeless-card",
            f"{card_names(deck, cards)} cannot win: no card is worse in any category.",
            f"Give {_them(cards)} one good figure, or let the lowest figure win in one category.",
            tuple(cards),
        )
    for cards in standings.twins():
        yield Finding(
            "twin-cards",
            f"{card_names(deck, cards)} have the same figures, so they tie whatever is called.",
            "Keep one of them, or change a figure to tell them apart.",
            tuple(cards),
        )


def _them(cards: list[int]) -> str:
    return "it" if len(cards) == 1 else "each"
