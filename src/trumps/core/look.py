"""A deck's own look, and the crop of a card's picture. Both are part of the deck file format."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from trumps.core.errors import DeckError
from trumps.core.messages import msg

MAX_FRAMES = 16

LayoutName = Literal["classic", "portrait", "full"]

_COLOUR = re.compile("#[0-9a-fA-F]{6}")
_Place = Annotated[float, Meta(ge=0, le=1)]
_Extent = Annotated[float, Meta(ge=0.01, le=2)]


class Crop(Struct, frozen=True, kw_only=True):
    """The part of a picture that a window of any shape shows, in fractions of the turned picture.

    Where the window has another shape, it shows more of the picture and never less.
    """

    x: _Place = 0.5
    y: _Place = 0.5
    """With `x`, the middle of the part."""
    width: _Extent = 1
    height: _Extent = 1
    turns: Literal[0, 1, 2, 3] = 0
    """Clockwise quarters."""
    loose: bool = False
    """The picture is enlarged no further than fills the window."""


# Nobody has said where the subject is, so little is given up, and least above, where a head is.
UPRIGHT_PHOTO = Crop(y=0.46, width=0.8, height=0.88, loose=True)
WIDE_PHOTO = Crop(y=0.44, width=0.8, height=0.8, loose=True)
CUT_OUT = Crop(width=1.087, height=1.087)


def has_backdrop(picture: str) -> bool:
    """Beside a photo, a blurred copy fills the window. A picture of these kinds may be clear."""
    return not picture.lower().endswith((".svg", ".png", ".gif", ".webp"))


class Styling(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a look has in common with the editor's draft of one. Empty means as in the theme."""

    layout: LayoutName = "classic"
    frames: tuple[str, ...] = ()
    lettering: str = ""
    """Of whatever is written on a frame or on the back."""
    paper: str = ""
    ink: str = ""
    back: str = ""
    cloth: str = ""
    font: str = ""
    """As are the next two, the name of one of the look's files or of a stock one."""
    logo: str = ""
    back_picture: str = ""

    def __post_init__(self) -> None:
        if len(self.frames) > MAX_FRAMES:
            raise DeckError.coded(
                "look.too-many-frames",
                "The look has {frames} frame colours, and the limit is {most}.",
                frames=len(self.frames),
                most=MAX_FRAMES,
            )
        others = (self.lettering, self.paper, self.ink, self.back, self.cloth)
        for colour in (*self.frames, *filter(None, others)):
            if not _COLOUR.fullmatch(colour):
                raise DeckError.coded(
                    "look.bad-colour",
                    "{text} is not a colour.",
                    text=repr(colour[:40]),
                    hint=msg("Write it as six hexadecimal digits, such as #1f63c4."),
                )


class Look(Styling, frozen=True, kw_only=True):
    """Changes to a deck's theme. It holds its own files, so it can be put on another deck."""

    icons: dict[str, str] = field(default_factory=dict)
    """By category name."""
    files: dict[str, bytes] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<Look: {self.layout} layout, {len(self.files)} files>"

    def picture_names(self) -> list[str]:
        named = (self.logo, self.back_picture, *self.icons.values())
        return list(dict.fromkeys(filter(None, named)))

    def file_names(self) -> list[str]:
        return [*filter(None, [self.font]), *self.picture_names()]
