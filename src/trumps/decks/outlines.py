"""What listings need of the library's decks, kept so that no deck is read twice for them."""

from collections.abc import Callable, Collection
from contextlib import suppress
from hashlib import sha256
from os import fsencode
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from trumps import __version__
from trumps.core.deck import Deck
from trumps.core.errors import DeckError, TrumpsError
from trumps.core.messages import Message
from trumps.decks.disk_errors import DiskError, legible
from trumps.decks.drafts.folder import DraftFolder
from trumps.decks.importing.reader import read_deck

FOLDER = ".outlines"


class Outline(Struct, frozen=True):
    name: str
    size: int = 0
    deck: Deck | None = None
    """With its pictures and its look's files empty. There is none if there is a problem."""
    problem: dict[str, Any] | None = None
    has_source: bool = False
    spans: dict[str, tuple[int, int]] = {}
    """Where each picture starts in the deck's file, and its length."""

    @property
    def message(self) -> Message | None:
        return Message.from_data(self.problem) if self.problem else None


class _Pictures(Struct):
    pictures: dict[str, msgspec.Raw]


class _Kept(Struct, frozen=True):
    reader: str
    version: tuple[int, ...]
    outline: Outline


def emptied(deck: Deck) -> Deck:
    look = deck.look and replace(deck.look, files=dict.fromkeys(deck.look.files, b""))
    return replace(deck, pictures=dict.fromkeys(deck.pictures, b""), look=look)


def read_deck_file(file: Path) -> Deck:
    if not file.is_file():
        raise DeckError.coded(
            "library.not-a-file", "{file} is not a file.", file=legible(file.name)
        )
    return read_deck(file.read_bytes(), legible(file.name), kept=True).deck


def read_outline(name: str, folder: DraftFolder, path: Path) -> Outline:
    try:
        if path != folder.file:
            deck = emptied(read_deck_file(path))
            return Outline(deck.name, len(deck.cards), deck, spans=_spans(path.read_bytes()))
        read = folder.read()[1]
        size, has_source = len(read.places()), bool(read.draft.origin)
        if problem := read.problem():
            return Outline(read.name, size, None, problem.as_data(), has_source)
        deck = read.deck(lambda key: b"here" if folder.has_picture(key) else None)
        return Outline(read.name, size, emptied(deck), None, has_source)
    except DiskError:
        raise  # It may work next time, so it is not kept.
    except DeckError as error:
        return Outline(name, problem=error.message.as_data())


def _spans(data: bytes) -> dict[str, tuple[int, int]]:
    spans, at = {}, 0
    with suppress(ValueError):
        for key, raw in msgspec.json.decode(data, type=_Pictures).pictures.items():
            at = data.index(raw, at)
            spans[key] = at, len(raw)
    return spans


class OutlineCache:
    """In memory and on disk. The disk may refuse, or lose them, at no cost but time."""

    def __init__(self, library: Path) -> None:
        self._folder = library / FOLDER
        self._kept: dict[str, _Kept] = {}

    def get(self, stem: str, version: tuple[int, ...], read: Callable[[], Outline]) -> Outline:
        kept = self._kept.get(stem)
        if not kept:
            with suppress(OSError, ValueError, TrumpsError):
                kept = msgspec.json.decode(self._file(stem).read_bytes(), type=_Kept)
        if not kept or (kept.reader, kept.version) != (__version__, version):
            kept = _Kept(__version__, version, read())
            with suppress(OSError, UnicodeError):
                self._folder.mkdir(exist_ok=True)
                self._file(stem).write_bytes(msgspec.json.encode(kept))
        self._kept[stem] = kept
        return kept.outline

    def keep_only(self, stems: Collection[str]) -> None:
        self._kept = {stem: kept for stem, kept in self._kept.copy().items() if stem in stems}
        for file in set(self._folder.glob("*")) - set(map(self._file, stems)):
            file.unlink(missing_ok=True)

    def _file(self, stem: str) -> Path:
        return self._folder / sha256(fsencode(stem)).hexdigest()[:32]
