"""How any deck falls into families."""

import re
from collections.abc import Iterable
from functools import lru_cache, partial

from msgspec import Struct

from trumps.core.deck import Deck
from trumps.core.deck_words import deck_name, said
from trumps.core.errors import SetupError
from trumps.core.messages import Message, msg

_NUMBER_OR_WORD = re.compile(r"\d+|[^\W\d_]+")


class Family(Struct, frozen=True):
    name: str
    """In English, if the deck does not name it."""
    cards: tuple[int, ...]
    mark: str = ""
    """The number or letters that stand for a family which the deck does not name."""

    def title(self, deck: Deck) -> Message:
        return _marked(self.mark) if self.mark else said(deck, self.name)


def families_of(deck: Deck, size: int) -> tuple[Family, ...]:
    """The whole families, from the first source that gives any."""
    for source in (_by_name, _by_code, partial(_by_order, size=size)):
        if whole := tuple(family for family in source(deck) if len(family.cards) == size):
            return whole
    raise SetupError.coded_plural(
        "quartets.too-few-cards",
        "{deck} has only {count} card, and a family needs {size}.",
        "{deck} has only {count} cards, and a family needs {size}.",
        len(deck.cards),
        deck=deck_name(deck),
        size=size,
    )


def own_families(deck: Deck) -> list[Family]:
    """Of any size, as the cards' families or else their codes give them. One card is no family."""
    return [family for family in _by_name(deck) or _by_code(deck) if len(family.cards) > 1]


def _by_name(deck: Deck) -> list[Family]:
    return _grouped(tuple([card.family for card in deck.cards]))


def _by_code(deck: Deck) -> list[Family]:
    first_parts = (_NUMBER_OR_WORD.search(card.code) for card in deck.cards)
    return _by_mark(part[0] if part else "" for part in first_parts)


def _by_order(deck: Deck, size: int) -> list[Family]:
    return _by_mark(str(card // size + 1) for card in range(len(deck.cards)))


def _by_mark(marks: Iterable[str]) -> list[Family]:
    return [Family(str(_marked(each.name)), each.cards, each.name) for each in _grouped((*marks,))]


def _marked(mark: str) -> Message:
    return msg("Family {mark}", mark=mark)


@lru_cache(maxsize=16)
def _grouped(names: tuple[str, ...]) -> list[Family]:
    """Capitals and spacing do not split a family."""
    groups: dict[str, tuple[str, list[int]]] = {}
    for card, typed in enumerate(names):
        if name := " ".join(typed.split()):
            groups.setdefault(name.casefold(), (name, []))[1].append(card)
    return [Family(name, tuple(cards)) for name, cards in groups.values()]
