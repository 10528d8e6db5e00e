"""Finds and loads a deck by its name or its file."""

import os
from os import PathLike, fspath
from pathlib import Path

import msgspec

from trumps.core.deck import Deck
from trumps.core.errors import DeckError
from trumps.core.messages import coded, msg, suggestion
from trumps.decks.builtin import RESERVED, builtin_deck, builtin_meant, builtin_names
from trumps.decks.disk_errors import refused
from trumps.decks.importing.corrections import Corrections
from trumps.decks.importing.formats.data_frames import Records
from trumps.decks.importing.limits import MAX_DECK_BYTES, check_bytes
from trumps.decks.importing.reader import read_deck, read_records
from trumps.decks.importing.report import Imported
from trumps.decks.library import Library

DeckSource = Deck | str | PathLike[str]


def find_deck(
    source: str | PathLike[str],
    corrections: Corrections | None = None,
    *,
    pictures_beside: bool = True,
) -> Imported:
    """A file gets the pictures that it names from its own folder, unless told otherwise."""
    if (name := fspath(source)) in RESERVED:
        return _corrected(builtin_deck(name), name, corrections)
    library = Library()
    # Unlike Path.is_file, this never raises, whatever the name.
    is_file = os.path.isfile(name)  # noqa: PTH113
    if not is_file and (builtin := builtin_meant(name, library)):
        return _corrected(builtin_deck(builtin), builtin, corrections)
    if not is_file and name in library:
        return _corrected(library.load(name), name, corrections)
    imported = read_deck(_contents(name, library), name, corrections)
    named = {card.picture for card in imported.deck.cards} - {"", *imported.deck.pictures}
    if not (named and pictures_beside):
        return imported
    from trumps.decks.pictures.card_pictures import add_pictures_beside

    return imported.then(add_pictures_beside(imported.deck, Path(name).parent))


def load_deck(source: str | PathLike[str] | Records) -> Deck:
    """A built-in deck's name, a library deck's name, or the path of any file that imports.

    A pandas DataFrame or a list of dicts is read as such a file is.
    """
    return (find_deck(source) if isinstance(source, str | PathLike) else read_records(source)).deck


def _corrected(deck: Deck, name: str, corrections: Corrections | None) -> Imported:
    if corrections in (None, Corrections()):
        return Imported(deck)
    return read_deck(msgspec.json.encode(deck), f"{name}.json", corrections, kept=True)


def _contents(name: str, library: Library) -> bytes:
    path = Path(name)
    try:
        if path.is_dir():
            raise DeckError.coded(
                "deck.folder",
                "{name} is a folder.",
                name=name or ".",
                hint=msg("Name the deck's file in it."),
            )
        check_bytes(path.stat().st_size, MAX_DECK_BYTES, "named", name)
        with path.open("rb") as file:
            # A pipe has no size to check.
            return file.read(MAX_DECK_BYTES + 1)
    except (FileNotFoundError, ValueError):
        if path.suffix or len(path.parts) > 1:
            raise DeckError.coded(
                "deck.no-file", "There is no file {name}.", name=repr(name)
            ) from None
        known = [*builtin_names(), *library.names()]
        cause = coded("deck.no-deck-or-file", "There is no deck or file {name}.", name=repr(name))
        raise DeckError(cause, hint=suggestion(name, known)) from None
    except OSError as error:
        raise refused("open", name, error) from None


def as_deck(source: DeckSource) -> Deck:
    return source if isinstance(source, Deck) else load_deck(source)
