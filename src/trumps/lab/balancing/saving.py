"""Where a balanced deck may be written. Better to hear of it before the search than after."""

import os
from pathlib import Path

from trumps.core.errors import DeckError
from trumps.decks import builtin
from trumps.decks.library import Library


def check_output(output: Path, source: str) -> None:
    """`source` is what the user called the deck."""
    try:
        if output.exists() and any(output.samefile(file) for file in _files_of(source)):
            raise DeckError(f"{output} is the deck being balanced. Choose another name.")
        if output.suffix.lower() != ".json":
            raise DeckError(f"The balanced deck is a .json file, so {output} is no name for it.")
        if output.is_dir():
            raise DeckError(f"Cannot write {output}: it is a folder.")
        if not output.parent.is_dir():
            raise DeckError(f"Cannot write {output}: there is no folder {output.parent}.")
        if not os.access(output.parent, os.W_OK):
            raise DeckError(f"Cannot write {output}: its folder is read-only.")
    except OSError as error:
        raise DeckError(f"Cannot write {output}: {error.strerror}.") from None


def _files_of(source: str) -> list[Path]:
    library, files = Library(), [Path(source)]
    if source in library.names():
        files.append(library.path(source))
    if source in builtin.builtin_names():
        files.append(Path(builtin.__file__).parent / source / "deck.json")
    return [file for file in files if file.exists()]
