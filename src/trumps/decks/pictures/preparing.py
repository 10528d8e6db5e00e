"""The one place where a photo or a drawing is made fit for a card."""

import io
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

from defusedxml.ElementTree import fromstring
from PIL import Image, ImageCms, ImageOps

from trumps.core.errors import DeckError
from trumps.core.messages import (
    coded,
)
from trumps.decks.importing.embedded import is_svg
from trumps.decks.importing.limits import MAX_PICTURE_BYTES, check_bytes, too_many_pixels
from trumps.decks.importing.report import quoted
from trumps.decks.pictures.names import without_ending

MAX_PHOTO_BYTES = 30_000_000
MAX_PHOTO_PIXELS = 80_000_000
FRAME = (800, 640)
USUAL_POSITION = 0.5
PORTRAIT_POSITION = 0.25
"""An upright photo is mostly of someone, whose head is near the top."""

_KINDS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
_LONGEST_SIDE = 1600
_SVG = "{http://www.w3.org/2000/svg}"
_XLINK = "{http://www.w3.org/1999/xlink}"
_NOT_DRAWN = {f"{_SVG}{tag}" for tag in ("metadata", "script", "foreignObject", "title", "desc")}

# Pillow warns of huge pictures and odd metadata. The first are refused, and the second dropped.
warnings.filterwarnings("ignore", module=r"PIL\.")


class Picture(NamedTuple):
    name: str
    """The file's, folders included, with the ending of what it now is."""
    data: bytes
    whole: bytes | None = None
    """Before it was cropped, for framing it in another way."""
    position: float = USUAL_POSITION


def prepare(name: str, data: bytes, position: float | None = None, turns: int = 0) -> Picture:
    """Upright, cropped, shrunk, and with nothing but its pixels.

    `position` is where the crop lies, from 0 (top or left) to 1. `turns` are clockwise quarters.
    """
    what = quoted(name)
    check_bytes(len(data), MAX_PHOTO_BYTES, "named", what)
    if is_svg(data):
        return Picture(_renamed(name, "svg"), _drawing(data, what))
    image = _opened(data, what).rotate(-90 * turns, expand=True)
    if image.mode == "RGBA":
        # A cut-out is shown whole, on the card's own background.
        framed = ImageOps.pad(image, _size(max, image), color=(0, 0, 0, 0))
        return Picture(_renamed(name, "png"), _saved(framed))
    if position is None:
        position = PORTRAIT_POSITION if image.height > image.width else USUAL_POSITION
    framed = ImageOps.fit(image, _size(min, image), centering=(position, position))
    return Picture(_renamed(name, "jpg"), _saved(framed), _saved(image), position)


def _size(choose: Callable[[float, float], float], image: Image.Image) -> tuple[int, int]:
    """The frame's shape, never larger than the picture needs."""
    scale = min(1, choose(image.width / FRAME[0], image.height / FRAME[1]))
    return max(1, round(FRAME[0] * scale)), max(1, round(FRAME[1] * scale))


def _opened(data: bytes, what: str) -> Image.Image:
    try:
        image: Image.Image = Image.open(io.BytesIO(data), formats=_kinds())
        if image.width * image.height > MAX_PHOTO_PIXELS:
            raise too_many_pixels(what, MAX_PHOTO_PIXELS)
        image.draft("RGB", (FRAME[0], FRAME[0]))
        ImageOps.exif_transpose(image, in_place=True)
        return _in_plain_colours(image)
    except Image.DecompressionBombError:
        raise too_many_pixels(what, MAX_PHOTO_PIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError):
        raise _damaged(what) from None


@cache
def _kinds() -> list[str]:
    from pillow_heif import register_heif_opener

    register_heif_opener()
    Image.init()
    return [kind for kind in _KINDS if kind in Image.OPEN]


def _in_plain_colours(image: Image.Image) -> Image.Image:
    """Shrunk, and in sRGB, since a phone's colour profile goes with the rest of the metadata."""
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):
            srgb = ImageCms.createProfile("sRGB")
            ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, inPlace=True)
    image.info.clear()
    return image


def _saved(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "png" if image.mode == "RGBA" else "jpeg", quality=85)
    return file.getvalue()


def _drawing(data: bytes, what: str) -> bytes:
    """Only what is drawn: an editor's own notes name the author and their folders."""
    check_bytes(len(data), MAX_PICTURE_BYTES, "named", what)
    try:
        root = fromstring(data.lstrip())
        if root.tag != f"{_SVG}svg":
            raise ValueError
        for element in root.iter():
            element[:] = [e for e in element if e.tag.startswith(_SVG) and e.tag not in _NOT_DRAWN]
            element.attrib = {
                key: value
                for key, value in element.attrib.items()
                if not key.startswith(("{", "on")) or key == f"{_XLINK}href"
            }
        ElementTree.register_namespace("", _SVG[1:-1])
        return bytes(ElementTree.tostring(root))
    except (ElementTree.ParseError, ValueError, LookupError, RecursionError):
        raise _damaged(what) from None


def _damaged(what: str) -> DeckError:
    return DeckError(coded("picture.damaged", "{name} is not a picture, or is damaged.", name=what))


def _renamed(name: str, ending: str) -> str:
    return f"{without_ending(name)}.{ending}"
