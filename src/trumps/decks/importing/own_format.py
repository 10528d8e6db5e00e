"""The product's own deck format, whether a program or a person wrote it."""

import codecs
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from typing import Any

import msgspec
from msgspec.structs import replace

from trumps.core.deck import DECK_FORMAT, Card, Category, Deck, Number, no_category
from trumps.core.errors import DeckError
from trumps.core.look import Look
from trumps.core.messages import Argument, Message, coded, msg, one_of
from trumps.decks.importing.corrections import ColumnCorrection, Corrections
from trumps.decks.importing.embedded_pictures import check_pictures
from trumps.decks.importing.layout.columns import Reader
from trumps.decks.importing.layout.selection import choose_rows
from trumps.decks.importing.layout.settings import check_format
from trumps.decks.importing.limits import MAX_FILE_BYTES, check_cards, check_values
from trumps.decks.importing.places import card_place
from trumps.decks.importing.report import ColumnReading, Layout, quoted, some
from trumps.decks.importing.table import Cell, Column, SourceTable, cell_of
from trumps.decks.importing.values.cells import is_figure

_HEAVY: dict[str, Any] = {"pictures": dict[str, bytes] | None, "look": Look | None}

_CHOICES = {"better": ("higher", "lower"), "role": ("supertrump", "super", "mini")}
_KINDS = {
    "str": coded("kind.text", "text"),
    "int": coded("kind.whole-number", "a whole number"),
    "float": coded("kind.number", "a number"),
    "bool": coded("kind.truth", "true or false"),
    "array": coded("kind.list", "a list"),
    "object": coded("kind.keys", "keys with values"),
}


def is_own_format(data: object) -> bool:
    if not isinstance(data, dict):
        return False
    if type(data.get("format")) is int and ("categories" in data or data["format"] > DECK_FORMAT):
        return True
    categories, cards = data.get("categories"), data.get("cards")
    return (
        isinstance(categories, list)
        and isinstance(cards, list)
        and any(isinstance(card, dict) and isinstance(card.get("values"), dict) for card in cards)
        and all(
            isinstance(each, str)
            or (isinstance(each, dict) and "name" in each and not {"id", "key"} & set(each))
            for each in categories
        )
    )


def large_deck_file(data: bytes) -> dict[str, Any] | None:
    """What a deck file holds, if pictures make it large. No copy is made of them as text."""
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        start = len(codecs.BOM_UTF8) if data.startswith(codecs.BOM_UTF8) else 0
        parts = msgspec.json.decode(memoryview(data)[start:], type=dict[str, msgspec.Raw])
        heavy = {key: parts.pop(key) for key in _HEAVY if key in parts}
        if sum(map(len, parts.values())) > MAX_FILE_BYTES:
            return None
        text = msgspec.json.encode(parts)
        check_values(text.count(b",") + text.count(b"{") + text.count(b"["))
        found: dict[str, Any] = msgspec.json.decode(text)
        if is_own_format(found):
            return found | {k: msgspec.json.decode(v, type=_HEAVY[k]) for k, v in heavy.items()}
    return None


def read_own_format(
    data: dict[str, Any], name: str, corrections: Corrections, layout: Layout
) -> tuple[Deck, list[ColumnReading]]:
    check_format(data.get("format", DECK_FORMAT))
    if isinstance(data.get("cards"), list):
        check_cards(len(data["cards"]))
    deck = _without_values({"name": name} | data, layout)
    check_pictures(deck.pictures)
    given = [card["values"] for card in data["cards"]]
    columns = [_column(category, deck.cards, given) for category in deck.categories]
    table = SourceTable(
        columns, range(1, len(given) + 1), ("card", "category"), "point", exact=True
    )
    choose_rows(table, corrections, layout)
    deck = replace(
        deck, cards=tuple(deck.cards[number - 1] for number in table.numbers) or deck.cards
    )
    reader = Reader(table, corrections, layout)
    values: list[dict[str, Any]] = [{} for _ in deck.cards]
    texts: list[dict[str, str]] = [{} for _ in deck.cards]
    sources: list[dict[str, tuple[str, ...]]] = [{} for _ in deck.cards]
    categories = reader.categories()
    for place, (category, figures) in categories.items():
        was = deck.categories[place].name
        for at, card in enumerate(deck.cards):
            values[at][category.name] = figures.values[at]
            if text := card.text.get(was) or figures.texts.get(at):
                texts[at][category.name] = text
            if was in card.sources:
                sources[at][category.name] = card.sources[was]
    cards = (
        replace(card, values=values[at], text=texts[at], sources=sources[at])
        for at, card in enumerate(deck.cards)
    )
    kept = tuple(category for category, _ in categories.values())
    return replace(deck, categories=kept, cards=tuple(cards)), reader.readings


def _without_values(data: dict[str, Any], layout: Layout) -> Deck:
    """Everything is checked here but the values themselves, which may be any text."""
    outline = {key: value for key, value in data.items() if value is not None}
    outline["format"] = DECK_FORMAT
    strays = set(data) - set(Deck.__struct_fields__)
    for key, kind in (("categories", Category), ("cards", Card)):
        if isinstance(data.get(key), list):
            outline[key] = [_outlined(each, kind, strays) for each in data[key]]
    if strays:
        keys = some(sorted(map(quoted, strays)))
        layout.note(
            coded(
                "import.unknown-keys",
                "Passed over, since the deck format has no such key: {keys}.",
                keys=keys,
            )
        )
    try:
        deck = msgspec.convert(outline, Deck)
        msgspec.json.encode(replace(deck, pictures=dict.fromkeys(deck.pictures, b"")))
    except UnicodeError:
        raise DeckError.coded(
            "import.half-character", "Some text has half of a character, such as a lone \\ud83d."
        ) from None
    except msgspec.ValidationError as error:
        raise in_plain_words(error) from None
    names = [category.name for category in deck.categories]
    for category in deck.categories:
        if not all(abs(number) < 1e308 for number in category.words.values()):
            raise DeckError.coded(
                "import.infinite-word",
                "A word in {category} has no finite number.",
                category=quoted(category.name),
            )
    for number, card in enumerate(deck.cards, start=1):
        for stray in {*card.text, *card.sources} - set(names):
            place = msg("Card {number} ({name})", number=str(number), name=card.name)
            raise no_category(stray, names).at(place)
    return deck


def _outlined(written: object, kind: type[Category | Card], strays: set[str]) -> object:
    if kind is Category and isinstance(written, str):
        return {"name": written}
    if not isinstance(written, dict):
        return written
    strays.update(written.keys() - set(kind.__struct_fields__))
    outline = {key: value for key, value in written.items() if value is not None}
    for key in ("name", "code", "family", "author"):
        if type(outline.get(key)) is int:
            outline[key] = str(outline[key])
    if isinstance(outline.get("values"), dict):
        outline["values"] = dict.fromkeys(outline["values"])
    return outline


def _column(category: Category, cards: Sequence[Card], given: Sequence[dict[str, Any]]) -> Column:
    values = [each.get(category.name) for each in given]
    words: dict[str, Number | None] = dict(category.words)
    cells: list[Cell] = []
    for number, (card, value) in enumerate(zip(cards, values, strict=True), start=1):
        if isinstance(value, list | dict):
            raise DeckError.coded(
                "import.nested-value",
                "In card {card}, category {category}, the value must be a number, text or null.",
                card=str(number),
                category=quoted(category.name),
            )
        text = card.text.get(category.name)
        if text and value is None and not is_figure(text):
            words.setdefault(text, None)
        cells.append(text if text in words and value in (None, words[text]) else cell_of(value))
    stated = ColumnCorrection(
        use="extra" if category.extra else "category",
        better=category.better,
        unit=category.unit or (None if any(isinstance(each, str) for each in values) else ""),
        words=words,
    )
    return Column(category.name, cells, stated)


def in_plain_words(error: msgspec.ValidationError) -> DeckError:
    """`$.cards[2].role` is `card 3, 'role'`."""
    what, _, path = str(error).partition(" - at `$")
    steps = re.findall(r"\.(\w+)(?:\[(\d+)\])?", path)
    places = [_step(key, int(index) + 1) if index else repr(key) for key, index in steps]
    place = reduce(_within, places) if places else coded("place.deck", "the deck")
    choices = _CHOICES.get(steps[-1][0]) if steps else None
    hint = msg("Choose {choices}.", choices=one_of(choices)) if choices else None
    return DeckError(_cause(what.replace("`", "'"), place), hint=hint)


def _cause(what: str, place: Argument) -> Message:
    if found := re.fullmatch("Object missing required field (.+)", what):
        return coded(
            "import.missing-key", "In {place}, there is no {key}.", place=place, key=found[1]
        )
    if found := re.fullmatch("Invalid enum value (.+)", what):
        return coded(
            "import.unknown-choice",
            "In {place}, there is no such choice as {value}.",
            place=place,
            value=found[1],
        )
    if found := re.fullmatch("Expected (.+), got (.+)", what):
        return coded(
            "import.wrong-type",
            "In {place}, expected {wanted}, got {found}.",
            place=place,
            wanted=_kinds(found[1]),
            found=_kinds(found[2]),
        )
    detail = what[0].lower() + what[1:]
    return coded("import.bad-value", "In {place}, {detail}.", place=place, detail=detail)


def _kinds(named: str) -> Message:
    return one_of(_KINDS.get(each, each) for each in named.strip("'").split(" | "))


def _step(key: str, number: int) -> Argument:
    match key:
        case "cards":
            return card_place("card", number)
        case "categories":
            return coded("place.category", "category {number}", number=str(number))
        case "prompts":
            return coded("place.prompt", "prompt {number}", number=str(number))
    return f"{key} {number}"


def _within(outer: Argument, inner: Argument) -> Argument:
    return coded("place.within", "{outer}, {inner}", outer=outer, inner=inner)
