"""The user's own decks.

`NAME.json` is a deck file. The folder `NAME` holds the file that it was imported from and, once
the editor has opened it, the draft that takes its place.
"""

import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

import msgspec

from trumps.core.deck import UNTITLED, Deck
from trumps.core.errors import DeckError
from trumps.core.files import remove_scratch, write_whole
from trumps.core.home import home
from trumps.core.messages import coded, suggestion
from trumps.decks.builtin import builtin_names
from trumps.decks.drafts.folder import DraftFolder, Source
from trumps.decks.drafts.opening import empty_draft
from trumps.decks.files import legible, on_disk
from trumps.decks.importing.corrections import Mark
from trumps.decks.importing.reading import read_deck
from trumps.decks.locking import changing
from trumps.decks.pictures.cleaning import without_metadata


class Library:
    """A deck's name here is its file's, and is usable wherever a built-in deck's is."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home() / "decks"

    def __contains__(self, name: str) -> bool:
        stems = self._stems()
        return name in stems or name in stems.values()

    def names(self) -> list[str]:
        return sorted(self._stems())

    def folder_of(self, name: str) -> DraftFolder:
        stems = self._stems()
        if name not in stems and name not in stems.values():
            cause = coded("library.unknown-deck", "There is no deck {name}.", name=repr(name))
            raise DeckError(cause, hint=suggestion(name, sorted(stems)))
        return DraftFolder(self.folder / stems.get(name, name))

    def path(self, name: str) -> Path:
        folder = self.folder_of(name)
        return folder.file if folder.file.exists() else self._file(folder.folder.name)

    def version(self, name: str) -> tuple[int, ...]:
        """Differs after every change."""
        with on_disk("read-deck", name):
            file = self.path(name).stat()
        return file.st_ino, file.st_mtime_ns, file.st_size

    def load(self, name: str) -> Deck:
        with on_disk("read-deck", name):
            if (folder := self.folder_of(name)).file.exists():
                return folder.deck()
            if not (file := self.path(name)).is_file():
                raise DeckError(
                    coded("library.not-a-file", "{file} is not a file.", file=legible(file.name))
                )
            return read_deck(file.read_bytes(), legible(file.name)).deck

    def add(self, deck: Deck, source: Source | None = None) -> str:
        """Keep a deck under a name that no other has, unless the very same deck is here."""
        data = msgspec.json.encode(without_metadata(deck))
        with changing(self.folder), on_disk("add-deck", deck.name):
            for name in _names_for(deck.name):
                file = self._file(name)
                if self._is_free(name) or (file.exists() and file.read_bytes() == data):
                    break
            write_whole(file, data)
            if source:
                DraftFolder(self.folder / name).keep_source(source)
        return name

    def digest(self, name: str) -> str:
        """Of the deck's file as it was added. Empty if it has been edited since, or has gone."""
        with suppress(DeckError, OSError):
            folder = self.folder_of(name)
            if not folder.file.exists():
                return sha256(self.path(name).read_bytes()).hexdigest()
            if not folder.read()[0].revision:
                return sha256((folder.folder / "original.json").read_bytes()).hexdigest()
        return ""

    def renew(self, name: str, digest: str, deck: Deck) -> str:
        """Put a deck in the place of one that still has that `digest`, or else add it."""
        with changing(self.folder), on_disk("add-deck", deck.name):
            if not digest or self.digest(name) != digest:
                return self.add(deck)
            write_whole(self._file(name), msgspec.json.encode(without_metadata(deck)))
            if (self.folder / name).exists():
                shutil.rmtree(self.folder / name)
        return name

    def add_empty(self, title: str = UNTITLED, usual_mark: Mark | None = None) -> str:
        draft = msgspec.structs.replace(empty_draft(usual_mark), name=title)
        with changing(self.folder):
            name = self._free_name(draft.name)
            DraftFolder(self.folder / name).start(draft)
        return name

    def open(self, name: str) -> DraftFolder:
        """For editing."""
        with changing(self.folder), on_disk("open-deck", name):
            folder = self.folder_of(name)
            if not folder.file.exists():
                folder.start(folder.draft_of(self.load(name)))
                self._file(folder.folder.name).replace(folder.folder / "original.json")
        return folder

    def delete(self, name: str) -> str:
        """Nothing is erased. Returns the name that `restore` takes."""
        ticket = str(time.time_ns())
        with changing(self.folder), on_disk("delete-deck", name):
            self._move(name, self._bin(ticket), name)
        return ticket

    def deleted(self) -> dict[str, "Library"]:
        """By ticket, newest first, each as a library that holds just that deck."""
        tickets = sorted((path.name for path in self.folder.glob(".deleted/*")), reverse=True)
        return {ticket: held for ticket in tickets if (held := self._bin(ticket)).names()}

    def restore(self, ticket: str) -> str:
        with changing(self.folder), on_disk("restore-deck"):
            held = self.deleted().get(ticket)
            if held is None:
                raise DeckError(
                    coded("library.not-deleted", "That deck is not among the deleted ones.")
                )
            was = held.names()[0]
            name = was if self._is_free(was) else self._free_name(was)
            held._move(was, self, name)
        return name

    def tidy(self) -> None:
        """Remove what was left by saves that were killed."""
        if self.folder.is_dir():
            with changing(self.folder):
                remove_scratch(self.folder)

    def _stems(self) -> dict[str, str]:
        """What the disk calls each deck, by its name. They differ if the former is not UTF-8."""
        files = {path.stem for path in self.folder.glob("*.json")}
        drafts = {path.parent.name for path in self.folder.glob("*/draft.json")}
        found = {stem for stem in files | drafts if not stem.startswith(".")}
        stems = {stem: stem for stem in found if legible(stem) == stem}
        for stem in sorted(found - stems.keys()):
            taken = {*stems, *builtin_names()}
            stems[next(name for name in _numbered(legible(stem)) if name not in taken)] = stem
        return stems

    def _bin(self, ticket: str) -> "Library":
        return Library(self.folder / ".deleted" / ticket)

    def _move(self, name: str, to: "Library", new_name: str) -> None:
        stem = self.folder_of(name).folder.name
        to.folder.mkdir(parents=True, exist_ok=True)
        for ending in ("", ".json"):
            if os.path.lexists(path := self.folder / f"{stem}{ending}"):
                path.replace(to.folder / f"{new_name}{ending}")

    def _file(self, name: str) -> Path:
        return self.folder / f"{name}.json"

    def _is_free(self, name: str) -> bool:
        return name not in self and not (self.folder / name).exists()

    def _free_name(self, title: str) -> str:
        return next(filter(self._is_free, _names_for(title)))


def _names_for(title: str) -> Iterator[str]:
    stem = re.sub(r"[\W_]+", "-", title.casefold())[:40].strip("-") or "deck"
    return (name for name in _numbered(stem) if name not in builtin_names())


def _numbered(stem: str) -> Iterator[str]:
    return (stem if number == 1 else f"{stem}-{number}" for number in count(1))
