"""From a table to a deck."""

from collections.abc import Sequence
from typing import cast

from trumps.core.deck import MAX_CARDS, Card, Category, Deck, Role
from trumps.core.errors import DeckError
from trumps.decks.importing import vocabulary as words
from trumps.decks.importing.corrections import ColumnCorrection, Corrections, Use, overlaid
from trumps.decks.importing.figures import Figures, Sorted, read_figures, samples
from trumps.decks.importing.remarks import Remarks, how_to_answer
from trumps.decks.importing.report import ColumnReading, Layout, UnclearError, flag, quoted, some
from trumps.decks.importing.table import Column, Table, distinct, one_line
from trumps.decks.importing.uses import Profile, decide_uses
from trumps.decks.importing.vocabulary import direction_within, plain, sounds_lower

PLAYED = ("category", "extra")
_MOST_WORDS = 100


class Reader:
    """A table's columns, each with what the file and the user say of it."""

    def __init__(self, table: Table, corrections: Corrections, layout: Layout) -> None:
        if not table.numbers or not table.columns:
            raise DeckError("There are no cards in it.")
        self.table, self.layout = table, layout
        for_all = ColumnCorrection(decimal=corrections.decimal)
        given = corrections.for_columns([column.heading for column in table.columns])
        self.told = [
            overlaid(overlaid(column.stated, for_all), correction)
            for column, correction in zip(table.columns, given, strict=True)
        ]
        self.profiles = [
            Profile(column, Sorted(column.cells, told.words))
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
            self._direct(place, figures)
            agreed = {word: number for word, number in told.words.items() if number is not None}
            category = Category(name, reading.unit, reading.better, reading.use == "extra", agreed)
            categories[place] = category, figures
        for reading in self.readings:
            if reading.question:
                raise self.unclear(how_to_answer(reading.heading, reading.question))
        if not categories:
            raise self.unclear(
                "No column holds figures to compare. Each card needs a row, with a number in"
                " each category. To give a word a number: " + flag("word", "COLUMN", "WORD", 1)
            )
        return categories

    def unclear(self, message: str) -> UnclearError:
        return UnclearError(message, self.readings, self.layout)

    def remarks(self, place: int) -> Remarks:
        return Remarks(self.table, self.table.columns[place], self.readings[place])

    def _direct(self, place: int, figures: Figures) -> None:
        reading = self.readings[place]
        stated = self.told[place].better or direction_within(reading.heading)
        reading.better = stated or "higher"
        if stated or self.table.exact or not sounds_lower(reading.heading):
            return
        # A time that is stored negated already has its best value highest.
        if any(value and value > 0 for value in figures.values):
            reading.suggested = "lower"
            text = "sounds as if lower should win, but higher wins for now."
            self.remarks(place).note(text, "better", "lower")


def build_deck(
    table: Table, corrections: Corrections, layout: Layout
) -> tuple[Deck, list[ColumnReading]]:
    reader = Reader(table, corrections, layout)
    kept = _cards_with_figures(reader)
    if len(kept) > MAX_CARDS:
        raise DeckError(f"The deck has {len(kept):,} cards, and the limit is {MAX_CARDS:,}.")
    categories = reader.categories().values()
    names = [category.name for category, _ in categories]
    values = list(zip(*(figures.values for _, figures in categories), strict=True))
    texts: list[dict[str, str]] = [{} for _ in table.numbers]
    for category, figures in categories:
        for card, text in figures.texts.items():
            texts[card][category.name] = text

    def said(use: Use) -> list[str]:
        return _joined([table.columns[place] for place in reader.places(use)], len(table.numbers))

    titles, codes, families, roles = said("name"), said("code"), said("family"), said("role")
    descriptions, pictures = said("description"), said("picture")
    cards = tuple(
        Card(
            name=one_line(titles[card]) or f"Card {position}",
            values=dict(zip(names, values[card], strict=True)),
            code=one_line(codes[card]),
            role=_role(roles[card] or ("st" if codes[card] == "ST" and not table.exact else "")),
            family=one_line(families[card]),
            description=descriptions[card],
            picture=pictures[card],
            text=texts[card],
        )
        for position, card in enumerate(kept, start=1)
    )
    _note_uses(reader, [card for card in kept if not titles[card]])
    try:
        deck = Deck(categories=tuple(each for each, _ in categories), cards=cards, **table.details)
    except DeckError as error:
        raise reader.unclear(str(error)) from None
    return deck, reader.readings


def _joined(columns: Sequence[Column], count: int) -> list[str]:
    rows = zip(*(column.cells for column in columns), strict=True)
    return [" ".join(map(str, cells)).strip() for cells in rows] or [""] * count


def _role(cell: str) -> Role | None:
    said = plain(cell)
    return "supertrump" if said in words.YES else cast(Role | None, words.ROLES.get(said))


def _cards_with_figures(reader: Reader) -> list[int]:
    """Subheadings, footnotes and rule cards have none."""
    table = reader.table
    played = [table.columns[place].cells for place in reader.places("category", "extra")]
    every = range(len(table.numbers))
    if table.exact or len(played) < 2:
        return list(every)
    empty = {card for card in every if all(cells[card] == "" for cells in played)}
    if empty:
        named = [table.columns[place] for place in reader.places("name")]
        names = _joined(named, len(every))
        which = [
            f"{table.lines[0]} {table.numbers[card]} {names[card] and quoted(names[card])}".strip()
            for card in sorted(empty)
        ]
        reader.layout.note(
            f"Left out for having no figures: {some(which)}. To keep one, type n/a as a figure."
        )
    return [card for card in every if card not in empty]


def _note_uses(reader: Reader, nameless: Sequence[int]) -> None:
    table, names = reader.table, reader.places("name")
    if not names:
        text = "No column names the cards, so they are numbered."
        reader.layout.note(text, flag("use", "COLUMN", "name"))
    elif nameless:
        which = some([f"{table.lines[0]} {table.numbers[card]}" for card in nameless])
        reader.layout.note(f"A card without a name is numbered: {which}.")
    for place, reading in enumerate(reader.readings):
        profile, note = reader.profiles[place], reader.remarks(place).note
        if reader.told[place].use or not profile.filled:
            continue
        if reading.use == "name" and place and profile.heading not in words.NAME:
            note("was taken to name the cards.", "use", "ignored")
        elif reading.use not in PLAYED and profile.is_numeric and reading.use != "code":
            fate = "was left out" if reading.use == "ignored" else f"is the {reading.use}"
            note(f"{fate}, since it does not look like a category.", "use", "category")
        elif reading.use == "ignored" and profile.variety <= 0.5 and profile.cells.unread:
            word = profile.cells.unread[0][:40]
            note("holds words, and is left out until they have numbers.", "word", word, 1)
        elif reading.use == "ignored":
            note("holds text, and was left out.", "use", "description")
