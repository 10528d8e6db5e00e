"""How any deck falls into families."""

import re
from collections.abc import Iterable

from msgspec import Struct

from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.core.words import counted

_NUMBER_OR_WORD = re.compile(r"\d+|[^\W\d_]+")


class Family(Struct, frozen=True):
    name: str
    cards: tuple[int, ...]


def families_of(deck: Deck, size: int) -> tuple[Family, ...]:
    """The whole families, from the first source that gives any."""
    sources = (
        (card.family for card in deck.cards),
        (_named_by(card.code) for card in deck.cards),
        (f"Family {card // size + 1}" for card in range(len(deck.cards))),
    )
    for names in sources:
        if whole := tuple(family for family in _grouped(names) if len(family.cards) == size):
            return whole
    raise SetupError(
        f"A family needs {size} cards, and {deck.name} has only {counted(len(deck.cards), 'card')}."
    )


def own_families(deck: Deck) -> list[Family]:
    """Of any size, as the cards' families or else their codes give them. One card is no family."""
    found = _grouped(card.family for card in deck.cards)
    found = found or _grouped(_named_by(card.code) for card in deck.cards)
    return [family for family in found if len(family.cards) > 1]


def _named_by(code: str) -> str:
    first_part = _NUMBER_OR_WORD.search(code)
    return f"Family {first_part[0]}" if first_part else ""


def _grouped(names: Iterable[str]) -> list[Family]:
    """Capitals and spacing do not split a family."""
    groups: dict[str, tuple[str, list[int]]] = {}
    for card, typed in enumerate(names):
        if name := " ".join(typed.split()):
            groups.setdefault(name.casefold(), (name, []))[1].append(card)
    return [Family(name, tuple(cards)) for name, cards in groups.values()]
