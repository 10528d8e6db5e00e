"""The decks of a site: its own, whose pictures come in packs, and those that were opened in it."""

from collections.abc import Container
from pathlib import PurePath
from typing import Any, cast

from trumps.core.deck import Deck
from trumps.core.errors import DeckError
from trumps.decks.builtin import builtin_key, builtin_meant, builtin_names, builtin_outline
from trumps.offline.storage import KeptStorage
from trumps.tables.deck_lookup import DeckLookup, is_digest
from trumps.web.shared.deck_view import cover_cards


class MissingPackError(Exception):
    """What was asked for can be done once the named pack has been fetched."""


def cover_files(name: str, deck: Deck) -> dict[int, str]:
    """By card. They are plain files, so that listing the decks needs no pack."""
    pictures = {card: deck.cards[card].picture for card in cover_cards(deck)}
    return {c: f"covers/{name}/{c}{PurePath(key).suffix}" for c, key in pictures.items() if key}


class SiteDecks(DeckLookup):
    def __init__(self, storage: KeptStorage, packs: Container[str]) -> None:
        """`packs` are those that have been fetched."""
        super().__init__(cast(Any, ()), storage.decks)  # There is no library, and so no owner.
        self._storage = storage
        self._packs = packs

    def outlines(self, as_owner: bool) -> dict[str, Deck]:
        built_in = {builtin_key(name): builtin_outline(name) for name in builtin_names()}
        return built_in | {digest: self.frozen.deck(digest) for digest in self._opened()}

    def outline(self, name: str, as_owner: bool) -> Deck:
        own = builtin_meant(name, ())
        return builtin_outline(own) if own else self.deck(name, as_owner)

    def deck(self, name: str, as_owner: bool) -> Deck:
        own = builtin_meant(name, ())
        if own and f"deck-{own}" not in self._packs:
            raise MissingPackError(f"deck-{own}")
        if not (own or is_digest(name)):
            raise DeckError.coded(
                "library.unknown-deck", "There is no deck {name}.", name=repr(name)
            )
        return super().deck(name, as_owner)

    def picture(self, name: str, card: int, as_owner: bool) -> bytes | None:
        if is_digest(name):
            return super().picture(name, card, as_owner)
        deck = self.deck(name, as_owner)
        return deck.pictures.get(deck.cards[card].picture)

    def add(self, deck: Deck, source: object, as_owner: bool) -> str:
        digest = self.frozen.freeze(deck)
        self._storage.rows.put_value("decks", list(dict.fromkeys([*self._opened(), digest])))
        return digest

    def remove(self, digest: str) -> None:
        left = [each for each in self._opened() if each != digest]
        self._storage.rows.put_value("decks", left)
        self._storage.tidy(left)

    def _opened(self) -> list[str]:
        return self._storage.rows.value("decks", list[str], [])
