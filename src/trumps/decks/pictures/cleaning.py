"""Photos that come inside a deck's file, straight from a camera."""

import re

from msgspec.structs import replace

from trumps.core.deck import Deck
from trumps.decks.importing.embedded import is_svg

_METADATA = re.compile(rb"Exif\0\0|eXIf|EXIF.{4}(?:II|MM)|<x:xmpmeta", re.S)


def without_metadata(deck: Deck) -> Deck:
    """The other pictures are left as they are, so a deck can be passed on without wearing out."""
    raw = {
        n: data for n, data in deck.pictures.items() if _METADATA.search(data) and not is_svg(data)
    }
    if not raw:
        return deck
    from trumps.decks.pictures.preparing import prepare

    prepared = {name: prepare(name, data).data for name, data in raw.items()}
    return replace(deck, pictures=deck.pictures | prepared)
