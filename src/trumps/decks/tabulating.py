"""A deck as the rows of a spreadsheet."""

import msgspec

from trumps.core.deck import DECK_FORMAT, Category, Deck
from trumps.decks.importing.corrections import ColumnCorrection, Mark
from trumps.decks.importing.figures import Sorted, read_figures
from trumps.decks.importing.report import ColumnReading
from trumps.decks.importing.settings import OF_COLUMNS, OF_THE_DECK, OPENING
from trumps.decks.importing.table import Cell, Column, SourceTable, distinct, simplest

_CARD_FIELDS = ("code", "family", "role", "description", "picture", "author")


class Sheet:
    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        fields = [key for key in _CARD_FIELDS if any(getattr(card, key) for card in deck.cards)]
        categories = [category.name for category in deck.categories]
        name, *others = distinct([*categories, "Name", *map(str.title, fields)])[len(categories) :]
        self._columns = [
            Column(name, [card.name for card in deck.cards]),
            *(typed_column(deck, category) for category in deck.categories),
            *(
                Column(
                    heading,
                    [getattr(card, key) or "" for card in deck.cards],
                    msgspec.convert({"use": key}, ColumnCorrection),
                )
                for heading, key in zip(others, fields, strict=True)
            ),
        ]
        lines = ([column.heading, *column.cells] for column in self._columns)
        self.rows: list[list[Cell]] = [list(row) for row in zip(*lines, strict=True)]

    def settings(self) -> list[list[Cell]]:
        rows: list[list[Cell]] = [[OPENING, DECK_FORMAT]]
        for key in OF_COLUMNS:
            said = [getattr(column.stated, key) or "" for column in self._columns[1:]]
            cells = [s if isinstance(s, str) else msgspec.json.encode(s).decode() for s in said]
            rows.append([f"#{key}", *cells])
        rows += [[f"#{key}", getattr(self._deck, key)] for key in OF_THE_DECK]
        rows += [["#prompt", prompt] for prompt in self._deck.prompts]
        return [row for row in rows if any(row[1:])]


def typed_column(deck: Deck, category: Category) -> Column:
    """Cells as they were typed, with the number spelt out where the text would not give it."""
    values = [card.values.get(category.name) for card in deck.cards]
    texts = {at: text for at, c in enumerate(deck.cards) if (text := c.text.get(category.name))}
    numbers: list[Cell] = ["" if value is None else simplest(value) for value in values]
    cells = [texts.get(at, number) for at, number in enumerate(numbers)]

    def column(mark: Mark) -> Column:
        stated = ColumnCorrection(
            use="extra" if category.extra else "category",
            decimal=mark,
            better=category.better,
            unit=category.unit,
            words=dict(category.words),
        )
        return Column(category.name, cells, stated)

    def misread(mark: Mark) -> list[int]:
        trial = column(mark)
        trial.cells = [str(cell) for cell in cells]
        reading = ColumnReading(heading=category.name)
        table, kinds = SourceTable([trial], range(len(cells))), Sorted(trial, category.words)
        read = read_figures(table, trial, kinds, trial.stated, reading)
        asked = reading.question and reading.question.cell
        return [
            at
            for at, value in enumerate(values)
            if (read.values[at], read.texts.get(at)) != (value, texts.get(at)) or cells[at] == asked
        ]

    if texts and misread("point") and not misread("comma"):
        return column("comma")
    # Spelling out some cells can change how the rest are read, so the second pass takes all.
    for every in (False, True):
        wrong = misread("point") if texts else []
        for at in texts.keys() & (texts if every and wrong else wrong):
            cells[at] = f"{texts[at]} [={numbers[at]}]"
    return column("point")
