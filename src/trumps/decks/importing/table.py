"""The two shapes that every kind of file passes through on its way to a deck."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from msgspec import Struct, field

from trumps.core.deck import Number
from trumps.core.errors import DeckError
from trumps.core.messages import (
    Message,
    coded_plural,
)
from trumps.decks.importing.corrections import ColumnCorrection, Mark
from trumps.decks.importing.limits import MAX_CELL_LENGTH
from trumps.decks.importing.places import Lines, card_place, cell_place
from trumps.decks.importing.report import quoted

Cell = str | Number
"""A number only where the file stores it as one, so that no decimal mark is in doubt."""

_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff\ud800-\udfff]")
_WHOLE = 2**53


class Row(NamedTuple):
    number: int
    cells: Sequence[Cell]

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell != ""]


class Column(Struct):
    heading: str
    cells: Sequence[Cell]
    stated: ColumnCorrection = field(default_factory=ColumnCorrection)
    """What the file itself says of the column, as in a row of units."""


class SourceTable(Struct):
    """One cell in each column for each card."""

    columns: list[Column]
    numbers: Sequence[int]
    lines: Lines = ("row", "column")
    """What the file's user would call a card's place and a column's."""
    usual_mark: Mark | None = None
    """The decimal mark that files of this kind tend to have."""
    details: dict[str, Any] = field(default_factory=dict)
    """Fields of the deck itself, such as its name."""
    exact: bool = False
    """The file says what it holds, so every row is a card."""

    def place(self, card: int, heading: str) -> Message:
        return cell_place(self.lines, self.numbers[card], heading)

    def place_of_card(self, card: int) -> Message:
        return card_place(self.lines[0], self.numbers[card])


def tidy(text: str) -> str:
    """Without what cannot be seen, so that text that looks the same is the same."""
    if len(text) > MAX_CELL_LENGTH and not text.startswith("data:image/"):
        raise DeckError(
            coded_plural(
                "import.cell-too-long",
                "The cell that starts {cell} has more than {count} character, which is the limit.",
                "The cell that starts {cell} has more than {count} characters, which is the limit.",
                MAX_CELL_LENGTH,
                cell=quoted(text),
            )
        )
    if text.isascii() and text.isprintable():
        return text.strip()
    lines = _UNSEEN.sub("", text).strip().splitlines()
    return unicodedata.normalize("NFC", re.sub(r"[^\S\n]", " ", "\n".join(lines)))


def cell_of(value: object) -> Cell:
    if isinstance(value, str):
        return tidy(value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        if abs(value) < 1e308:
            return simplest(value)
        return str(value) if isinstance(value, float) else "inf"
    return "" if value is None else str(value)


def simplest(number: Number) -> Number:
    """A whole number is an integer for as long as a browser can hold it exactly."""
    if abs(number) > _WHOLE:
        return float(number)
    return int(number) if number == int(number) else number


def one_line(cell: Cell) -> str:
    return str(cell).replace("\n", " ")


def distinct(headings: Iterable[str]) -> list[str]:
    """`Speed`, `Speed 2`."""
    last: dict[str, int] = {}
    for heading in headings:
        name = heading
        while name in last:
            last[heading] += 1
            name = f"{heading} {last[heading]}"
        last[name] = 1
    return list(last)
