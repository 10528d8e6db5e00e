"""Checking the pictures that come inside a deck file, without decoding any."""

import base64
import re
from collections.abc import Mapping

from trumps.core.deck import MAX_CARDS
from trumps.core.errors import DeckError
from trumps.decks.importing.limits import (
    MAX_PICTURE_BYTES,
    MAX_PICTURE_PIXELS,
    check_bytes,
    damaged_picture,
    too_many_pixels,
)
from trumps.decks.importing.report import quoted
from trumps.decks.pictures.rasters import has_bad_checksum, stated_pixels

_ADDRESS = re.compile(r"data:image/([a-z]+)[+a-z]*;base64,")
_SVG = re.compile(rb"(\xef\xbb\xbf)?\s*<(svg|\?xml|!--|!DOCTYPE svg)")


def take_pictures(cells: list[str]) -> dict[str, bytes]:
    """Each `data:` address among the cells gives way to the name of its picture."""
    pictures = {}
    for at, cell in enumerate(cells):
        if found := _ADDRESS.match(cell):
            cells[at] = f"card-{at + 1}.{found[1]}"
            try:
                pictures[cells[at]] = base64.b64decode(cell[found.end() :])
            except ValueError:
                raise DeckError.coded(
                    "picture.bad-base64",
                    "The picture of card {card} is not valid base64.",
                    card=str(at + 1),
                ) from None
    check_pictures(pictures)
    return pictures


def check_pictures(pictures: Mapping[str, bytes]) -> None:
    if len(pictures) > MAX_CARDS:
        raise DeckError.coded_plural(
            "deck.too-many-pictures",
            "The deck has {count} picture, and the limit is {limit}.",
            "The deck has {count} pictures, and the limit is {limit}.",
            len(pictures),
            limit=MAX_CARDS,
        )
    for name, data in pictures.items():
        check_bytes(len(data), MAX_PICTURE_BYTES, "picture", quoted(name))
        if data and not is_svg(data):
            _check_pixels(data, quoted(name))


def is_svg(data: bytes) -> bool:
    return bool(_SVG.match(data)) and b"<svg" in data


def _check_pixels(data: bytes, name: str) -> None:
    if not (pixels := stated_pixels(data)):
        raise DeckError.coded(
            "picture.unknown-kind",
            "The picture {name} is not a PNG, JPEG, WebP, GIF or SVG picture.",
            name=name,
        )
    if pixels > MAX_PICTURE_PIXELS:
        raise too_many_pixels(name, MAX_PICTURE_PIXELS)
    if has_bad_checksum(data):
        raise damaged_picture(name)
