"""A draft on disk, with its pictures and the file that it came from."""

import hashlib
import secrets
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain, groupby
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from trumps.core.deck import Deck
from trumps.core.errors import DeckError, TrumpsError
from trumps.core.files import write_whole
from trumps.core.messages import Message, coded
from trumps.core.quota import quota
from trumps.decks.disk_errors import legible, on_disk
from trumps.decks.drafts.draft import DRAFT_FORMAT, Draft, Patch, patched
from trumps.decks.drafts.id_pairs import Pairing
from trumps.decks.drafts.looks import drafted
from trumps.decks.drafts.new_draft import draft_of
from trumps.decks.drafts.origin import NO_ORIGIN, Origin
from trumps.decks.drafts.origin import Source as Source
from trumps.decks.drafts.read_draft import ReadDraft, with_figures_kept
from trumps.decks.drafts.undo import taken_back
from trumps.decks.importing.corrections import Corrections
from trumps.decks.importing.limits import MAX_ARTWORK_BYTES, check_bytes
from trumps.decks.library_lock import changing
from trumps.decks.pictures.metadata import without_metadata

_REMEMBERED_EDITS = 2000
_REMEMBERED_EXPORTS = 10
_SPARED = coded("draft.spared", "What has been changed elsewhere in the meantime stays as it is.")


class Edit(Struct, frozen=True):
    id: str
    """An edit that is sent again is made only once."""
    patch: Patch
    undoes: Patch | None = None
    """The edit that this one takes back."""
    units: dict[str, str] = {}
    """With `undoes`, each category's unit when that was made."""


class Saved(Struct, frozen=True):
    format: int
    id: str
    """Tells this deck from any other that has had its name."""
    revision: int
    draft: Draft
    edits: tuple[str, ...] = ()
    strict: bool = False
    """Its cells were typed for a reader that takes no number from a cell it half understands."""


class _Versioned(Struct):
    format: int


class DraftFolder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.file = folder / "draft.json"
        self.source_file = folder / "source.json"

    def start(self, draft: Draft) -> None:
        with suppress(DeckError):
            draft = replace(draft, origin=self.keep_origin(Origin(self._first_source(), draft)))
        self._write(self.file, Saved(DRAFT_FORMAT, secrets.token_hex(8), 0, draft, strict=True))

    def inherit(self, parent: "DraftFolder") -> None:
        """It was made from that deck, whose files will bring only their own changes to it too."""
        saved, was, last = self.read()[0], parent.read()[0], parent.origin()
        origins = [f"origins/{key}" for key in (was.draft.origin, *last.others)] if last else []
        for file in chain(parent._exports(), *map(parent.folder.glob, origins or ["source.json"])):
            self._write(self.folder / file.relative_to(parent.folder), file.read_bytes())
        old, new = (replace(NO_ORIGIN, draft=each.draft) for each in (was, saved))
        draft = Pairing(was.draft, old, new, {}).draft
        evened = {key: {"evened": each.evened} for key, each in was.draft.categories.items()}
        draft = patched(draft, [{"categories": evened, "origin": was.draft.origin}])
        self._write(self.file, replace(saved, draft=draft, revision=was.revision + 1))

    def draft_of(self, deck: Deck) -> Draft:
        """Keeps the deck's pictures."""
        deck = without_metadata(deck)
        kept = {name: self.keep_picture(data) for name, data in deck.pictures.items()}
        return draft_of(deck, kept, drafted(deck.look, self.keep_picture))

    def read(self) -> tuple[Saved, ReadDraft]:
        with on_disk("read", self.file):
            return _read(self.file, self.file.read_bytes())

    def deck(self) -> Deck:
        return without_metadata(self.read()[1].deck(self.picture))

    def edit(self, edits: Sequence[Edit]) -> list[Message]:
        """Returns why any were refused, wholly or in part. The others are made all the same."""
        with changing(self.folder.parent):
            saved, refusals = self.read()[0], []
            made = set(saved.edits)
            fresh = [edit for edit in edits if edit.id not in made]
            if not fresh:
                return []
            draft = saved.draft
            for is_undo, some in groupby(fresh, lambda edit: edit.undoes is not None):
                run = list(some)
                with suppress(DeckError):  # One at a time is slow, but finds which is at fault.
                    if not is_undo:
                        draft, run = self._patched(draft, [edit.patch for edit in run]), []
                for edit in run:
                    try:
                        before, draft = draft, self._patched(draft, [edit.patch])
                        if edit.undoes is not None:
                            asked = draft
                            draft = taken_back(before, edit.patch, edit.undoes, edit.units)
                            refusals += [_SPARED] * (draft != asked)
                    except DeckError as error:
                        refusals.append(error.message)
            ids = (*saved.edits, *(edit.id for edit in fresh))[-_REMEMBERED_EDITS:]
            self._write(
                self.file, replace(saved, revision=saved.revision + 1, draft=draft, edits=ids)
            )
            return refusals

    def keep_picture(self, data: bytes) -> str:
        return self._keep("pictures", data)

    def picture(self, key: str) -> bytes | None:
        with on_disk("read-picture"):
            return (self.folder / "pictures" / key).read_bytes() if self.has_picture(key) else None

    def has_picture(self, key: str) -> bool:
        return key.isalnum() and (self.folder / "pictures" / key).is_file()

    def keep_source(self, source: Source) -> None:
        self._write(self.source_file, source)

    def keep_origin(self, origin: Origin) -> str:
        return self._keep("origins", msgspec.json.encode(origin))

    def origin(self) -> Origin | None:
        key = self.read()[0].draft.origin if self.file.exists() else None
        return _origin_in(self.folder / "origins" / key) if key else None

    def origins(self, last: Origin) -> list[Origin]:
        """Each file that may come back, as it was last seen. The latest saved is first."""
        read = [last, *(_origin_in(self.folder / "origins" / key) for key in last.others)]
        latest = {each.export: each for each in read if each}
        saved = (latest.get(file.name) or _origin_in(file) for file in self._exports())
        return [*filter(None, saved), latest.get("", NO_ORIGIN)]

    def note_export(self, ending: str) -> None:
        """What differs from the draft as it is now will have been changed in that file."""
        saved, read = self.read()
        names, name, cards = read.picture_names(), f"{saved.revision:09}.{ending}", {}
        for key, at in read.places().items():
            card, written = read.cards[key], read.card(read.cards[key], at, names)
            if ending != "json":
                card = replace(card, picture=None, crops={}, wanted=written.picture)
            cards[key] = replace(card, name=card.name or written.name)
        draft = replace(saved.draft, cards=cards)
        source = Source(f"{read.name}.{ending}", b"", Corrections())
        with suppress(TrumpsError, OSError):  # A full or read-only library is still exported.
            self._write(self.folder / "exports" / name, Origin(source, draft, name))
            for file in self._exports()[_REMEMBERED_EXPORTS:]:
                file.unlink()

    def source(self) -> Source:
        """The file that the deck last took cards from."""
        origin = self.origin()
        return origin.source if origin else self._first_source()

    def _patched(self, draft: Draft, patches: Sequence[Patch]) -> Draft:
        changed = patched(draft, patches)
        if changed.pictures.keys() - draft.pictures.keys():
            check_bytes(sum(map(self._weight, changed.pictures)), MAX_ARTWORK_BYTES, "artwork")
        return changed

    def _weight(self, key: str) -> int:
        with suppress(OSError):
            return (self.folder / "pictures" / key).stat().st_size if key.isalnum() else 0
        return 0

    def _exports(self) -> list[Path]:
        return sorted(self.folder.glob("exports/[0-9]*"), reverse=True)

    def _first_source(self) -> Source:
        try:
            return msgspec.json.decode(self.source_file.read_bytes(), type=Source)
        except (OSError, msgspec.DecodeError, UnicodeError):
            raise DeckError.coded(
                "draft.no-source", "The file that this deck came from is not here."
            ) from None

    def _keep(self, kind: str, data: bytes) -> str:
        key = hashlib.sha256(data).hexdigest()[:32]
        if not (path := self.folder / kind / key).exists():
            self._write(path, data)
        return key

    def _write(self, path: Path, content: bytes | Struct) -> None:
        data = content if isinstance(content, bytes) else msgspec.json.encode(content)
        with changing(self.folder.parent), on_disk("save-deck", self.folder.name):
            quota.get().must_fit(len(data) - (path.stat().st_size if path.exists() else 0))
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, data)


def _origin_in(file: Path) -> Origin | None:
    with suppress(OSError, msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode(file.read_bytes(), type=Origin)
    return None


@lru_cache(maxsize=4)
def _read(file: Path, data: bytes) -> tuple[Saved, ReadDraft]:
    """Remembered by content, since two quick saves can have the same time and size."""
    path = legible(str(file))
    try:
        if (found := msgspec.json.decode(data, type=_Versioned).format) != DRAFT_FORMAT:
            raise DeckError.coded(
                "draft.other-format",
                "{file} has format {format}, and this version reads {wanted}.",
                file=path,
                format=str(found),
                wanted=str(DRAFT_FORMAT),
            )
        saved = msgspec.json.decode(data, type=Saved)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise DeckError.coded(
            "draft.damaged", "{file} is damaged: {detail}", file=path, detail=str(error)
        ) from None
    if not saved.strict:
        saved = replace(saved, draft=with_figures_kept(saved.draft), strict=True)
    return saved, ReadDraft(saved.draft)
