"""How much the importer will take. docs/importing.md states each figure."""

from trumps.core.deck import MAX_CARDS
from trumps.core.errors import DeckError

MAX_FILE_BYTES = 50_000_000
MAX_TEXT_BYTES = 20_000_000
MAX_UNPACKED_BYTES = 100_000_000
MAX_ARCHIVE_FILES = 10_000
MAX_WORKBOOK_MEMORY = 1_000_000_000
MAX_WORKBOOK_SECONDS = 30
MAX_VALUES = 2_000_000
MAX_LINES = 2 * MAX_CARDS + 100
MAX_CELLS = 1_000_000
MAX_CELL_LENGTH = 10_000
MAX_NESTING = 30
MAX_PICTURE_BYTES = 5_000_000
MAX_PICTURE_PIXELS = 25_000_000


def check_bytes(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise DeckError(f"{what} is {size / 1e6:,.1f} MB, and the limit is {limit / 1e6:.0f} MB.")


def check_cards(count: int) -> None:
    if count > MAX_CARDS:
        raise DeckError(f"The deck has {count:,} cards, and the limit is {MAX_CARDS:,}.")


def check_values(count: int) -> None:
    if count > MAX_VALUES:
        raise DeckError(f"The file has more than {MAX_VALUES:,} values, which is the limit.")


def check_list(length: int) -> None:
    if length > MAX_LINES:
        raise DeckError(
            f"A list has more than {MAX_LINES:,} entries, and the limit is {MAX_CARDS:,} cards."
        )


def check_table(rows: int, columns: int) -> None:
    if max(rows, columns) > MAX_LINES:
        lines = "rows" if rows > columns else "columns"
        raise DeckError(
            f"The table has more than {MAX_LINES:,} {lines}, and the limit is {MAX_CARDS:,} cards."
        )
    if rows * columns > MAX_CELLS:
        raise DeckError(f"The table has more than {MAX_CELLS:,} cells, which is the limit.")


def too_deep() -> DeckError:
    return DeckError(f"The data is nested more than {MAX_NESTING} deep, which is the limit.")
