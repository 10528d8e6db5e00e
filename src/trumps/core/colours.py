"""Contrast between colours that are written as #rrggbb, as WCAG 2 measures it."""

READABLE = 4.5


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def under_white(colour: str, wanted: float = READABLE) -> str:
    """The colour, darkened as far as white text on it needs."""
    while contrast(colour, "#ffffff") < wanted:
        colour = "#" + bytes(int(level * 0.95) for level in bytes.fromhex(colour[1:])).hex()
    return colour


def _luminance(colour: str) -> float:
    levels = (level / 255 for level in bytes.fromhex(colour[1:]))
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
