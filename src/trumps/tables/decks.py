"""The decks that tables use, frozen under the hash of their content."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict, replace

from trumps.core.deck import Deck
from trumps.core.errors import DeckError
from trumps.decks.builtin import LaterDeck
from trumps.decks.shown import Projection, projection
from trumps.store.interface import Blobs, digest_of


class _Stored(Struct):
    """Pictures and a look's files are stored apart, so that two versions of a deck share them."""

    deck: Deck
    pictures: dict[str, str]
    look_files: dict[str, str] = {}
    later: bool | UnsetType = UNSET
    """Unset for any other deck, whose digest so stays what it was."""


class _Frozen(NamedTuple):
    shown: Projection
    pictures: dict[str, str]
    look_files: dict[str, str]


def as_stored(deck: Deck) -> bytes:
    pictures = {name: digest_of(data) for name, data in deck.pictures.items()}
    files = {name: digest_of(data) for name, data in deck.look.files.items()} if deck.look else {}
    bare = replace(
        deck,
        cards=tuple(replace(card, author="") for card in deck.cards),
        pictures={},
        look=deck.look and replace(deck.look, files=dict.fromkeys(files, b"")),
    )
    return msgspec.json.encode(_Stored(bare, pictures, files, isinstance(deck, LaterDeck) or UNSET))


class FrozenDecks:
    """Whoever has a digest gets the deck as shown. Every method may wait for the database."""

    def __init__(self, blobs: Blobs) -> None:
        self._blobs = blobs

    def freeze(self, deck: Deck) -> str:
        files = deck.look.files if deck.look else {}
        return self._blobs.put(as_stored(deck), [*deck.pictures.values(), *files.values()])

    def deck(self, digest: str) -> Deck:
        """Without its pictures, and with its look's files empty, since play needs neither."""
        return self.projection(digest).deck

    def projection(self, digest: str) -> Projection:
        return self._stored(digest).shown

    def picture(self, digest: str, key: str) -> bytes | None:
        """As the keeper has it, by the key of a part in the projection."""
        return self._blob(self._stored(digest).pictures[key])

    def look_file(self, digest: str, key: str) -> bytes | None:
        """As the keeper has it, too."""
        return self._blob(self._stored(digest).look_files[key])

    def whole(self, digest: str, *, light: bool = False) -> Deck:
        shown, pictures, files = self._stored(digest)
        found = self._blobs.get([*pictures.values(), *files.values()])
        return shown.filled(
            {key: found[each] for key, each in pictures.items()},
            {key: found[each] for key, each in files.items()},
            light=light,
        )

    def picture_digests(self, digest: str) -> Collection[str]:
        return self._stored(digest).pictures.values()

    @staticmethod
    def forget() -> None:
        _remembered.cache_clear()

    def _stored(self, digest: str) -> _Frozen:
        """Any server may have erased or purged one that this remembers."""
        return _remembered(self, digest) if self._blobs.has(digest) else self._read(digest)

    def _blob(self, digest: str) -> bytes | None:
        return self._blobs.get([digest]).get(digest)

    def _read(self, digest: str) -> _Frozen:
        try:
            stored = msgspec.json.decode(self._blobs.get([digest])[digest], type=_Stored)
        except (KeyError, msgspec.DecodeError):
            raise DeckError.coded(
                "deck.gone", "That deck is no longer here. Add its file again."
            ) from None
        deck = LaterDeck(**asdict(stored.deck)) if stored.later else stored.deck
        return _Frozen(projection(deck, stored.pictures), stored.pictures, stored.look_files)


_remembered = lru_cache(maxsize=128)(FrozenDecks._read)
"""For all spaces together, and each finds only its own."""
