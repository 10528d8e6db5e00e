"""How much the importer will take. docs/importing.md states each figure."""

from collections.abc import Iterable
from typing import Any, Literal

from trumps.core.deck import MAX_CARDS, too_many_cards
from trumps.core.errors import DeckError
from trumps.core.messages import Message, coded, msg, number, plural

MAX_FILE_BYTES = 50_000_000
MAX_ARTWORK_BYTES = 300_000_000
"""Of all a deck's pictures. No more can be added, but a deck that has more is still read."""
MAX_DECK_BYTES = 500_000_000
"""Of a deck file or a record, which holds those pictures in base64."""
MAX_TEXT_BYTES = 20_000_000
MAX_UNPACKED_BYTES = 100_000_000
MAX_ARCHIVE_FILES = 10_000
MAX_WORKBOOK_MEMORY = 1_000_000_000
MAX_WORKBOOK_SECONDS = 30
MAX_VALUES = 2_000_000
MAX_LINES = 2 * MAX_CARDS + 100
MAX_ROWS = 100_000
MAX_CELLS = 1_000_000
MAX_CELL_LENGTH = 10_000
MAX_NAME_LENGTH = 300
MAX_NESTING = 30
MAX_PICTURE_BYTES = 5_000_000
MAX_PICTURE_PIXELS = 25_000_000


Measured = Literal[
    "file", "text", "sheet", "unpacked", "named", "named-unpacked", "picture", "artwork"
]


def check_bytes(size: int, limit: int, what: Measured, name: str = "") -> None:
    if size > limit:
        raise DeckError(_too_large(what, name, number(size / 1e6, 1), number(limit / 1e6)))


def check_cards(count: int) -> None:
    if count > MAX_CARDS:
        raise DeckError(too_many_cards(count))


def check_names(names: Iterable[str]) -> None:
    """For a deck's and its cards', as they are added. Those that were stored before still open."""
    for name in names:
        start = repr(name[:30])
        if "\0" in name:
            raise DeckError.coded(
                "deck.nul-in-name",
                "The name that starts {name} has a NUL character, which is not text.",
                name=start,
            )
        if len(name) > MAX_NAME_LENGTH:
            raise DeckError.coded_plural(
                "deck.name-too-long",
                "The name that starts {name} has more than {count} character, which is the limit.",
                "The name that starts {name} has more than {count} characters, which is the limit.",
                MAX_NAME_LENGTH,
                name=start,
            )


def check_values(count: int) -> None:
    if count > MAX_VALUES:
        raise DeckError.coded_plural(
            "import.too-many-values",
            "The file has more than {count} value, which is the limit.",
            "The file has more than {count} values, which is the limit.",
            MAX_VALUES,
        )


def check_list(length: int) -> None:
    if length > MAX_LINES:
        raise DeckError.coded_plural(
            "import.list-too-long",
            "A list has more than {count} entry.",
            "A list has more than {count} entries.",
            MAX_LINES,
            hint=_most_cards(),
        )


def check_table(rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise DeckError.coded_plural(
            "import.too-many-rows",
            "The table has more than {count} row.",
            "The table has more than {count} rows.",
            MAX_ROWS,
            hint=_most_cards(),
        )
    if columns > MAX_LINES:
        raise DeckError.coded_plural(
            "import.too-many-columns",
            "The table has more than {count} column.",
            "The table has more than {count} columns.",
            MAX_LINES,
            hint=_most_cards(),
        )
    check_cells(rows * columns)


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise DeckError.coded_plural(
            "import.too-many-cells",
            "The table has more than {count} cell, which is the limit.",
            "The table has more than {count} cells, which is the limit.",
            MAX_CELLS,
            hint=msg("Delete some of its rows or columns in a spreadsheet first."),
        )


def is_nested_past(level: list[Any], depth: int) -> bool:
    """Whether these values have a list or a dict that many levels inside them."""
    for _ in range(depth):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if type(inner) is dict or type(inner) is list
        ]
    return bool(level)


def too_deep() -> DeckError:
    return DeckError.coded(
        "import.too-deep",
        "The data is nested more than {limit} deep, which is the limit.",
        limit=MAX_NESTING,
    )


def too_many_pixels(name: str, limit: int) -> DeckError:
    return DeckError.coded_plural(
        "picture.too-many-pixels",
        "The picture {name} has more than {count} pixel, which is the limit.",
        "The picture {name} has more than {count} pixels, which is the limit.",
        limit,
        name=name,
    )


def reader_fault(cause: str) -> Message:
    return coded(
        "import.reader-fault",
        "trumps failed to read it, by a fault of its own or of a library ({cause}).",
        cause=cause[:200],
    )


def damaged_picture(name: str) -> DeckError:
    return DeckError.coded("picture.damaged", "{name} is not a picture, or is damaged.", name=name)


def _most_cards() -> Message:
    return plural("The limit is {count} card.", "The limit is {count} cards.", MAX_CARDS)


def _too_large(what: Measured, name: str, size: Message, limit: Message) -> Message:
    sizes = {"size": size, "limit": limit}
    return {
        "file": coded("size.file", "The file is {size} MB, and the limit is {limit} MB.", **sizes),
        "text": coded("size.text", "The text is {size} MB, and the limit is {limit} MB.", **sizes),
        "sheet": coded(
            "size.sheet", "The sheet's text is {size} MB, and the limit is {limit} MB.", **sizes
        ),
        "unpacked": coded(
            "size.unpacked",
            "Unpacked, the file is {size} MB, and the limit is {limit} MB.",
            **sizes,
        ),
        "named": coded(
            "size.named", "{name} is {size} MB, and the limit is {limit} MB.", name=name, **sizes
        ),
        "named-unpacked": coded(
            "size.named-unpacked",
            "Unpacked, {name} is {size} MB, and the limit is {limit} MB.",
            name=name,
            **sizes,
        ),
        "picture": coded(
            "size.picture",
            "The picture {name} is {size} MB, and the limit is {limit} MB.",
            name=name,
            **sizes,
        ),
        "artwork": coded(
            "size.artwork",
            "The deck's pictures would take {size} MB, and the limit is {limit} MB.",
            **sizes,
        ),
    }[what]
