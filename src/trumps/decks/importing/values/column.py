"""Reading one column as a category."""

from collections.abc import Mapping
from itertools import compress, repeat
from typing import NamedTuple

from trumps.core.deck import Number
from trumps.core.messages import coded
from trumps.decks.importing.corrections import ColumnCorrection, Mark
from trumps.decks.importing.report import ColumnReading
from trumps.decks.importing.table import Cell, Column, SourceTable, one_line
from trumps.decks.importing.values.conventions import decide_mark, decide_order
from trumps.decks.importing.values.dates import Day
from trumps.decks.importing.values.kinds import CellKinds, finite
from trumps.decks.importing.values.notes import ColumnNotes, note_lost_figures
from trumps.decks.importing.values.quantities import Quantities
from trumps.decks.importing.values.rounding import tied_if_alike
from trumps.decks.importing.values.stand_ins import stand_ins
from trumps.decks.importing.values.units import heading_unit


class Figures(NamedTuple):
    values: list[Number | None]
    texts: dict[int, str]
    """By card, where the cell is not just its number."""
    reading: ColumnReading
    """With the unit that the values are in, and any notes or question."""
    units: tuple[str, ...]
    """Those that the cells were typed in, commonest first."""


def figures_of(
    table: SourceTable,
    column: Column,
    cells: CellKinds,
    told: ColumnCorrection,
    reading: ColumnReading,
    elsewhere: Mark | None = None,
    guess: bool = False,
) -> Figures:
    """Also fills in `reading`. `elsewhere` is the decimal mark of the file's other columns.

    To `guess` is to take a number for a stand-in, which one that is typed in the editor never is.
    """
    notes = ColumnNotes(table, column, reading)
    reading.decimal = told.decimal or decide_mark(
        cells.typed, cells.marks, cells.plain.values(), elsewhere, table.usual_mark, notes
    )
    in_heading = heading_unit(column.heading)
    unit = told.unit or in_heading
    mark: Mark = reading.decimal or "point"
    quantities = Quantities(cells, column.heading, unit, mark, notes)
    reading.unit = quantities.unit if told.unit is None else told.unit
    worked_out = quantities.numbers() | _dates(cells.days, told, reading, notes)
    # A number with a fraction is already finite, and as simple as it can be.
    counted = {c: n if n and n % 1 > 0 else finite(n) for c, n in worked_out.items()}
    too_big = [cell for cell, number in counted.items() if number is None and worked_out[cell]]
    said = coded("cell.too-big", "In {place}, {cell} is too big, so it counts as missing.")
    notes.note_cells(too_big, said)
    said = coded(
        "cell.not-a-number", "In {place}, {cell} is not a number, so it counts as missing."
    )
    notes.note_cells(cells.unread, said)
    if quantities.unread:
        said = coded(
            "cell.not-understood",
            "In {place}, {cell} counts as missing, since the words beside its number are not"
            " understood.",
        )
        notes.note_cells(quantities.unread, said)
        reading.words = cells.offered_words(reading.words | dict.fromkeys(quantities.unread))
    note_lost_figures(cells, notes)

    wordy = cells.words | dict.fromkeys(quantities.unread)
    numbers: dict[Cell, Number | None] = {**cells.plain}
    numbers.update(counted.items())
    unknown = stand_ins(numbers, column, table, notes) if guess and not table.exact else []
    numbers.update(wordy.items())
    shown: dict[Cell, str] = {
        cell: cell.replace("\n", " ")
        for cell, number in counted.items()
        if not cell[-1].isdigit() or cell != str(number)
    }
    shown.update((cell, one_line(cell)) for cell in wordy)
    shown.update(cells.restored)
    for cell, (text, number) in cells.spelt_out.items():
        shown[cell], numbers[cell] = text, number
    for each in unknown:
        numbers[each] = reading.words[str(each)] = None
        shown[each] = ""
    reading.numbers = tuple(numbers.get(cell) for cell in samples(column))
    typed = [""] * len(column.cells)
    if cells.has_shown_numbers:
        typed = list(map(getattr, column.cells, repeat("text"), typed))
    typed = list(map(shown.get, column.cells, typed)) if shown else typed
    texts = dict(compress(enumerate(typed), typed)) if any(typed) else {}
    values = list(map(numbers.get, column.cells))
    if guess and (cells.has_shown_numbers or cells.restored):
        values, texts = tied_if_alike(values, texts, reading.unit)
    return Figures(values, texts, reading, quantities.used)


def samples(column: Column) -> list[Cell]:
    return [cell for cell in dict.fromkeys(column.cells[:100]) if cell != ""][:5]


def _dates(
    days: Mapping[str, Day], told: ColumnCorrection, reading: ColumnReading, notes: ColumnNotes
) -> dict[str, float | None]:
    if not days:
        return {}
    order = reading.dates = told.dates or decide_order(days, notes)
    years = {
        cell: day.readings.get(order, max(day.readings.values())) for cell, day in days.items()
    }
    notes.note(
        coded(
            "column.dates",
            "{column} holds dates. Each counts as its year, plus the part of that year gone by.",
        )
    )
    if short := [cell for cell, day in days.items() if day.short_year]:
        said = coded(
            "cell.short-year",
            "In {place}, {cell} was taken to be in {year}.",
            year=str(int(years[short[0]])),
        )
        notes.note_cells(short, said)
    return dict(years)
