"""What the stages hand on: a grid from `formats`, and a table of cards from `layout`."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple, Self

from msgspec import Struct, field

from trumps.core.deck import Number
from trumps.core.errors import DeckError
from trumps.core.messages import Message
from trumps.decks.importing.corrections import ColumnCorrection, Mark
from trumps.decks.importing.limits import MAX_CELL_LENGTH
from trumps.decks.importing.places import Lines, card_place, cell_place
from trumps.decks.importing.report import quoted

Cell = str | Number
"""A number only where the file stores it as one, so that no decimal mark is in doubt."""

OPENING = "#trumps"
"""The first cell of the settings below an exported table."""

_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff\ud800-\udfff]")
_WHOLE = 2**53


class ShownDate(str):
    """A stored date as its sheet shows it, so that the order of day and month is not in doubt."""

    day: date

    @classmethod
    def of(cls, day: date, text: str) -> Self:
        shown = cls(text)
        shown.day = day
        return shown


class ShownNumber(float):
    """A stored number, whose `str` is as its sheet shows it."""

    __slots__ = ("number", "text")
    number: Number
    text: str

    def __str__(self) -> str:
        return self.text


class Row(NamedTuple):
    number: int
    cells: Sequence[Cell]

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell != ""]


class Grid(Struct):
    """Rows as the file has them, before anything is known of headers or cards."""

    rows: list[Row]
    title: str = ""
    """Tells it from the other tables of its page."""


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
    lenient: bool = False
    """Its cells were written to be read as `values.read_figures` does with `lenient`."""

    def keep(self, cards: Sequence[int]) -> None:
        """Only the cards at these positions."""
        self.numbers = [self.numbers[card] for card in cards]
        for column in self.columns:
            column.cells = [column.cells[card] for card in cards]

    def place(self, card: int, heading: str) -> Message:
        return cell_place(self.lines, self.numbers[card], heading)

    def place_of_card(self, card: int) -> Message:
        return card_place(self.lines[0], self.numbers[card])


def tidy(text: str) -> str:
    """Without what cannot be seen, so that text that looks the same is the same."""
    if len(text) > MAX_CELL_LENGTH and not text.startswith("data:image/"):
        raise DeckError.coded_plural(
            "import.cell-too-long",
            "The cell that starts {cell} has more than {count} character, which is the limit.",
            "The cell that starts {cell} has more than {count} characters, which is the limit.",
            MAX_CELL_LENGTH,
            cell=quoted(text),
        )
    if text.isascii() and text.isprintable():
        return text.strip()
    lines = _UNSEEN.sub("", text).strip().splitlines()
    return unicodedata.normalize("NFC", re.sub(r"[^\S\n]", " ", "\n".join(lines)))


def cell_of(value: object) -> Cell:
    if isinstance(value, str):
        return tidy(value)
    if (type(value) is float and value % 1 > 0) or (type(value) is int and abs(value) < _WHOLE):
        return value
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


def clock(seconds: float) -> str:
    """A duration of any length, as `25:30:00`."""
    minutes, rest = divmod(round(abs(seconds), 3), 60)
    text = f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{rest:06.3f}".removesuffix(".000")
    return f"-{text}" if seconds < 0 else text


def all_text(cells: Iterable[Cell]) -> str:
    """To search a column once for what few cells hold."""
    return "\n".join([cell for cell in cells if type(cell) is str])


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
