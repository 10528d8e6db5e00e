"""The fonts and pictures that a look names: its own, or those that ship with the product."""

from functools import cache
from pathlib import Path

from trumps.core.look import Look

_STOCK = Path(__file__).with_name("stock")


@cache
def stock_fonts() -> dict[str, Path]:
    return {path.stem: path for path in sorted(_STOCK.glob("*.ttf"))}


@cache
def stock_icons() -> dict[str, Path]:
    """Each is a stencil, drawn in the colour of the text beside it."""
    return {path.stem: path for path in sorted(_STOCK.glob("*.svg"))}


def stock_file(name: str) -> bytes | None:
    path = stock_fonts().get(name) or stock_icons().get(name)
    return path.read_bytes() if path else None


def look_file(look: Look, name: str) -> bytes | None:
    return look.files[name] if name in look.files else stock_file(name)
