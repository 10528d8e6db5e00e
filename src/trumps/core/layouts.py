"""The proportions of a card. card.css and design/front.typ both draw from these."""

from msgspec import Struct

from trumps.core.look import UPRIGHT_PHOTO, Crop, LayoutName
from trumps.core.messages import Message, coded


class Proportions(Struct, frozen=True, kw_only=True):
    """In hundredths of the card's width. The picture's window takes the height that is left."""

    edge: float = 4
    gap: float = 2
    head: float = 11
    logo_width: float = 22
    least_window: float = 22
    line: float = 4.5
    """Of the description."""
    name_size: float = 8.6
    text_size: float = 3.9


class Rows(Struct, frozen=True, kw_only=True):
    """How the figures are set, if there are no more than `most`. Lengths are as above."""

    style: str
    most: int
    columns: int
    size: float
    least_height: float = 1.41
    """Of a row, as a multiple of the size of its text."""
    share: float = 0.46
    """Of the card's height, within the bounds of the pitch."""
    least_pitch: float = 9
    most_pitch: float = 12.5
    gap: float = 1


class CardLayout(Struct, frozen=True, kw_only=True):
    name: LayoutName
    title: Message
    rows: tuple[Rows, ...]
    """The first that holds all the figures is used."""
    proportions: Proportions = Proportions()
    window_shape: float = 0
    """The window's width over its height, if it is not as wide as there is room for."""
    lift: float = 0.5
    """The share of any spare height that lies above a picture."""
    upright: Crop = UPRIGHT_PHOTO
    """For a photo that is taller than wide and has no crop."""


_LINES = Rows(style="columns-1", most=8, columns=1, size=5.6)
_TILES = Rows(
    style="tiled",
    most=10,
    columns=2,
    size=5.3,
    least_height=2.35,
    share=0.32,
    least_pitch=11,
    most_pitch=14,
)
_CROWDED = (
    Rows(style="columns-2", most=24, columns=2, size=4.2),
    Rows(style="columns-2", most=50, columns=2, size=4.2, gap=0.5),
)

LAYOUTS: dict[LayoutName, CardLayout] = {
    "classic": CardLayout(
        name="classic", title=coded("layout.classic", "Classic"), rows=(_LINES, *_CROWDED)
    ),
    "portrait": CardLayout(
        name="portrait",
        title=coded("layout.portrait", "Tall portrait"),
        rows=(_TILES, *_CROWDED),
        window_shape=0.8,
    ),
    "full": CardLayout(
        name="full",
        title=coded("layout.full", "Whole-card picture"),
        rows=(_TILES, *_CROWDED),
        lift=0.14,
    ),
}
