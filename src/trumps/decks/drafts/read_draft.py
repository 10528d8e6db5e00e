"""A draft read as a deck. Its cells are read just as a spreadsheet's are."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import PurePosixPath

from msgspec.structs import replace

from trumps.core.deck import UNTITLED, Card, Category, Deck, Number
from trumps.core.errors import DeckError
from trumps.core.look import Look
from trumps.core.messages import Message, coded
from trumps.decks.drafts.draft import Draft, DraftCard, DraftCategory
from trumps.decks.drafts.looks import look_of
from trumps.decks.importing.corrections import ColumnCorrection
from trumps.decks.importing.report import ColumnReading
from trumps.decks.importing.table import Cell, all_text, distinct, one_line, tidy
from trumps.decks.importing.values import Figures, read_figures
from trumps.decks.importing.values.rounding import tied_if_alike


class ReadDraft:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.cards = draft.ordered_cards()
        told = draft.ordered("categories")
        names = distinct(
            _line(category.name) or f"Category {number}"
            for number, category in enumerate(told.values(), start=1)
        )
        self.columns: dict[str, ColumnReading] = {}
        self._categories: list[tuple[Category, Figures]] = []
        self._figures: dict[str, Figures] = {}
        self._icons: dict[str, str] = {}
        self._names: dict[str, str] = {}
        for name, (key, category) in zip(names, told.items(), strict=True):
            cells = tuple([card.cells.get(key, "") for card in self.cards.values()])
            named = replace(category, name=name, order=0)
            figures = read_column(named, cells)
            self.columns[key], self._figures[key] = figures.reading, figures
            words, unit = dict(category.words), figures.reading.unit
            if category.name.strip() or cells.count("") < len(cells):
                made = Category(name, unit, category.better, category.extra, words)
                self._categories.append((made, _in_play(named, cells)))
                self._icons[name] = category.icon
                self._names[key] = name

    def problem(self) -> Message | None:
        """Why it cannot be played yet."""
        if not self.columns:
            return coded("draft.no-categories", "The deck has no categories yet.")
        for reading in self.columns.values():
            if reading.question:
                return reading.question.message
        if all(value is None for _, figures in self._categories for value in figures.values):
            return coded("draft.no-figures", "No card has a figure yet.")
        return None

    @property
    def has_categories(self) -> bool:
        """One with neither a name nor a figure is left out, as a blank card is."""
        return bool(self._categories)

    def figures(self, category: str) -> dict[str, Number]:
        """By the id of each card that has one."""
        values = zip(self.cards, self._figures[category].values, strict=True)
        return {key: value for key, value in values if value is not None}

    def places(self) -> dict[str, int]:
        """Each card that is not blank, with its place among them all."""
        return {key: at for at, key in enumerate(self.cards) if self._is_filled(self.cards[key])}

    def deck(self, read_picture: Callable[[str], bytes | None]) -> Deck:
        if problem := self.problem():
            raise DeckError.coded(
                "draft.unplayable", "{name} cannot be played yet.", name=self.name, hint=problem
            )
        names, drafts = self.picture_names(), list(self.cards.values())
        cards = tuple(self.card(drafts[at], at, names) for at in self.places().values())
        pictures = {name: data for key, name in names.items() if (data := read_picture(key))}
        look, translations = self.look(read_picture), self.draft.translations
        return replace(self.holding(cards), pictures=pictures, look=look, translations=translations)

    def look(self, read_file: Callable[[str], bytes | None]) -> Look | None:
        return look_of(self.draft.look, self._icons, read_file)

    @property
    def name(self) -> str:
        return _line(self.draft.name) or UNTITLED

    def holding(self, cards: tuple[Card, ...]) -> Deck:
        return Deck(
            name=self.name,
            description=tidy(self.draft.description),
            theme=self.draft.theme,
            categories=tuple(category for category, _ in self._categories),
            cards=cards,
            prompts=tuple(filter(None, map(_line, self.draft.prompts))),
            credits=tidy(self.draft.credits),
        )

    def card(self, card: DraftCard, at: int, picture_names: dict[str, str]) -> Card:
        picture = self.draft.pictures.get(card.picture or "")
        return Card(
            name=_line(card.name) or f"Card {at + 1}",
            values={category.name: figures.values[at] for category, figures in self._categories},
            code=_line(card.code),
            role=card.role,
            family=_line(card.family),
            author=_line(card.author),
            description=tidy(card.description),
            picture=picture_names.get(card.picture or "", card.wanted),
            crop=card.crops.get(card.picture or "", picture.crop) if picture else None,
            credit=picture.credit if picture else None,
            sources={
                self._names[key]: each.names
                for key, each in card.sources.items()
                if key in self._names and each.cell == card.cells.get(key)
            },
            text={c.name: read.texts[at] for c, read in self._categories if at in read.texts},
        )

    def picture_names(self) -> dict[str, str]:
        """What the deck calls each picture that a card shows, by its id."""
        pictures = self.draft.pictures
        shown = (card.picture for card in self.cards.values() if card.picture in pictures)
        taken = {card.wanted for card in self.cards.values() if card.picture not in pictures}
        names = {}
        for key in dict.fromkeys(filter(None, shown)):
            name = PurePosixPath(pictures[key].name).name
            names[key] = f"{key[:8]}-{name}" if name in taken or not name else name
            taken.add(names[key])
        return names

    def _is_filled(self, card: DraftCard) -> bool:
        cells = (card.cells.get(key, "") for key in self.columns)
        return bool(card.name.strip() or card.picture) or any(cell != "" for cell in cells)


@lru_cache(maxsize=64)
def read_column(category: DraftCategory, cells: tuple[Cell, ...]) -> Figures:
    """Remembered, since an edit seldom changes more than one column."""
    return read_figures(cells, category.name, told_by(category), usual_mark=category.usual_mark)


@lru_cache(maxsize=64)
def _in_play(category: DraftCategory, cells: tuple[Cell, ...]) -> Figures:
    """Only the deck ties figures, so that an update does not take a tie for an edit."""
    read = read_column(category, cells)
    if " [=" not in all_text(cells):
        return read
    values, texts = tied_if_alike(read.values, read.texts, read.reading.unit)
    return read._replace(values=values, texts=texts)


def told_by(category: DraftCategory) -> ColumnCorrection:
    return ColumnCorrection(
        use="extra" if category.extra else "category",
        better=category.better,
        decimal=category.decimal,
        dates=category.dates,
        unit=category.unit,
        words=dict(category.words),
    )


def _line(text: str) -> str:
    return one_line(tidy(text))


def with_figures_kept(draft: Draft) -> Draft:
    """A cell that would lose its number has it spelt out, as in `3 cubs [=3]`."""
    cards, categories = dict(draft.cards), dict(draft.categories)
    for key, category in draft.categories.items():
        cells = tuple(card.cells.get(key, "") for card in cards.values())
        strict = read_column(category, cells).values
        missing = [at for at, cell in enumerate(cells) if cell != "" and strict[at] is None]
        if not missing:
            continue
        was, ids = read_figures(cells, category.name, told_by(category), lenient=True), list(cards)
        for at in (at for at in missing if was.values[at] is not None):
            spelt = f"{cells[at]} [={was.values[at]}]"
            cards[ids[at]] = replace(cards[ids[at]], cells=cards[ids[at]].cells | {key: spelt})
            # These cells had a say in how the others are read.
            categories[key] = replace(category, unit=was.reading.unit, decimal=was.reading.decimal)
    return replace(draft, cards=cards, categories=categories)
