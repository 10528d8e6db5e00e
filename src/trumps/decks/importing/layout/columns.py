"""Reading all the columns of a table."""

from trumps.core.deck import MAX_CATEGORIES, Category, too_many_categories
from trumps.core.errors import DeckError
from trumps.core.messages import Message, coded, msg
from trumps.decks.importing.corrections import (
    ColumnCorrection,
    Corrections,
    Headings,
    Use,
    overlaid,
)
from trumps.decks.importing.layout.email_addresses import remove_addresses
from trumps.decks.importing.layout.profiles import Profile
from trumps.decks.importing.layout.selection import columns_left_out
from trumps.decks.importing.layout.uses import decide_uses
from trumps.decks.importing.report import NO_CARDS, ColumnReading, Layout, UnclearError, flag
from trumps.decks.importing.table import SourceTable, distinct
from trumps.decks.importing.values.column import Figures, figures_of, samples
from trumps.decks.importing.values.kinds import CellKinds
from trumps.decks.importing.values.notes import ColumnNotes, how_to_answer, note_lost_figures
from trumps.decks.importing.vocabulary import direction_within


class Reader:
    """A table's columns, each with what the file and the user say of it."""

    def __init__(self, table: SourceTable, corrections: Corrections, layout: Layout) -> None:
        if not table.numbers or not table.columns:
            raise DeckError(NO_CARDS)
        self.table, self.layout = table, layout
        for_all = ColumnCorrection(decimal=corrections.decimal)
        given = corrections.for_columns([column.heading for column in table.columns])
        self.told = [
            overlaid(overlaid(column.stated, for_all), correction)
            for column, correction in zip(table.columns, given, strict=True)
        ]
        for column, correction in zip(table.columns, given, strict=True):
            if said := correction.words:
                # A stored number, such as 9999, can be a word for "no value" too.
                column.cells = [str(cell) if str(cell) in said else cell for cell in column.cells]
        self.addresses = set() if table.exact else remove_addresses(table, layout)
        """The places of columns that hold e-mail addresses."""
        self.profiles = [
            Profile(column, CellKinds(column, told, table.lenient), table.numbers)
            for column, told in zip(table.columns, self.told, strict=True)
        ]
        uses = self._uses(corrections)
        self.unchosen = columns_left_out(table, uses, corrections, layout)
        self.readings = [
            ColumnReading(
                heading=column.heading,
                use="ignored" if place in self.unchosen else uses[place],
                samples=tuple(str(cell)[:200] for cell in samples(column)),
                words=self.profiles[place].cells.offered_words({}),
                has_figures=self.profiles[place].is_numeric,
                has_direction=bool(column.stated.better),
            )
            for place, column in enumerate(table.columns)
        ]

    def _uses(self, corrections: Corrections) -> list[Use]:
        stated = [told.use or ("category" if told.words else None) for told in self.told]
        for place in self.addresses:
            stated[place] = self.told[place].use or "ignored"
        uses = decide_uses(self.profiles, stated)
        headings = Headings([column.heading for column in self.table.columns])
        for place in headings.places(corrections.only or ()):
            if uses[place] == "ignored" and self.profiles[place].is_numeric and not stated[place]:
                uses[place] = "category"
        return uses

    def places(self, *uses: Use) -> list[int]:
        return [place for place, reading in enumerate(self.readings) if reading.use in uses]

    def categories(self) -> dict[int, tuple[Category, Figures]]:
        """By the column's place."""
        played = self.places("category", "extra")
        if len(played) > MAX_CATEGORIES:
            self.layout.too_many = "columns"
            raise self.unclear(
                too_many_categories(len(played)),
                hint=msg("Choose the columns to keep."),
                flag="Name them with --columns A,B",
            )
        marks = {mark for place in played for mark in self.profiles[place].cells.marks}
        elsewhere = marks.pop() if len(marks) == 1 else None
        names = distinct(self.told[place].name or self.readings[place].heading for place in played)
        categories = {}
        for place, name in zip(played, names, strict=True):
            column, reading = self.table.columns[place], self.readings[place]
            cells, told = self.profiles[place].cells, self.told[place]
            figures = figures_of(self.table, column, cells, told, reading, elsewhere, guess=True)
            reading.better = told.better or direction_within(reading.heading) or "higher"
            agreed = {word: number for word, number in told.words.items() if number is not None}
            category = Category(name, reading.unit, reading.better, reading.use == "extra", agreed)
            categories[place] = category, figures
        for reading in self.readings:
            if asked := reading.question:
                hint = None if asked.choices else msg("Give it a number, or leave its column out.")
                raise self.unclear(asked.message, hint, how_to_answer(reading.heading, asked))
        if not categories:
            for place, profile in enumerate(self.profiles):
                if profile.cells.mangled or profile.cells.pairs:
                    note_lost_figures(profile.cells, self.notes(place))
                    raise self.unclear(self.readings[place].notes[0].message)
            for note in self.layout.notes:
                if note.code == "import.bare-formulas":
                    raise self.unclear(note.message)
            raise self.unclear(
                coded("import.no-figures", "No column holds figures to compare."),
                hint=msg("Each card needs a row, with a number in each category."),
                flag="For a list of names: trumps deck new. To give a word a number: "
                + flag("word", "COLUMN", "WORD", 1),
            )
        return categories

    def unclear(self, cause: Message, hint: Message | None = None, flag: str = "") -> UnclearError:
        return UnclearError(cause, self.readings, self.layout, hint=hint, flag=flag)

    def notes(self, place: int) -> ColumnNotes:
        return ColumnNotes(self.table, self.table.columns[place], self.readings[place])
