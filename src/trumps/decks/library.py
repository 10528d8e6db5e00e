"""The user's own decks: one deck file each, in a folder."""

import os
import re
import tempfile
from itertools import count
from pathlib import Path

import msgspec

from trumps.core.deck import Deck
from trumps.core.errors import DeckError
from trumps.core.home import home
from trumps.core.words import unknown
from trumps.decks.builtin import builtin_names
from trumps.decks.importing.reading import read_deck


class Library:
    """A deck's name here is its file's, and is usable wherever a built-in deck's is."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home() / "decks"

    def names(self) -> list[str]:
        return sorted(path.stem for path in self.folder.glob("*.json"))

    def path(self, name: str) -> Path:
        if name not in self.names():
            raise DeckError(unknown("deck", name, self.names()))
        return self.folder / f"{name}.json"

    def load(self, name: str) -> Deck:
        path = self.path(name)
        return read_deck(path.read_bytes(), path.name).deck

    def add(self, deck: Deck) -> str:
        """Keep a deck under a name that no other has, unless the very same deck is here."""
        data = msgspec.json.encode(deck)
        stem = re.sub(r"[\W_]+", "-", deck.name.casefold())[:40].strip("-") or "deck"
        for number in count(1):
            name = stem if number == 1 else f"{stem}-{number}"
            path = self.folder / f"{name}.json"
            if name not in builtin_names() and (not path.exists() or path.read_bytes() == data):
                break
        self._write(path, data)
        return name

    def _write(self, path: Path, data: bytes) -> None:
        """All or nothing, so that a full disk never leaves half a deck."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
                draft = Path(scratch) / "draft"
                with draft.open("wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(path)
        except OSError as error:
            raise DeckError(f"Cannot save {path.name} in the library: {error.strerror}.") from None
