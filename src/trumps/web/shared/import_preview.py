"""How a file was read, told in the reader's words and without the command line's flags."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from trumps.core.deck import Deck
from trumps.core.language import reader
from trumps.core.messages import Message
from trumps.decks.drafts.folder import Source
from trumps.decks.importing.reader import read_deck
from trumps.decks.importing.report import (
    ColumnReading,
    Imported,
    Layout,
    Note,
    Question,
    UnclearError,
    titled,
)
from trumps.decks.outlines import emptied
from trumps.web.shared.deck_view import DeckFace, deck_face

Said = TypeVar("Said", Note, Question)


class Preview(Struct):
    columns: Sequence[ColumnReading]
    layout: Layout
    titles: dict[str, str]
    """What to show for the headings and sheets that the importer named."""
    deck: DeckFace | None = None
    """With its first card alone."""
    problem: Message | None = None
    is_clean: bool = False
    """Nothing was assumed, so there is nothing to confirm."""
    earlier: list[tuple[str, str]] = []
    """The key and the name of each deck of which it may be a newer version, likeliest first."""


def preview_of(source: Source, decks: Mapping[str, Deck]) -> Preview:
    """`decks` are the reader's own, without their pictures."""
    imported, preview = read_and_preview(source)
    if imported and decks:
        deck = emptied(imported.deck)
        if deck in decks.values():
            return preview
        names = {card.name for card in deck.cards}
    else:
        names = {name for each in preview.columns if each.use == "name" for name in each.samples}

    def share(key: str) -> tuple[float, int]:
        own = {card.name for card in decks[key].cards}
        return len(own & names) / max(1, min(len(own), len(names))), len(own & names)

    keys = sorted(decks, key=share, reverse=True)[:3]
    return replace(preview, earlier=[(k, decks[k].name) for k in keys if share(k)[0] >= 0.5])


def read_and_preview(source: Source) -> tuple[Imported | None, Preview]:
    try:
        imported = read_source(source)
    except UnclearError as error:
        return None, _preview(error.columns, error.layout, problem=error.message)
    face = deck_face("", imported.deck, (), only=[0])
    return imported, _preview(
        imported.columns, imported.layout, deck=face, is_clean=not imported.notes
    )


def read_source(source: Source) -> Imported:
    return read_deck(source.data, source.filename, source.corrections)


def notes_of(imported: Imported) -> list[Message]:
    notes = [*imported.layout.notes, *(note for each in imported.columns for note in each.notes)]
    return [note.message for note in notes]


def for_the_reader(column: ColumnReading) -> ColumnReading:
    """A copy, since a draft's readings are remembered for readers of every language."""
    question = column.question and _translated(column.question)
    return replace(column, notes=list(map(_translated, column.notes)), question=question)


def _preview(columns: Sequence[ColumnReading], layout: Layout, **more: Any) -> Preview:
    layout = replace(layout, notes=list(map(_translated, layout.notes)))
    names = (*layout.sheets, *(column.heading for column in columns))
    titles = {name: title.to(reader.get()) for name in names if (title := titled(name))}
    return Preview(list(map(for_the_reader, columns)), layout, titles, **more)


def _translated(said: Said) -> Said:
    return replace(said, text=said.message.to(reader.get()))
