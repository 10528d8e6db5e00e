"""Cards that cannot lose, cannot win, or cannot be told apart."""

from collections import defaultdict
from collections.abc import Iterator

from trumps.core.deck import Deck
from trumps.core.messages import coded, coded_plural
from trumps.lab.checking.findings import Finding, card_names, some_of
from trumps.lab.checking.standings import Standings


def findings(deck: Deck, standings: Standings) -> Iterator[Finding]:
    if cards := standings.unbeatable():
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
        yield Finding.of("unbeatable-card", problem, remedy, cards)
    if cards := standings.hopeless():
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
        yield Finding.of("hopeless-card", problem, remedy, cards)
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
    if groups := namesakes(deck):
        problem = coded_plural(
            "finding.repeated-name",
            "{count} name is on more than one card: {names}.",
            "{count} names are on more than one card: {names}.",
            len(groups),
            names=some_of([deck.cards[cards[0]].name for cards in groups], len(groups)),
        )
        remedy = coded(
            "advice.tell-names-apart",
            "Add a year or a model to tell the cards apart, or keep one of each name.",
        )
        yield Finding.of("repeated-name", problem, remedy, (c for cards in groups for c in cards))


def namesakes(deck: Deck) -> list[list[int]]:
    """The cards of each name that is used twice, whatever its capitals and spacing."""
    by_name = defaultdict(list)
    for place, card in enumerate(deck.cards):
        by_name[" ".join(card.name.casefold().split())].append(place)
    return [cards for name, cards in by_name.items() if name and len(cards) > 1]
