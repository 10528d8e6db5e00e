"""What one side of a card shows. Each type is drawn by the function in design/ with its tag."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from trumps.core.deck import Figure


class Face(Struct, tag_field="kind", tag=str.lower):
    name: str
    colour: str


class Picture(Struct):
    file: str
    photo: bool
    """A photograph fills its frame, and a drawing is shown whole."""


class Front(Face):
    code: str
    family: str
    description: str
    initials: str
    ribbon: str
    figures: list[Figure]
    picture: Picture | None


class Blank(Face):
    pass


class Back(Face):
    set_number: int | None
    small_print: str = ""


class Penalty(Face):
    power: str
    ink: str


class Rules(Face):
    points: list[str]
    numbered: bool


class Grid(Face):
    design: str
    """The name of the game's Typst file."""
    facts: Mapping[str, Any]
