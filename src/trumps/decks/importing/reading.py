"""The importer's front door."""

import msgspec
from msgspec import Struct

from trumps.core.deck import Deck
from trumps.core.errors import DeckError

MAX_FILE_BYTES = 50_000_000


class Imported(Struct, frozen=True):
    deck: Deck
    notes: tuple[str, ...] = ()
    """What was assumed, and how to change it."""


def read_deck(data: bytes, filename: str) -> Imported:
    try:
        return Imported(msgspec.json.decode(data, type=Deck))
    except (msgspec.DecodeError, DeckError) as error:
        raise DeckError(f"{filename}: {error}") from None
