"""Reading one column as a category."""

import math
import re
from collections.abc import Mapping
from typing import NamedTuple

from trumps.core.deck import Number
from trumps.core.messages import (
    coded,
)
from trumps.decks.importing.cells import Term, Typed, take_apart
from trumps.decks.importing.corrections import ColumnCorrection, Mark
from trumps.decks.importing.dates import Day
from trumps.decks.importing.marks import decide_mark, decide_order, numerals_of
from trumps.decks.importing.numerals import marks_shown
from trumps.decks.importing.quantities import Quantities
from trumps.decks.importing.remarks import Remarks
from trumps.decks.importing.report import ColumnReading
from trumps.decks.importing.table import Cell, Column, SourceTable, one_line, simplest
from trumps.decks.importing.units import heading_unit
from trumps.decks.importing.vocabulary import ENGINE, means_no_value, mentions

# Shown just as typed, and the same number under either decimal mark. Most cells are.
_PLAIN = re.compile(r"0|-?[1-9]\d{0,14}|-?(0|[1-9]\d{0,8})\.(\d?|\d{3,5})[1-9]", re.ASCII)
_CYLINDERS = re.compile(r"[VWRLIBFH][- ]?(\d\d?)")
_SPELT_OUT = re.compile(r"(.+) \[=(-?\d+(?:\.\d+)?(?:e[-+]?\d+)?)?\]", re.S | re.ASCII)


class Sorted:
    """A column's distinct cells, by kind."""

    def __init__(self, column: Column, words: Mapping[str, Number | None]) -> None:
        self._is_engine = mentions(column.heading, ENGINE)
        self.plain: dict[Cell, Number] = {}
        self.typed: dict[str, Typed] = {}
        self.days: dict[str, Day] = {}
        self.spelt_out: dict[str, tuple[str, Number | None]] = {}
        self.words: dict[str, Number | None] = {}
        self.unread: list[str] = []
        self.marks: set[Mark] = set()
        agreed = {word.casefold(): number for word, number in words.items()} | dict(words)
        for cell in dict.fromkeys(column.cells):
            if not isinstance(cell, str):
                self.plain[cell] = cell
            elif agreed and (cell in agreed or cell.casefold() in agreed):
                self.words[cell] = agreed[cell if cell in agreed else cell.casefold()]
            elif _PLAIN.fullmatch(cell):
                if "." in cell:
                    self.plain[cell] = float(cell)
                    self.marks.add("point")
                else:
                    self.plain[cell] = int(cell)
            elif cell:
                self._sort_text(cell)
        self.marks |= marks_shown(numerals_of(self.typed.values()))

    def _sort_text(self, cell: str) -> None:
        if cell.startswith("data:image/"):
            self.unread.append(cell)
        elif cell[-1] == "]" and (found := _SPELT_OUT.fullmatch(cell)):
            self.spelt_out[cell] = found[1], _finite(float(found[2])) if found[2] else None
        elif self._is_engine and (found := _CYLINDERS.fullmatch(cell)):
            self.typed[cell] = Typed("number", (Term(found[1]),), remark=cell)
        elif isinstance(parts := take_apart(cell), Typed):
            self.typed[cell] = parts
        elif parts:
            self.days[cell] = parts
        else:
            self.words[cell] = None
            if not means_no_value(cell):
                self.unread.append(cell)


class Figures(NamedTuple):
    values: list[Number | None]
    texts: dict[int, str]
    """By card, where the cell is not just its number."""


def read_figures(
    table: SourceTable,
    column: Column,
    cells: Sorted,
    told: ColumnCorrection,
    reading: ColumnReading,
    elsewhere: Mark | None = None,
) -> Figures:
    """Also fills in `reading`. `elsewhere` is the decimal mark of the file's other columns."""
    remarks = Remarks(table, column, reading)
    reading.decimal = told.decimal or decide_mark(
        cells.typed, cells.marks, cells.plain.values(), elsewhere, table.usual_mark, remarks
    )
    in_heading = heading_unit(column.heading)
    unit = told.unit or in_heading
    mark: Mark = reading.decimal or "point"
    quantities = Quantities(cells.typed, cells.plain, column.heading, unit, mark, remarks)
    reading.unit = quantities.unit if told.unit is None else told.unit
    worked_out = quantities.numbers() | _dates(cells.days, told, reading, remarks)
    finite = {cell: _finite(number) for cell, number in worked_out.items()}
    if too_big := [cell for cell in finite if finite[cell] is None and worked_out[cell]]:
        said = coded(
            "cell.too-big",
            "In {place}, {cell} is too big, so it counts as missing.",
            **remarks.about(too_big[0]),
        )
        remarks.note_cells(too_big, said)
    if cells.unread:
        said = coded(
            "cell.not-a-number",
            "In {place}, {cell} is not a number, so it counts as missing.",
            **remarks.about(cells.unread[0]),
        )
        remarks.note_cells(cells.unread, said)

    numbers: dict[Cell, Number | None] = {**cells.plain}
    numbers.update(cells.words.items())
    numbers.update(finite.items())
    shown: dict[Cell, str] = {
        cell: one_line(cell)
        for cell in finite
        if not cell[-1].isdigit() or cell != str(finite[cell])
    }
    shown.update((cell, one_line(cell)) for cell in cells.words)
    for cell, (text, number) in cells.spelt_out.items():
        shown[cell], numbers[cell] = text, number
    reading.numbers = tuple(numbers.get(cell) for cell in samples(column))
    texts = {card: shown[cell] for card, cell in enumerate(column.cells) if cell in shown}
    return Figures(list(map(numbers.get, column.cells)), texts)


def samples(column: Column) -> list[Cell]:
    return [cell for cell in dict.fromkeys(column.cells[:100]) if cell != ""][:5]


def _dates(
    days: Mapping[str, Day], told: ColumnCorrection, reading: ColumnReading, remarks: Remarks
) -> dict[str, float | None]:
    if not days:
        return {}
    order = reading.dates = told.dates or decide_order(days, remarks)
    years = {
        cell: day.readings.get(order, max(day.readings.values())) for cell, day in days.items()
    }
    remarks.note(
        coded(
            "column.dates",
            "{column} holds dates. Each counts as its year, plus the part of that year gone by.",
            column=remarks.heading,
        )
    )
    if short := [cell for cell, day in days.items() if day.short_year]:
        said = coded(
            "cell.short-year",
            "In {place}, {cell} was taken to be in {year}.",
            year=str(int(years[short[0]])),
            **remarks.about(short[0]),
        )
        remarks.note_cells(short, said)
    return dict(years)


def _finite(number: float | None) -> Number | None:
    return simplest(number) if number is not None and math.isfinite(number) else None
