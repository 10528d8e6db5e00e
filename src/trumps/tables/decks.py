"""The decks that tables use, frozen under the hash of their content."""

from functools import lru_cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from trumps.core.deck import Deck
from trumps.core.errors import DeckError
from trumps.core.messages import coded
from trumps.store.blobs import BlobStore, digest_of


class _Stored(Struct):
    """Pictures and a look's files are stored apart, so that two versions of a deck share them."""

    deck: Deck
    pictures: dict[str, str]
    look_files: dict[str, str] = {}


class FrozenDecks:
    """Every method may wait for the database."""

    def __init__(self, blobs: BlobStore) -> None:
        self._blobs = blobs
        self._stored = lru_cache(maxsize=64)(self._read)

    def freeze(self, deck: Deck) -> str:
        pictures = {name: digest_of(data) for name, data in deck.pictures.items()}
        files = deck.look.files if deck.look else {}
        bare = _with_files(replace(deck, pictures={}), dict.fromkeys(files, b""))
        stored = _Stored(bare, pictures, {name: digest_of(data) for name, data in files.items()})
        return self._blobs.put(
            msgspec.json.encode(stored), [*deck.pictures.values(), *files.values()]
        )

    def deck(self, digest: str) -> Deck:
        """Without its pictures, and with its look's files empty, since play needs neither."""
        return self._stored(digest).deck

    def picture_digests(self, digest: str) -> dict[str, str]:
        return self._stored(digest).pictures

    def picture(self, digest: str, name: str) -> bytes | None:
        picture = self.picture_digests(digest).get(name)
        return self._blobs.get([picture]).get(picture) if picture else None

    def look_file(self, digest: str, name: str) -> bytes | None:
        file = self._stored(digest).look_files.get(name)
        return self._blobs.get([file]).get(file) if file else None

    def whole(self, digest: str) -> Deck:
        stored = self._stored(digest)
        found = self._blobs.get([*stored.pictures.values(), *stored.look_files.values()])
        deck = replace(stored.deck, pictures={n: found[d] for n, d in stored.pictures.items()})
        return _with_files(deck, {n: found[d] for n, d in stored.look_files.items()})

    def _read(self, digest: str) -> _Stored:
        try:
            return msgspec.json.decode(self._blobs.get([digest])[digest], type=_Stored)
        except (KeyError, msgspec.DecodeError):
            raise DeckError(
                coded("deck.gone", "That deck is no longer here. Add its file again.")
            ) from None


def _with_files(deck: Deck, files: dict[str, bytes]) -> Deck:
    return replace(deck, look=deck.look and replace(deck.look, files=files))
