"""A deck for Tabletop Simulator: sheets of cards, and the saved object that cuts them up."""

import re
from collections.abc import Sequence
from itertools import product
from typing import Any, NamedTuple

import msgspec

from trumps.core.messages import msg
from trumps.printing.choices import PrintError

MOST_PIXELS = 4096
_COLUMNS, _ROWS = range(2, 11), range(2, 8)
_MOST_CARDS = max(_COLUMNS) * max(_ROWS) - 1
"""The game shows a sheet's last place for a card in someone else's hand, so the back goes there."""

_FACE_DOWN = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
_TRANSFORM = _FACE_DOWN | {"scaleX": 1, "scaleY": 1, "scaleZ": 1}
_BARE = re.compile(rb'URL": "(?=[^"/]+")')
_NOT_BBCODE = str.maketrans("[]", "()")


class Grid(NamedTuple):
    columns: int
    rows: int
    cell: tuple[int, int]
    """A card's pixels."""

    @property
    def holds(self) -> int:
        return self.columns * self.rows - 1

    @property
    def size(self) -> tuple[int, int]:
        return self.columns * self.cell[0], self.rows * self.cell[1]

    def corner(self, place: int) -> tuple[int, int]:
        row, column = divmod(place, self.columns)
        return column * self.cell[0], row * self.cell[1]


def grid_for(cards: int, card: tuple[int, int]) -> Grid:
    """That with the sharpest cards, on as few sheets as can hold them."""
    sheets = -(-cards // _MOST_CARDS)

    def grid(columns: int, rows: int) -> Grid:
        scale = min(1, MOST_PIXELS / (columns * card[0]), MOST_PIXELS / (rows * card[1]))
        return Grid(columns, rows, (int(card[0] * scale), int(card[1] * scale)))

    grids = (grid(*shape) for shape in product(_COLUMNS, _ROWS))
    roomy = (each for each in grids if each.holds * sheets >= cards)
    return max(roomy, key=lambda each: (each.cell, -each.holds))


def saved_object(
    name: str, cards: Sequence[str], grid: Grid, sheets: Sequence[str], back: str
) -> bytes:
    """`cards` are names, and `sheets` and `back` are files, until they are `placed`."""
    custom = {
        str(number): {
            "FaceURL": sheet,
            "BackURL": back,
            "NumWidth": grid.columns,
            "NumHeight": grid.rows,
            "BackIsHidden": True,
            "UniqueBack": False,
        }
        for number, sheet in enumerate(sheets, start=1)
    }
    contained = []
    for at, card in enumerate(cards):
        before, place = divmod(at, grid.holds)
        key = str(before + 1)
        own = {"CardID": 100 * int(key) + place, "CustomDeck": {key: custom[key]}}
        contained.append(_thing("Card", card) | own)
    deck = _thing("DeckCustom", name) | {
        "DeckIDs": [card["CardID"] for card in contained],
        "CustomDeck": custom,
        "ContainedObjects": contained,
    }
    # The game has no deck of one card.
    saved = {"SaveName": name, "ObjectStates": [deck] if len(cards) > 1 else contained}
    return msgspec.json.format(msgspec.json.encode(saved)) + b"\n"


def folder_url(address: str) -> str:
    """The game does not look for a picture beside the saved object, so it needs the whole way."""
    # Windows copies a path in quotes.
    folder = address.strip().strip('"').replace("\\", "/").removesuffix("/") + "/"
    if re.match(r"(?i)(https?|file)://.", folder):
        return folder
    if address.strip() and re.match(r"(?i)([a-z]:)?/", folder):
        # The game takes what follows `file:///` as a path, with no escapes.
        return f"file:///{folder.lstrip('/')}"
    raise _no_address()


def check_placed(files: dict[str, bytes]) -> None:
    if any(name.endswith(".json") and _BARE.search(data) for name, data in files.items()):
        raise _no_address()


def placed(files: dict[str, bytes], url: str) -> dict[str, bytes]:
    """With the saved object naming its pictures in that folder, if it names none yet."""
    start = b'URL": ' + msgspec.json.encode(url)[:-1]
    return {
        name: _BARE.sub(lambda _: start, data) if name.endswith(".json") else data
        for name, data in files.items()
    }


def _no_address() -> PrintError:
    return PrintError.coded(
        "print.no-address",
        "Tabletop Simulator must be told where the pictures will be.",
        hint=msg("As the address, give a folder’s full path, or one that starts with https://."),
    )


def _thing(kind: str, name: str) -> dict[str, Any]:
    return {
        "Name": kind,
        "Nickname": name.translate(_NOT_BBCODE),
        "Transform": _TRANSFORM,
        "HideWhenFaceDown": True,
        "Hands": kind == "Card",
    }
