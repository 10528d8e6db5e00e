"""Cards that cannot lose, cannot win, or cannot be told apart."""

from collections.abc import Iterator

from trumps.core.deck import Deck
from trumps.core.messages import coded, coded_plural
from trumps.lab.checking.findings import Finding, card_names
from trumps.lab.checking.standings import Standings


def findings(deck: Deck, standings: Standings) -> Iterator[Finding]:
    if cards := standings.unbeatable():
        yield _unbeatable(deck, cards)
    if cards := standings.hopeless():
        yield _hopeless(deck, cards)
    for cards in standings.twins():
        problem = coded(
            "finding.twin-cards",
            "{cards} have the same figures, so they tie whatever is called.",
            cards=card_names(deck, cards),
        )
        remedy = coded(
            "advice.tell-twins-apart", "Keep one of them, or change a figure to tell them apart."
        )
        yield Finding.of("twin-cards", problem, remedy, cards)


def _unbeatable(deck: Deck, cards: list[int]) -> Finding:
    problem = coded_plural(
        "finding.unbeatable-card",
        "{cards} cannot lose: no card is better in any category, "
        "so the deal all but decides the game.",
        "{cards} cannot lose: no card is better in any category, "
        "so the deal all but decides the game.",
        len(cards),
        cards=card_names(deck, cards),
    )
    remedy = coded_plural(
        "advice.weaken-card",
        "Give it a weak figure, or add a category in which other cards do better.",
        "Give each a weak figure, or add a category in which other cards do better.",
        len(cards),
    )
    return Finding.of("unbeatable-card", problem, remedy, cards)


def _hopeless(deck: Deck, cards: list[int]) -> Finding:
    problem = coded_plural(
        "finding.hopeless-card",
        "{cards} cannot win: no card is worse in any category.",
        "{cards} cannot win: no card is worse in any category.",
        len(cards),
        cards=card_names(deck, cards),
    )
    remedy = coded_plural(
        "advice.strengthen-card",
        "Give it one good figure, or let the lowest figure win in one category.",
        "Give each one good figure, or let the lowest figure win in one category.",
        len(cards),
    )
    return Finding.of("hopeless-card", problem, remedy, cards)
