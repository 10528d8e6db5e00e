"""The importer's front door."""

from pathlib import PurePath

from msgspec.structs import replace

from trumps.core.deck import Deck
from trumps.core.errors import DeckError
from trumps.decks.importing.corrections import Corrections
from trumps.decks.importing.limits import MAX_FILE_BYTES, check_bytes
from trumps.decks.importing.report import ColumnReading, Imported, Layout, UnclearError

__all__ = ["MAX_FILE_BYTES", "Corrections", "Imported", "UnclearError", "read_deck"]


def read_deck(data: bytes, filename: str, corrections: Corrections | None = None) -> Imported:
    from trumps.decks.importing.arranging import arrange
    from trumps.decks.importing.building import build_deck
    from trumps.decks.importing.decoding import decode
    from trumps.decks.importing.delimited import split_text
    from trumps.decks.importing.documents import parse_json
    from trumps.decks.importing.own_format import read_own_format

    corrections, layout = corrections or Corrections(), Layout()
    name = PurePath(filename).stem.replace("-", " ").replace("_", " ").capitalize()
    columns: list[ColumnReading]
    deck: Deck
    try:
        check_bytes(len(data), MAX_FILE_BYTES, "The file")
        text = decode(data, corrections.encoding, layout)
        if text.lstrip().startswith("{"):
            deck, columns = read_own_format(parse_json(text), name, corrections, layout)
        else:
            table = arrange(split_text(text, corrections.separator, layout), corrections, layout)
            table.details.setdefault("name", name)
            deck, columns = build_deck(table, corrections, layout)
    except DeckError as error:
        raise DeckError(f"{filename}: {error}") from None
    notes = [*layout.notes, *(note for column in columns for note in column.notes)]
    deck = replace(deck, name=corrections.name or deck.name)
    return Imported(deck, tuple(map(str, notes)), tuple(columns), layout)
