"""The figures that tuning must leave alone, and the cards that choosing must keep."""

from collections.abc import Iterable

import numpy as np

from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.core.messages import suggestion
from trumps.lab.checking.standings import Flags

Lock = str | tuple[str | int, str]
"""A category, a card, or one figure: `"CARD:CATEGORY"`, or the card (by name or position) and the
category."""


class Locks:
    def __init__(self, deck: Deck, locks: Iterable[Lock]) -> None:
        given = [locks] if isinstance(locks, str) else list(locks)
        self.figures: Flags = np.zeros((len(deck.categories), len(deck.cards)), bool)
        """By category of the deck, then card."""
        for lock in given:
            self.figures[np.ix_(*_meaning(deck, lock))] = True
        self.categories = frozenset(
            deck.categories[row].name
            for lock in given
            if isinstance(lock, str)
            for row in _categories(deck, lock)
        )
        """Those that are locked whole, and so are never left out."""
        self.names = tuple(_spelt(deck, lock) for lock in given)


def _spelt(deck: Deck, lock: Lock) -> str:
    if isinstance(lock, str):
        return lock
    card, category = lock
    return f"{deck.cards[card].name if isinstance(card, int) else card}:{category}"


def _meaning(deck: Deck, lock: Lock) -> tuple[list[int], list[int]]:
    if not isinstance(lock, str):
        return _figure(deck, *lock)
    if rows := _categories(deck, lock):
        return rows, list(range(len(deck.cards)))
    if cards := _cards(deck, lock):
        return list(range(len(deck.categories))), cards
    # Either name may hold a colon of its own.
    splits = [(lock[:at], lock[at + 1 :]) for at, mark in enumerate(lock) if mark == ":"]
    if splits:
        return _figure(deck, *max(splits, key=lambda split: bool(_categories(deck, split[1]))))
    names = [each.name for each in deck.categories]
    raise SetupError.coded(
        "lock.unknown",
        "There is no category or card {name}.",
        name=repr(lock),
        hint=suggestion(lock, [*names, *_some_cards(deck)]),
    )


def _figure(deck: Deck, card: str | int, category: str) -> tuple[list[int], list[int]]:
    if not (rows := _categories(deck, category)):
        raise SetupError.coded(
            "lock.unknown-category",
            "There is no category {name}.",
            name=repr(category),
            hint=suggestion(category, (each.name for each in deck.categories)),
        )
    if not (cards := _cards(deck, card)):
        raise SetupError.coded(
            "lock.unknown-card",
            "There is no card {name}.",
            name=repr(str(card)),
            hint=suggestion(str(card), _some_cards(deck)),
        )
    return rows, cards


def _categories(deck: Deck, name: str) -> list[int]:
    return [
        row
        for row, category in enumerate(deck.categories)
        if _same(name, category.name) or _same(name, category.label)
    ]


def _cards(deck: Deck, name: str | int) -> list[int]:
    if isinstance(name, int):
        return [name] if 0 <= name < len(deck.cards) else []
    return [place for place, card in enumerate(deck.cards) if _same(name, card.name)]


def _some_cards(deck: Deck) -> list[str]:
    """Only as many as a message can list."""
    return [card.name for card in deck.cards[:40]]


def _same(one: str, other: str) -> bool:
    return one.strip().casefold() == other.strip().casefold()
