"""The user's own decks.

`NAME.json` is a deck file. The folder `NAME` holds the file that it was imported from and, once
the editor has opened it, the draft that takes its place.
"""

import os
import re
import shutil
import time
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256
from itertools import count
from pathlib import Path

import msgspec

from trumps.core.deck import UNTITLED, Deck
from trumps.core.errors import DeckError
from trumps.core.files import remove_scratch, write_whole
from trumps.core.home import home
from trumps.core.messages import coded, suggestion
from trumps.core.quota import quota
from trumps.decks.builtin import RESERVED, builtin_names
from trumps.decks.disk_errors import DiskError, legible, on_disk
from trumps.decks.drafts.folder import DraftFolder, Source
from trumps.decks.drafts.new_draft import empty_draft
from trumps.decks.importing.corrections import Mark
from trumps.decks.library_lock import changing
from trumps.decks.outlines import Outline, OutlineCache, read_deck_file, read_outline
from trumps.decks.pictures.metadata import without_metadata

TIES = "ties.txt"


class Library:
    """A deck's name here is its file's, and is usable wherever a built-in deck's is."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home() / "decks"
        self._outlines = OutlineCache(self.folder)

    def __contains__(self, name: object) -> bool:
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
        return self._path(self.folder_of(name))

    def version(self, name: str) -> tuple[int, ...]:
        """Differs after every change."""
        with on_disk("read-deck", name):
            return _version(self.path(name))

    def load(self, name: str) -> Deck:
        with on_disk("read-deck", name):
            folder = self.folder_of(name)
            return folder.deck() if folder.file.exists() else read_deck_file(self._path(folder))

    def outline(self, name: str) -> Outline:
        return self._outline(name, self.folder_of(name))

    def outlines(self) -> dict[str, Outline]:
        stems = sorted(self._stems().items())
        return {name: self._outline(name, DraftFolder(self.folder / stem)) for name, stem in stems}

    def picture(self, name: str, key: str) -> bytes | None:
        """Just as it is stored, and without the cost of the others."""
        with on_disk("read-deck", name):
            if (folder := self.folder_of(name)).file.exists():
                ids = {called: each for each, called in folder.read()[1].picture_names().items()}
                return folder.picture(ids.get(key, ""))
            if span := self._outline(name, folder).spans.get(key):
                with self._path(folder).open("rb") as file, suppress(ValueError):
                    file.seek(span[0])
                    return msgspec.json.decode(file.read(span[1]), type=bytes)
        # A file that was put here by hand may need the whole importer.
        return self.load(name).pictures.get(key)

    def tie(self, name: str, key: str) -> None:
        """Note the digest of a copy that tables play, or the code of the class that made it.

        It follows the deck through every edit, so that they can be erased together.
        """
        # A library that cannot be changed can still be played from.
        with suppress(OSError, DiskError):
            if key not in self.ties(name):
                with changing(self.folder):
                    file, ties = self.folder_of(name).folder / TIES, self.ties(name)
                    file.parent.mkdir(exist_ok=True)
                    write_whole(file, "\n".join([*ties, key, ""]).encode())

    def ties(self, name: str) -> list[str]:
        with on_disk("read-deck", name), suppress(FileNotFoundError, NotADirectoryError):
            return (self.folder_of(name).folder / TIES).read_text("latin-1").split()
        return []

    def files(self) -> dict[str, Path]:
        """All that is worth keeping, the deleted decks too, by its path within the folder."""
        found, names = {}, {stem: name for name, stem in self._stems().items()}
        for inner, folders, files in os.walk(self.folder, followlinks=True):
            folders[:] = [name for name in folders if name == ".deleted" or name[0] != "."]
            paths = [Path(inner, name) for name in files if name[0] != "."]
            for path in filter(Path.is_file, paths):
                first, *rest = path.relative_to(self.folder).parts
                stem = first if rest else first.removesuffix(".json")
                first = names.get(stem, stem) + first.removeprefix(stem)
                found[legible("/".join([first, *rest]))] = path
        return found

    def add(self, deck: Deck, source: Source | None = None, avoid: Container[str] = ()) -> str:
        """Keep a deck under a name that no other has, unless the very same deck is here."""
        data = msgspec.json.encode(without_metadata(deck))
        with changing(self.folder), on_disk("add-deck", deck.name):
            for name in (name for name in _names_for(deck.name) if name not in avoid):
                file = self._file(name)
                if self._is_free(name) or (file.exists() and file.read_bytes() == data):
                    break
            if not file.exists():
                self._must_have_room(len(data) + (len(source.data) * 4 // 3 if source else 0))
            write_whole(file, data)
            if source:
                DraftFolder(self.folder / name).keep_source(source)
        return name

    def add_made_from(self, parent: str, deck: Deck) -> str:
        with changing(self.folder), on_disk("add-deck", deck.name):
            from_here = self.open(parent) if parent in self else None
            name = self.add(deck)
            if from_here:
                self.open(name).inherit(from_here)
        return name

    def digest(self, name: str) -> str:
        """Of the deck's file as it was added. Empty if it has been edited since, or has gone."""
        with suppress(DeckError, OSError):
            folder = self.folder_of(name)
            if not (folder.file.exists() and folder.read()[0].revision):
                return sha256(self.original(name).read_bytes()).hexdigest()
        return ""

    def original(self, name: str) -> Path:
        """The deck's file as it was added. One that was begun in the editor has none."""
        folder = self.folder_of(name)
        return folder.folder / "original.json" if folder.file.exists() else self._path(folder)

    def renew(self, name: str, digest: str, deck: Deck) -> str:
        """Put a deck in the place of one that still has that `digest`, or add it beside ours."""
        with changing(self.folder), on_disk("add-deck", deck.name):
            if not digest or self.digest(name) != digest:
                return self.add(deck, avoid=builtin_names())
            quota.get().must_fit(sum(map(len, deck.pictures.values())) - self.version(name)[-1])
            self.overwrite(name, deck)
        return name

    def overwrite(self, name: str, deck: Deck) -> None:
        """Nothing is left of what it held before."""
        with changing(self.folder), on_disk("add-deck", deck.name):
            folder, ties = self.folder_of(name).folder, self.ties(name)
            write_whole(self._file(folder.name), msgspec.json.encode(without_metadata(deck)))
            if folder.exists():
                shutil.rmtree(folder)
            self._outlines.keep_only(set(self._stems().values()) - {folder.name})
            for key in ties:
                self.tie(name, key)

    def add_empty(
        self, title: str = UNTITLED, usual_mark: Mark | None = None, names: Sequence[str] = ()
    ) -> str:
        draft = msgspec.structs.replace(empty_draft(usual_mark, names), name=title)
        with changing(self.folder):
            self._must_have_room(0)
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
            self._outlines.keep_only(set(self._stems().values()))
        return ticket

    def deleted(self) -> dict[str, "Library"]:
        """By ticket, newest first, each as a library that holds just that deck."""
        tickets = sorted((path.name for path in self.folder.glob(".deleted/*")), reverse=True)
        return {ticket: held for ticket in tickets if (held := self._bin(ticket)).names()}

    def held(self, ticket: str) -> "Library":
        if not (held := self.deleted().get(ticket)):
            raise DeckError.coded("library.not-deleted", "That deck is not among the deleted ones.")
        return held

    def deleted_since(self, ticket: str, now: float) -> float:
        """When this was first asked, so a deck that an earlier release deleted has its time too."""
        file = self._bin(ticket).folder / "since.txt"
        with suppress(OSError, ValueError):
            return float(file.read_bytes())
        with suppress(OSError):
            write_whole(file, str(now).encode())
        return now

    def restore(self, ticket: str) -> str:
        with changing(self.folder), on_disk("restore-deck"):
            held = self.held(ticket)
            quota.get().must_allow("decks", len(self.names()) + 1)
            was = held.names()[0]
            name = was if self._is_free(was) else self._free_name(was)
            held._move(was, self, name)
            if not held.names():
                shutil.rmtree(held.folder, ignore_errors=True)
        return name

    def erase(self, ticket: str) -> None:
        """A deleted deck's files. If this is cut short, `tidy` finishes it."""
        with changing(self.folder), on_disk("erase-deck"):
            self.held(ticket).folder.rename(self.folder / f".erasing-{ticket}")
            self._finish_erasing()

    def tidy(self) -> None:
        """Remove what was left by changes that were killed."""
        if self.folder.is_dir():
            with changing(self.folder), on_disk("change-library"):
                remove_scratch(self.folder)
                self._finish_erasing()

    def _must_have_room(self, size: int) -> None:
        quota.get().must_allow("decks", len(self.names()) + 1)
        quota.get().must_fit(size)

    def _finish_erasing(self) -> None:
        for folder in self.folder.glob(".erasing-*"):
            shutil.rmtree(folder)
        self._outlines.keep_only(set(self._stems().values()))

    def _outline(self, name: str, folder: DraftFolder) -> Outline:
        path = self._path(folder)
        try:
            with on_disk("read-deck", name):
                read = partial(read_outline, name, folder, path)
                outline = self._outlines.get(folder.folder.name, _version(path), read)
                has_source = outline.has_source or folder.source_file.exists()
        except DiskError as error:
            return Outline(name, problem=error.message.as_data())
        return msgspec.structs.replace(outline, has_source=has_source)

    def _path(self, folder: DraftFolder) -> Path:
        return folder.file if folder.file.exists() else self._file(folder.folder.name)

    def _stems(self) -> dict[str, str]:
        """What the disk calls each deck, by its name. They differ if the former is not UTF-8."""
        files = {path.stem for path in self.folder.glob("*.json")}
        drafts = {path.parent.name for path in self.folder.glob("*/draft.json")}
        found = {stem for stem in files | drafts if not stem.startswith(".")}
        stems = {stem: stem for stem in found if legible(stem) == stem}
        for stem in sorted(found - stems.keys()):
            taken = {*stems, *RESERVED}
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


def _version(path: Path) -> tuple[int, ...]:
    file = path.stat()
    return file.st_ino, file.st_mtime_ns, file.st_size


def _names_for(title: str) -> Iterator[str]:
    stem = re.sub(r"[\W_]+", "-", title.casefold())[:40].strip("-") or "deck"
    return (name for name in _numbered(stem) if name not in RESERVED)


def _numbered(stem: str) -> Iterator[str]:
    return (stem if number == 1 else f"{stem}-{number}" for number in count(1))
