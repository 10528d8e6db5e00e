"""The one place where a photo or a drawing is made fit for a card."""

import io
import warnings
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple
from xml.etree import ElementTree

from defusedxml.ElementTree import fromstring
from PIL import Image, ImageCms, ImageOps

from trumps.core.errors import DeckError
from trumps.core.look import CUT_OUT, UPRIGHT_PHOTO, WIDE_PHOTO, Crop
from trumps.core.messages import coded
from trumps.decks.importing.embedded import is_svg
from trumps.decks.importing.limits import MAX_PICTURE_BYTES, check_bytes, too_many_pixels
from trumps.decks.importing.report import quoted
from trumps.decks.pictures.names import without_ending

MAX_PHOTO_BYTES = 30_000_000
MAX_PHOTO_PIXELS = 80_000_000
LONGEST_SIDE = 2000
"""A card at 300 dpi is 732 pixels wide, so this leaves room to zoom."""

_KINDS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
_CUT_OUT_SIDE = 1400
_SCREEN_SIDE = 1000
_LIGHT_BYTES = 200_000
_FRAMING = (800, 640)
_SVG = "{http://www.w3.org/2000/svg}"
_XLINK = "{http://www.w3.org/1999/xlink}"
_NOT_DRAWN = {f"{_SVG}{tag}" for tag in ("metadata", "script", "foreignObject", "title", "desc")}

# Pillow warns of huge pictures and odd metadata. The first are refused, and the second dropped.
warnings.filterwarnings("ignore", module=r"PIL\.")


class Picture(NamedTuple):
    name: str
    """The file's, folders included, with the ending of what it now is."""
    data: bytes
    crop: Crop | None
    """Until someone chooses another."""


def prepare(name: str, data: bytes, longest: int = LONGEST_SIDE) -> Picture:
    """Upright, shrunk, and with nothing but its pixels. Only a card ever crops it."""
    what = quoted(name)
    check_bytes(len(data), MAX_PHOTO_BYTES, "named", what)
    if is_svg(data):
        return Picture(_renamed(name, "svg"), _drawing(data, what), None)
    image = _opened(data, what, longest)
    if image.mode != "RGBA":
        crop = UPRIGHT_PHOTO if image.height >= image.width else WIDE_PHOTO
        return Picture(_renamed(name, "jpg"), _saved(image), crop)
    image.thumbnail((_CUT_OUT_SIDE, _CUT_OUT_SIDE))
    while len(saved := _saved(image)) > MAX_PICTURE_BYTES:
        image.thumbnail((max(image.size) * 3 // 4,) * 2)
    return Picture(_renamed(name, "png"), saved, CUT_OUT)


def for_a_screen(data: bytes, crop: Crop | None) -> bytes:
    """No more pixels than the crop needs, since each phone at a table fetches every picture."""
    if len(data) < _LIGHT_BYTES or is_svg(data):
        return data
    shown = min(1, max(crop.width, crop.height)) if crop and not crop.loose else 1
    return _lighter(data, round(_SCREEN_SIDE / shown))


def framed(name: str, data: bytes, position: float, turns: int) -> tuple[bytes, bytes]:
    """Cut to 5:4 at a `position` from 0 to 1, and also whole. Both are turned."""
    image = _opened(data, quoted(name), LONGEST_SIDE).rotate(-90 * turns, expand=True)
    scale = min(1, image.width / _FRAMING[0], image.height / _FRAMING[1])
    size = max(1, round(_FRAMING[0] * scale)), max(1, round(_FRAMING[1] * scale))
    cut = ImageOps.fit(image, size, centering=(position, position))
    # Saving the whole photo again would blur it a little each time.
    return _saved(cut), _saved(image) if turns else data


@lru_cache(maxsize=40)
def _lighter(data: bytes, longest: int) -> bytes:
    try:
        return min(data, _saved(_opened(data, "", longest)), key=len)
    except DeckError:
        return data


def _opened(data: bytes, what: str, longest: int) -> Image.Image:
    try:
        image: Image.Image = Image.open(io.BytesIO(data), formats=_kinds())
        if image.width * image.height > MAX_PHOTO_PIXELS:
            raise too_many_pixels(what, MAX_PHOTO_PIXELS)
        scale = longest / max(image.size)
        image.draft("RGB", (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
        ImageOps.exif_transpose(image, in_place=True)
        return _in_plain_colours(image, longest)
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


def _in_plain_colours(image: Image.Image, longest: int) -> Image.Image:
    """Shrunk, and in sRGB, since a phone's colour profile goes with the rest of the metadata."""
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((longest, longest))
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
