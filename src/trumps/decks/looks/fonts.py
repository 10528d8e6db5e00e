"""Checking a font of one's own."""

import io
import logging
from functools import partial

from fontTools.pens.boundsPen import ControlBoundsPen  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from trumps.core.child_processes import Allowance, ChildError, Children, JobFault
from trumps.core.errors import DeckError
from trumps.core.messages import msg
from trumps.decks.importing.limits import check_bytes

MAX_FONT_BYTES = 10_000_000
SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true")

_NEEDED = ("head", "hhea", "maxp", "name", "OS/2")
_TRACERS = Children(idle_seconds=0)

# It logs each oddity that it meets, and a font is either taken or refused.
logging.getLogger("fontTools").setLevel(logging.CRITICAL)


def check_font(name: str, data: bytes) -> None:
    check_bytes(len(data), MAX_FONT_BYTES, "named", repr(name))
    if not (data.startswith(SIGNATURES) and _is_whole(data)):
        raise _damaged(name)


def check_new_font(name: str, data: bytes) -> None:
    """Its outlines too. A font that a deck or a look already holds must not stop that opening."""
    check_font(name, data)
    try:
        _TRACERS.run(partial(_trace, data), Allowance(5 + len(data) / 50_000, 1500))
    except (ChildError, JobFault):
        raise _damaged(name) from None


def renamed(data: bytes, family: str) -> bytes:
    """Typst finds a font by its family, which another font on the computer may share."""
    font, file = TTFont(io.BytesIO(data), recalcTimestamp=False), io.BytesIO()
    for name_id in (1, 16):
        font["name"].removeNames(nameID=name_id)
    font["name"].setName(family, 1, 3, 1, 0x409)
    font.save(file)
    return file.getvalue()


def _damaged(name: str) -> DeckError:
    return DeckError.coded(
        "look.bad-font",
        "{name} is not a font, or is damaged.",
        name=repr(name),
        hint=msg("Use a TrueType (.ttf) or OpenType (.otf) file."),
    )


def _trace(data: bytes) -> None:
    renamed(data, "Trial")
    glyphs = TTFont(io.BytesIO(data)).getGlyphSet()
    for glyph in glyphs.values():
        glyph.draw(ControlBoundsPen(glyphs))


def _is_whole(data: bytes) -> bool:
    try:
        font = TTFont(io.BytesIO(data), lazy=True)
        fits = all(each.offset + each.length <= len(data) for each in font.reader.tables.values())
        has_outlines = any(tag in font for tag in ("glyf", "CFF ", "CFF2"))
        return fits and has_outlines and "cmap" in font and all(font[tag] for tag in _NEEDED)
    except Exception:  # fontTools has no one error for a damaged file.
        return False
