"""Photos that come inside a deck's file, straight from a camera."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from trumps.core.deck import Deck
from trumps.core.look import Look
from trumps.decks.importing.embedded import is_svg
from trumps.decks.looks.checking import check_look

_METADATA = re.compile(rb"Exif\0\0|eXIf|EXIF.{4}(?:II|MM)|<x:xmpmeta", re.S)


def without_metadata(deck: Deck) -> Deck:
    """The other pictures are left as they are, so a deck can be passed on without wearing out."""
    look = deck.look and clean_look(deck.look)
    return replace(deck, pictures=deck.pictures | _cleaned(deck.pictures), look=look)


def clean_look(look: Look) -> Look:
    """Checked, too."""
    check_look(look)
    pictures = {name: data for name, data in look.files.items() if name != look.font}
    return replace(look, files=look.files | _cleaned(pictures))


def _cleaned(pictures: Mapping[str, bytes]) -> dict[str, bytes]:
    raw = {n: data for n, data in pictures.items() if _METADATA.search(data) and not is_svg(data)}
    if not raw:
        return {}
    from trumps.decks.pictures.preparing import prepare

    return {name: prepare(name, data).data for name, data in raw.items()}
