"""From whatever a user calls a deck to the deck."""

from os import PathLike, fspath
from pathlib import Path

from trumps.core.deck import Deck
from trumps.core.errors import DeckError
from trumps.core.words import unknown
from trumps.decks.builtin import builtin_deck, builtin_names
from trumps.decks.importing.reading import Imported, read_deck
from trumps.decks.library import Library


def find_deck(source: str | PathLike[str]) -> Imported:
    name, library = fspath(source), Library()
    if name in builtin_names():
        return Imported(builtin_deck(name))
    if Path(name).is_file():
        return read_deck(Path(name).read_bytes(), name)
    if name in library.names():
        return Imported(library.load(name))
    raise DeckError(unknown("deck or file", name, [*builtin_names(), *library.names()]))


def load_deck(source: str | PathLike[str]) -> Deck:
    """A built-in deck's name, a library deck's name, or the path of any file that imports."""
    return find_deck(source).deck
