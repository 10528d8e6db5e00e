"""The decks that a browser can name: built-in ones, the owner's, and frozen ones by digest."""

import re
from functools import lru_cache

from trumps.core.deck import Deck
from trumps.core.messages import coded
from trumps.decks.builtin import builtin_deck, builtin_names
from trumps.decks.library import Library
from trumps.tables.decks import FrozenDecks
from trumps.tables.errors import NotAllowedError

_DIGEST = re.compile("[0-9a-f]{64}")


def is_digest(name: str) -> bool:
    """Only those at a table, or whoever uploaded the deck, can know its digest."""
    return bool(_DIGEST.fullmatch(name))


class DeckLookup:
    """Every method may wait for the disk."""

    def __init__(self, library: Library, frozen: FrozenDecks) -> None:
        self.library = library
        self.frozen = frozen
        self._read = lru_cache(maxsize=16)(lambda name, _version: library.load(name))

    def names(self, as_owner: bool) -> list[str]:
        return [*builtin_names(), *(self.library.names() if as_owner else ())]

    def deck(self, name: str, as_owner: bool) -> Deck:
        if is_digest(name):
            return self.frozen.deck(name)
        if name in builtin_names():
            return builtin_deck(name)
        if not as_owner:
            raise NotAllowedError(
                coded("library.owner-only", "Only the owner can use the deck library.")
            )
        return self._read(name, self.library.version(name))

    def picture_names(self, name: str, deck: Deck) -> set[str]:
        return set(self.frozen.picture_digests(name) if is_digest(name) else deck.pictures)

    def picture(self, name: str, card: int, as_owner: bool) -> bytes | None:
        deck = self.deck(name, as_owner)
        if not 0 <= card < len(deck.cards):
            return None
        from trumps.decks.pictures.preparing import for_a_screen

        key = deck.cards[card].picture
        data = self.frozen.picture(name, key) if is_digest(name) else deck.pictures.get(key)
        return data and for_a_screen(data, deck.cards[card].crop)

    def look_file(self, name: str, number: int, as_owner: bool) -> bytes | None:
        look = self.deck(name, as_owner).look
        if not (look and 0 <= number < len(look.files)):
            return None
        key = list(look.files)[number]
        return self.frozen.look_file(name, key) if is_digest(name) else look.files[key]

    def freeze(self, name: str, as_owner: bool) -> str:
        return name if is_digest(name) else self.frozen.freeze(self.deck(name, as_owner))
