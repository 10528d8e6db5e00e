"""The importer's entry points. A file goes one way: through `formats`, `layout` and `values`."""

import re
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from trumps.core.collector import collector_paused
from trumps.core.deck import UNTITLED
from trumps.core.errors import DeckError
from trumps.core.messages import Message
from trumps.decks.importing.corrections import Corrections
from trumps.decks.importing.limits import MAX_DECK_BYTES, MAX_FILE_BYTES, check_bytes
from trumps.decks.importing.report import Imported, Layout, UnclearError
from trumps.decks.importing.table import one_line, tidy

if TYPE_CHECKING:
    from trumps.decks.importing.formats.data_frames import Records


@collector_paused()  # Searching the cells for cycles would take a sixth of the time.
def read_deck(
    data: bytes, filename: str, corrections: Corrections | None = None, *, kept: bool = False
) -> Imported:
    """Read any kind of file that holds a deck, or cells that were pasted from a spreadsheet.

    Raises `DeckError`. Its subclass `UnclearError` carries what was read so far, and means that
    corrections may help. A deck that is `kept` already is held to no limit on its artwork.
    """
    from trumps.decks.importing.formats import parse
    from trumps.decks.importing.own_format import large_deck_file

    corrections, layout, path = corrections or Corrections(), Layout(), PurePath(filename)
    try:
        if not kept:
            check_bytes(len(data), MAX_DECK_BYTES, "file")
        found = large_deck_file(data) if len(data) > MAX_FILE_BYTES else None
        if found is None:
            check_bytes(len(data), MAX_FILE_BYTES, "file")
            found = parse(data, path.suffix.lower(), corrections, layout)
        return _imported(found, _title(path), corrections, layout, kept=kept)
    except DeckError as error:
        raise _in_file(error, filename, layout) from None


def read_records(records: "Records") -> Imported:
    """Read a DataFrame or a list of dicts, with a card in each row."""
    from trumps.decks.importing.formats.data_frames import plain_records

    return _imported(plain_records(records), UNTITLED, Corrections(), Layout())


def _imported(
    found: Any, title: str, corrections: Corrections, layout: Layout, *, kept: bool = False
) -> Imported:
    from trumps.decks.importing.deck_builder import build_deck
    from trumps.decks.importing.embedded_pictures import check_pictures
    from trumps.decks.importing.layout import lay_out
    from trumps.decks.importing.own_format import is_own_format, read_own_format
    from trumps.decks.looks.checks import check_look
    from trumps.decks.pictures.metadata import without_metadata

    if is_own_format(found):
        deck, columns = read_own_format(found, title, corrections, layout)
    else:
        table = lay_out(found, corrections, layout)
        deck, columns = build_deck(table, title, corrections, layout)
    if deck.look and not kept:
        check_look(deck.look)
    if deck.pictures or deck.look:
        deck = without_metadata(deck)
    if not kept:
        check_pictures(deck.pictures)  # A drawing can grow as it is cleaned.
    if corrections.name:
        deck = replace(deck, name=corrections.name)
    notes = [*layout.notes, *(note for column in columns for note in column.notes)]
    return Imported(deck, tuple(map(str, notes)), tuple(columns), layout)


def _title(path: PurePath) -> str:
    words = re.sub(r"[-_ ]+", " ", one_line(tidy(path.stem[:200]))).strip()
    return words[:1].upper() + words[1:] or UNTITLED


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
