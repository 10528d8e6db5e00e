"""The sizes of cards and paper, in millimetres."""

import re

INCH = 25.4
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
SIZES = {
    "62x100": (62.0, 100.0),
    "59x91": (59.0, 91.0),
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
    "tarot": (70.0, 120.0),
}
LEAST_SIDE, MOST_SIDE = 30, 210

_SIDE = r"(\d{1,3}(?:\.\d{1,4})?)"
_ANY_SIZE = re.compile(rf"{_SIDE} ?[x×] ?{_SIDE} ?(mm|cm|in|)")
_UNITS = {"": 1, "mm": 1, "cm": 10, "in": INCH}


def size_of(text: str) -> tuple[float, float] | None:
    """The width and height of `poker`, `70x120` or `2.5x3.5in`, if a card can be that size."""
    name = text.strip().lower()
    if not (found := _ANY_SIZE.fullmatch(name)):
        return SIZES.get(name)
    width, height = (round(float(side) * _UNITS[found[3]], 4) for side in found.groups()[:2])
    return (width, height) if all(LEAST_SIDE <= s <= MOST_SIDE for s in (width, height)) else None
