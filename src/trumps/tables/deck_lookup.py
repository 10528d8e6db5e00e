"""The decks that a browser can name: built-in ones, the owner's, and frozen ones by digest."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from trumps.core.deck import Deck
from trumps.decks.builtin import builtin_key, builtin_meant, builtin_names, deck_for_tables
from trumps.decks.shown import Projection, for_a_screen, projection
from trumps.store.interface import digest_of
from trumps.tables.decks import FrozenDecks, as_stored
from trumps.tables.errors import NotAllowedError

if TYPE_CHECKING:
    from trumps.decks.drafts.origin import Source
    from trumps.decks.library import Library

_DIGEST = re.compile("[0-9a-f]{64}")


def is_digest(name: str) -> bool:
    """Only those at a table, or whoever uploaded the deck, can know its digest."""
    return bool(_DIGEST.fullmatch(name))


@lru_cache(maxsize=3)
def _read(library: "Library", name: str, _version: object) -> Deck:
    """A deck with its photos is large, so a few are kept for all spaces together."""
    return library.load(name)


class DeckLookup:
    """Every method may wait for the disk."""

    def __init__(self, library: "Library", frozen: FrozenDecks) -> None:
        self.library = library
        self.frozen = frozen

    def outlines(self, as_owner: bool) -> dict[str, Deck]:
        """Of every deck that can be played."""
        own = self.library.outlines() if as_owner else {}
        playable = {name: outline.deck for name, outline in own.items() if outline.deck}
        built_in = {builtin_key(name): deck_for_tables(name) for name in builtin_names()}
        return built_in | playable | built_in

    def listed_as(self, digest: str, as_owner: bool) -> str:
        """Which of the `outlines` a table's deck is, or was before an edit. Else its digest."""
        title, listed = self.frozen.deck(digest).name, self.outlines(as_owner)
        for name, deck in listed.items():
            if deck.name == title and digest_of(as_stored(self.deck(name, as_owner))) == digest:
                return name
        own = (name for name in listed if not builtin_meant(name, self.library))
        return next((name for name in own if digest in self.library.ties(name)), digest)

    def outline(self, name: str, as_owner: bool) -> Deck:
        """As `deck`, but its pictures and its look's files may be empty."""
        is_own = as_owner and not is_digest(name) and not builtin_meant(name, self.library)
        return (self.library.outline(name).deck if is_own else None) or self.deck(name, as_owner)

    def deck(self, name: str, as_owner: bool) -> Deck:
        if is_digest(name):
            return self.frozen.deck(name)
        if builtin := builtin_meant(name, self.library):
            return deck_for_tables(builtin)
        if not as_owner:
            raise NotAllowedError.coded(
                "library.owner-only", "Only the owner can use the deck library."
            )
        return _read(self.library, name, self.library.version(name))

    def picture_names(self, name: str, deck: Deck) -> set[str]:
        return set(self.frozen.projection(name).pictures if is_digest(name) else deck.pictures)

    def picture(self, name: str, card: int, as_owner: bool) -> bytes | None:
        """As the card shows it, even for the owner."""
        deck = self.outline(name, as_owner)
        shown = self._projection(name, deck)
        key = shown.deck.cards[card].picture if 0 <= card < len(deck.cards) else ""
        if not (part := shown.pictures.get(key)):
            return None
        read = self.frozen.picture if is_digest(name) else self.library.picture
        data = deck.pictures.get(part.key) or read(name, part.key)
        return (data and for_a_screen(data, part.cut)) or None

    def look_file(self, name: str, number: int, as_owner: bool) -> bytes | None:
        deck = self.deck(name, as_owner)
        shown = self._projection(name, deck)
        if not (deck.look and 0 <= number < len(shown.look_files)):
            return None
        called, key = list(shown.look_files.items())[number]
        data = self.frozen.look_file(name, key) if is_digest(name) else deck.look.files[key]
        return data and shown.look_file(called, data)

    def add(self, deck: Deck, source: "Source", as_owner: bool) -> str:
        """The owner's deck joins the library. A guest's is kept only while a table uses it."""
        return self.library.add(deck, source) if as_owner else self.frozen.freeze(deck)

    def freeze(self, name: str, as_owner: bool) -> str:
        deck = self.deck(name, as_owner)
        if is_digest(name):
            return name
        digest = self.frozen.freeze(deck)
        if not builtin_meant(name, self.library):
            self.library.tie(name, digest)
        return digest

    @staticmethod
    def forget() -> None:
        _read.cache_clear()
        FrozenDecks.forget()

    def _projection(self, name: str, deck: Deck) -> Projection:
        return self.frozen.projection(name) if is_digest(name) else projection(deck, deck.pictures)
