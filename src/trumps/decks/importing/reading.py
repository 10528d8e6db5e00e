"""The importer's front door."""

import re

from msgspec.structs import replace

from trumps.core.errors import DeckError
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
        check_bytes(len(data), MAX_FILE_BYTES, "The file")
        deck, columns = read_any(data, filename, corrections, layout)
    except DeckError as error:
        message = re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", f"{filename}: {error}")
        if isinstance(error, UnclearError):
            raise UnclearError(message, error.columns, layout) from None
        if len(layout.sheets) > 1:
            raise UnclearError(
                f"{message} Choose another sheet with --sheet.", (), layout
            ) from None
        raise DeckError(message) from None
    if corrections.name:
        deck = replace(deck, name=corrections.name)
    notes = [*layout.notes, *(note for column in columns for note in column.notes)]
    return Imported(deck, tuple(map(str, notes)), tuple(columns), layout)
