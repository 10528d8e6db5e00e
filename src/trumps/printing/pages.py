"""What pages.typ draws on a page, in millimetres from its top left corner."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from trumps.core.messages import Message

Point = tuple[float, float]
Line = tuple[float, float, float, float]


class Piece(NamedTuple):
    """One card to cut out. Its sides are positions in the list of faces."""

    front: int
    back: int
    set: int | None


class Placed(Struct):
    face: int
    x: float
    y: float
    set_label: Message | None = None
    upside_down: bool = False
    folded: str = ""
    """The edge that is a fold, and so has no bleed."""


class Net(Struct):
    """A box, unfolded. Its points are measured from `at`."""

    front: int
    back: int
    set_label: Message | None
    glue: Message
    at: Point
    size: tuple[float, float, float]
    tab: float
    outline: list[Point]
    folds: list[Line]


class Page(Struct):
    cards: list[Placed]
    note: Message | None = None
    is_back: bool = False
    cuts: Sequence[Line] = ()
    folds: Sequence[Line] = ()
    note_at_side: bool = False
    paper: Point | None = None
    """If it is not that of the cards."""
    net: Net | None = None
