"""The importer's front door."""

import re
from typing import Any

from msgspec.structs import replace

from trumps.core.errors import DeckError
from trumps.core.messages import (
    Message,
)
from trumps.decks.importing.corrections import ColumnCorrection, Corrections
from trumps.decks.importing.limits import MAX_FILE_BYTES, check_bytes
from trumps.decks.importing.report import Imported, Layout, UnclearError

__all__ = [
    "MAX_FILE_BYTES",
    "ColumnCorrection",
    "Corrections",
    "Imported",
    "UnclearError",
    "read_deck",
]


def read_deck(data: bytes, filename: str, corrections: Corrections | None = None) -> Imported:
    """Read any kind of file that holds a deck, or cells that were pasted from a spreadsheet.

    Raises `DeckError`. Its subclass `UnclearError` carries what was read so far, and means that
    corrections may help.
    """
    from trumps.decks.importing.formats import read_any

    corrections, layout = corrections or Corrections(), Layout()
    try:
        check_bytes(len(data), MAX_FILE_BYTES, "file")
        deck, columns = read_any(data, filename, corrections, layout)
    except DeckError as error:
        raise _in_file(error, filename, layout) from None
    if corrections.name:
        deck = replace(deck, name=corrections.name)
    notes = [*layout.notes, *(note for column in columns for note in column.notes)]
    return Imported(deck, tuple(map(str, notes)), tuple(columns), layout)


def _in_file(error: DeckError, filename: str, layout: Layout) -> DeckError:
    if len(layout.sheets) > 1 and not isinstance(error, UnclearError):
        error = UnclearError.of_one_sheet(error)
    if isinstance(error, UnclearError):
        error.layout = layout
    vars(error).update(_printable(vars(error)))
    return error.at(_printable(filename))


def _printable(said: Any) -> Any:
    """An error quotes the file, which may hold a terminal's codes or half of a character."""
    match said:
        case str():
            return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", said)
        case Message():
            return Message.from_data(_printable(said.as_data()))
        case dict():
            return {key: _printable(each) for key, each in said.items()}
        case list():
            return [_printable(each) for each in said]
    return said
