"""How a file was read, told without the command line's flags."""

import re
from collections.abc import Sequence

from msgspec import Struct

from trumps.core.errors import DeckError
from trumps.decks.drafts.folder import Source
from trumps.decks.importing.reading import read_deck
from trumps.decks.importing.report import ColumnReading, Imported, Layout, UnclearError
from trumps.web.faces import DeckFace, deck_face

_SENTENCE_WITH_A_FLAG = re.compile(r"(?<=\.) [A-Z](?:(?!\. [A-Z]).)* --[a-z].*")


class Preview(Struct):
    columns: Sequence[ColumnReading]
    layout: Layout
    deck: DeckFace | None = None
    """With its first card alone."""
    problem: str | None = None
    is_clean: bool = False
    """Nothing was assumed, so there is nothing to confirm."""


def preview_of(source: Source) -> Preview:
    return read_and_preview(source)[1]


def read_and_preview(source: Source) -> tuple[Imported | None, Preview]:
    try:
        imported = read_source(source)
    except UnclearError as error:
        return None, Preview(error.columns, error.layout, problem=str(error))
    face = deck_face("", imported.deck, (), only=[0])
    return imported, Preview(imported.columns, imported.layout, face, is_clean=not imported.notes)


def read_source(source: Source) -> Imported:
    try:
        return read_deck(source.data, source.filename, source.corrections)
    except DeckError as error:
        error.args = (_SENTENCE_WITH_A_FLAG.sub("", str(error)),)
        raise


def notes_of(imported: Imported) -> list[str]:
    notes = [*imported.layout.notes, *(note for each in imported.columns for note in each.notes)]
    return [note.text for note in notes]
