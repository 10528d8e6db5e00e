"""A deck of cards. Encoded as JSON, these types are the deck file format."""

import math
import re
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from pkgutil import resolve_name
from typing import Literal, NamedTuple
from weakref import WeakValueDictionary

from msgspec import Struct, field

from trumps.core.errors import DeckError, TrumpsError
from trumps.core.language import Translations
from trumps.core.look import Crop, Look
from trumps.core.messages import Message, coded, coded_plural, msg, suggestion

DECK_FORMAT = 1
MAX_CARDS = 5000
MAX_CATEGORIES = 50
UNTITLED = "My deck"

Number = int | float
Role = Literal["supertrump", "super", "mini"]

_CURRENCIES = ("$", "£", "€", "¥")
_BARE_NUMBER = re.compile(r"[-+\u2212]?[\d.,'\s]*\d")

SPECIAL_ROLES: dict[str, tuple[Role, ...]] = {
    "none": (),
    "supertrump": ("supertrump",),
    "mini": ("super", "mini"),
}
"""The roles that each choice of special cards puts in play."""

_decks: "WeakValueDictionary[int, Deck]" = WeakValueDictionary()
"""Those in use, oldest first. Jupyter asks a card to draw itself, and its picture is its deck's."""


class Category(Struct, frozen=True, omit_defaults=True):
    """One row of figures on every card."""

    name: str
    unit: str = ""
    better: Literal["higher", "lower"] = "higher"
    extra: bool = False
    """An unofficial figure, callable only under the `extras` rule."""
    words: dict[str, Number] = field(default_factory=dict)
    """The numbers agreed for words. Cards hold the result in `values`, the word in `text`."""

    @property
    def label(self) -> str:
        """The name without its unit, since a card prints the unit beside the figure."""
        return _without_unit(self.name, self.unit) if self.unit else self.name


class Figure(NamedTuple):
    """A value as a card shows it."""

    text: str
    unit: str

    def __str__(self) -> str:
        return f"{self.text} {self.unit}".rstrip()


class Attribution(Struct, frozen=True, omit_defaults=True):
    """Who made a picture, and on what terms it is used."""

    author: str = ""
    licence: str = ""
    address: str = ""


class Card(Struct, frozen=True, omit_defaults=True):
    name: str
    values: dict[str, Number | None]
    """By category name. `None`, or no entry, is a missing value."""
    code: str = ""
    role: Role | None = None
    family: str = ""
    description: str = ""
    picture: str = ""
    """A key of the deck's `pictures`, or a file name or address whose picture is not here yet."""
    text: dict[str, str] = field(default_factory=dict)
    """Cells as they were typed, by category name, where that is not just the number."""
    author: str = ""
    """Who made the card, such as a pupil in a class."""
    crop: Crop | None = None
    """Without one, a drawing is shown whole and a photo fills the window, unless it is upright."""
    credit: Attribution | None = None
    """For its picture."""
    sources: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By category name, where each figure was read."""

    def figure(self, category: Category) -> Figure:
        value = self.values.get(category.name)
        return _figure(value, self.text.get(category.name), category.unit)

    def _repr_html_(self) -> str | None:
        decks = filter(None, (each() for each in _decks.valuerefs()))
        holders = (deck for deck in decks if any(card is self for card in deck.cards))
        return _for_jupyter("card_html", self, next(holders, None))


class Deck(Struct, frozen=True, kw_only=True, weakref=True):
    """Cards are known everywhere by their position in `cards`, since names may repeat."""

    format: int = DECK_FORMAT
    name: str = UNTITLED
    description: str = ""
    theme: str = "classic"
    look: Look | None = None
    categories: tuple[Category, ...]
    cards: tuple[Card, ...]
    prompts: tuple[str, ...] = ()
    """Tasks for Three's a Crowd, such as "Name three dinosaurs"."""
    credits: str = ""
    pictures: dict[str, bytes] = field(default_factory=dict)
    translations: Translations = field(default_factory=dict)
    """By language, what each of the deck's texts is there. Moves and records use its own."""

    def __post_init__(self) -> None:
        if self.format != DECK_FORMAT:
            raise DeckError.coded(
                "deck.other-format",
                "The deck has format {format}, and this version reads format {known}.",
                format=str(self.format),
                known=str(DECK_FORMAT),
            )
        _check_size(len(self.cards), len(self.categories))
        names: list[str] = []
        for category in self.categories:
            if category.name in names:
                raise DeckError.coded(
                    "deck.repeated-category",
                    "Two categories are named {name}.",
                    name=repr(category.name),
                )
            names.append(category.name)
        known = set(names)
        for number, card in enumerate(self.cards, start=1):
            for name, value in card.values.items():
                if name not in known:
                    place = msg("Card {number} ({card})", number=str(number), card=card.name)
                    raise no_category(name, names).at(place)
                if isinstance(value, float) and not math.isfinite(value):
                    raise DeckError.coded(
                        "deck.not-finite",
                        "Card {number} ({card}): {category} is not a finite number.",
                        number=str(number),
                        card=card.name,
                        category=name,
                    )
        _decks[id(self)] = self

    def __repr__(self) -> str:
        return f"<Deck {self.name!r}: {len(self.cards)} cards, {len(self.categories)} categories>"

    def _repr_html_(self) -> str | None:
        return _for_jupyter("deck_html", self)

    def category(self, name: str) -> Category:
        for category in self.categories:
            if category.name == name:
                return category
        raise no_category(name, [each.name for each in self.categories])

    def code(self, card: int) -> str:
        """The card's own code, or 1A, 1B, 1C, 1D, 2A... by its position."""
        return self.cards[card].code or automatic_code(card)


def automatic_code(card: int) -> str:
    return f"{card // 4 + 1}{'ABCD'[card % 4]}"


def _for_jupyter(function: str, *shown: Card | Deck | None) -> str | None:
    """Jupyter asks the object itself, but cards are drawn in a layer that this cannot import."""
    html: str | None = resolve_name(f"trumps.printing.notebook:{function}")(*shown)
    return html


def no_category(
    name: str, known: Iterable[str], error: type[TrumpsError] = DeckError
) -> TrumpsError:
    cause = coded("deck.unknown-category", "There is no category {name}.", name=repr(name))
    return error(cause, hint=suggestion(name, known))


def too_many_cards(count: int) -> Message:
    return coded_plural(
        "deck.too-many-cards",
        "The deck has {count} card, and the limit is {limit}.",
        "The deck has {count} cards, and the limit is {limit}.",
        count,
        limit=MAX_CARDS,
    )


def too_many_categories(count: int) -> Message:
    return coded_plural(
        "deck.too-many-categories",
        "The deck has {count} category, and the limit is {limit}.",
        "The deck has {count} categories, and the limit is {limit}.",
        count,
        limit=MAX_CATEGORIES,
    )


def _check_size(cards: int, categories: int) -> None:
    if not cards:
        raise DeckError.coded("deck.no-cards", "The deck has no cards.")
    if cards > MAX_CARDS:
        raise DeckError(too_many_cards(cards))
    if not categories:
        raise DeckError.coded("deck.no-categories", "The deck has no categories.")
    if categories > MAX_CATEGORIES:
        raise DeckError(too_many_categories(categories))


@lru_cache(maxsize=1024)
def _without_unit(name: str, unit: str) -> str:
    unit, link = re.escape(unit), r"(?:[,/\s]|\s(?:in|en|em)\s)"
    return re.sub(rf"\s*(\({unit}\)|\[{unit}\]|{link}\s*{unit})$", "", name) or name


@lru_cache(maxsize=8192)
def _figure(value: Number | None, typed: str | None, unit: str) -> Figure:
    text = typed or ("\u2013" if value is None else _written(value))
    is_number = _BARE_NUMBER.fullmatch(text) or (value is not None and not typed)
    if is_number and unit in _CURRENCIES and text[0].isdigit():
        return Figure(unit + text, "")
    return Figure(text, unit if is_number else "")


def _written(value: Number) -> str:
    number = Decimal(repr(value))
    if number and not -9 <= number.adjusted() < 18:
        return f"{number.normalize():.6g}"
    if number == number.to_integral_value():
        number = Decimal(int(number))
    # Four digits stay ungrouped, because they are so often a year.
    return f"{number:,f}" if abs(number) >= 10_000 else f"{number:f}"
