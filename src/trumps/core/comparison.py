"""Which card beats which. Every game, bot and simulator compares through these ranks."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import structs

from trumps.core.deck import Deck, Number, no_category
from trumps.core.deck_words import deck_name
from trumps.core.errors import SetupError

MISSING = 0
"""The rank of a missing value: below every number, whichever direction wins."""


class Comparison:
    """The categories that can be called, their directions, and each card's rank in them."""

    def __init__(
        self,
        deck: Deck,
        *,
        smallest: bool = False,
        extras: bool = False,
        flip: Collection[str] = (),
    ) -> None:
        check_flipped([deck], flip)
        playable = [category for category in deck.categories if extras or not category.extra]
        if not playable:
            raise SetupError.coded(
                "deck.only-extras", "There is no category to call: the deck has only extra figures."
            )
        self.categories = tuple(category.name for category in playable)
        self.lower_wins = tuple(
            category.name
            for category in playable
            if smallest or (category.better == "lower") != (category.name in flip)
        )
        self.ranks = {
            name: _ranks([card.values.get(name) for card in deck.cards], name in self.lower_wins)
            for name in self.categories
        }
        """By category, then card. The higher rank wins, and equal values have equal ranks."""

    def best(self, category: str, shown: Mapping[int, int]) -> tuple[int, ...]:
        """The seats with the best card, given each seat's card."""
        ranks, top = self.ranks[category], MISSING
        best: tuple[int, ...] = ()
        for seat, card in shown.items():
            if ranks[card] > top:
                top, best = ranks[card], (seat,)
            elif ranks[card] == top:
                best += (seat,)
        return best


def check_flipped(decks: Sequence[Deck], flip: Collection[str]) -> None:
    names = dict.fromkeys(category.name for deck in decks for category in deck.categories)
    for name in flip:
        if name not in names:
            raise no_category(name, names, SetupError)


def words_on_cards(deck: Deck) -> set[str]:
    """Casefolded."""
    return {text.casefold() for card in deck.cards for text in card.text.values()}


def with_words(deck: Deck, words: Mapping[str, Number]) -> Deck:
    """The deck once the table has agreed numbers for words, in any category and any case."""
    if not words:
        return deck
    agreed = {word.strip().casefold(): number for word, number in words.items()}
    written = words_on_cards(deck)
    for word in words:
        if word.strip().casefold() not in written:
            raise SetupError.coded(
                "option.unknown-word",
                "No card of {deck} has the word {word}.",
                deck=deck_name(deck),
                word=repr(word),
            )
    cards = []
    for card in deck.cards:
        found = {
            name: agreed[text.casefold()]
            for name, text in card.text.items()
            if text.casefold() in agreed
        }
        cards.append(structs.replace(card, values=card.values | found))
    return structs.replace(deck, cards=tuple(cards))


def _ranks(values: Sequence[Number | None], lower_wins: bool) -> tuple[int, ...]:
    worst_first = sorted({value for value in values if value is not None}, reverse=lower_wins)
    rank = {value: place for place, value in enumerate(worst_first, start=MISSING + 1)}
    return tuple(MISSING if value is None else rank[value] for value in values)
