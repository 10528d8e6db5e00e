"""Reading all the columns of a table."""

from trumps.core.deck import MAX_CATEGORIES, Category
from trumps.core.errors import DeckError
from trumps.core.messages import Message, coded, coded_plural, msg
from trumps.decks.importing.corrections import ColumnCorrection, Corrections, Use, overlaid
from trumps.decks.importing.figures import Figures, Sorted, read_figures, samples
from trumps.decks.importing.remarks import Remarks, how_to_answer
from trumps.decks.importing.report import ColumnReading, Layout, UnclearError, flag
from trumps.decks.importing.table import SourceTable, distinct
from trumps.decks.importing.uses import Profile, decide_uses
from trumps.decks.importing.vocabulary import direction_within

_MOST_WORDS = 100


class Reader:
    """A table's columns, each with what the file and the user say of it."""

    def __init__(self, table: SourceTable, corrections: Corrections, layout: Layout) -> None:
        if not table.numbers or not table.columns:
            raise DeckError(coded("import.no-cards", "There are no cards in it."))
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
        self.profiles = [
            Profile(column, Sorted(column, told.words))
            for column, told in zip(table.columns, self.told, strict=True)
        ]
        self.readings = [
            ColumnReading(
                heading=column.heading,
                use=use,
                samples=tuple(str(cell)[:200] for cell in samples(column)),
                words=dict(list(profile.cells.words.items())[:_MOST_WORDS]),
            )
            for column, profile, use in zip(
                table.columns, self.profiles, decide_uses(self.profiles, self.told), strict=True
            )
        ]

    def places(self, *uses: Use) -> list[int]:
        return [place for place, reading in enumerate(self.readings) if reading.use in uses]

    def categories(self) -> dict[int, tuple[Category, Figures]]:
        """By the column's place."""
        played = self.places("category", "extra")
        if len(played) > MAX_CATEGORIES:
            raise self.unclear(
                coded_plural(
                    "deck.too-many-categories",
                    "The deck has {count} category, and the limit is {limit}.",
                    "The deck has {count} categories, and the limit is {limit}.",
                    len(played),
                    limit=MAX_CATEGORIES,
                )
            )
        marks = {mark for place in played for mark in self.profiles[place].cells.marks}
        elsewhere = marks.pop() if len(marks) == 1 else None
        names = distinct(self.told[place].name or self.readings[place].heading for place in played)
        categories = {}
        for place, name in zip(played, names, strict=True):
            column, told, reading = (
                self.table.columns[place],
                self.told[place],
                self.readings[place],
            )
            cells = self.profiles[place].cells
            figures = read_figures(self.table, column, cells, told, reading, elsewhere)
            reading.better = told.better or direction_within(reading.heading) or "higher"
            agreed = {word: number for word, number in told.words.items() if number is not None}
            category = Category(name, reading.unit, reading.better, reading.use == "extra", agreed)
            categories[place] = category, figures
        for reading in self.readings:
            if asked := reading.question:
                raise self.unclear(asked.message, flag=how_to_answer(reading.heading, asked))
        if not categories:
            raise self.unclear(
                coded("import.no-figures", "No column holds figures to compare."),
                hint=msg("Each card needs a row, with a number in each category."),
                flag="To give a word a number: " + flag("word", "COLUMN", "WORD", 1),
            )
        return categories

    def unclear(self, cause: Message, hint: Message | None = None, flag: str = "") -> UnclearError:
        return UnclearError(cause, self.readings, self.layout, hint=hint, flag=flag)

    def remarks(self, place: int) -> Remarks:
        return Remarks(self.table, self.table.columns[place], self.readings[place])
