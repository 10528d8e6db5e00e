"""Keeping the editor's page and the saved draft in step."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response
from msgspec import Struct
from msgspec.structs import replace

from trumps.core.deck import Card, Deck
from trumps.core.errors import DeckError
from trumps.decks.drafts.draft import Draft, replacing
from trumps.decks.drafts.folder import DraftFolder, Edit
from trumps.decks.drafts.reading import ReadDraft
from trumps.decks.importing.reading import MAX_FILE_BYTES
from trumps.decks.importing.report import ColumnReading
from trumps.decks.locking import changing
from trumps.web.faces import DeckFace, deck_face
from trumps.web.previews import read_source
from trumps.web.replies import json, json_body
from trumps.web.routes.decks import received
from trumps.web.visitor import Owner

router = APIRouter(prefix="/api/drafts")


class Sync(Struct):
    id: str
    revision: int | None = None
    """The last that the page saw."""
    edits: tuple[Edit, ...] = ()
    card: str | None = None
    """The card that the page shows."""


class Synced(Struct):
    revision: int
    draft: Draft | None
    """Only when the page cannot work it out from its own edits."""
    refusals: list[str]
    columns: dict[str, ColumnReading]
    problem: str | None
    face: DeckFace | None


@router.post("/{name}")
async def sync(request: Request, owner: Owner, name: str) -> Response:
    asked = await json_body(request, Sync, MAX_FILE_BYTES)

    def answer() -> Response:
        library = owner.site.shelf.library
        with changing(library.folder):
            folder = library.open(name) if name in library else None
            if not folder or (before := folder.read()[0]).id != asked.id:
                raise DeckError("This deck has been deleted. Bring it back from the home page.")
            refusals = folder.edit(asked.edits)
            saved, read = folder.read()
        draft = saved.draft if refusals or asked.revision != before.revision else None
        face = _face(read, asked.card)
        return json(Synced(saved.revision, draft, refusals, read.columns, read.problem(), face))

    return await asyncio.to_thread(answer)


@router.get("/{name}/source")
def source(owner: Owner, name: str) -> Response:
    return json(owner.site.shelf.library.folder_of(name).source())


@router.post("/{name}/replacement")
async def replacement(
    request: Request, owner: Owner, name: str, filename: str, corrections: str | None = None
) -> Response:
    """The edit that would put a file's deck in the draft's place. The page makes it.

    With `corrections`, the file is a spreadsheet to keep as the source, and it replaces only
    the cards and the categories.
    """
    file = await received(request, owner, filename, corrections or "{}")

    def answer() -> Response:
        folder, deck = owner.site.shelf.library.open(name), read_source(file).deck
        read = folder.read()[1]
        patch: dict[str, Any] = replacing(read.draft, _in_place_of(read, deck, folder))
        if corrections is not None:
            folder.keep_source(file)
            patch = {
                key: value
                for key, value in patch.items()
                if value and (key != "name" or file.corrections.name)
            }
        return json(patch)

    return await asyncio.to_thread(answer)


def _in_place_of(read: ReadDraft, deck: Deck, folder: DraftFolder) -> Draft:
    """A card that comes without a picture keeps the one that its namesake had."""
    draft = folder.draft_of(deck, {name: key for key, name in read.picture_names().items()})
    had: dict[str, list[str | None]] = {}
    for card in reversed(read.cards.values()):
        had.setdefault(card.name.strip(), []).append(card.picture)
    for key, card in draft.cards.items():
        picture = had[card.name].pop() if had.get(card.name) else None
        draft.cards[key] = replace(card, picture=card.picture or picture)
    return draft


def _face(read: ReadDraft, key: str | None) -> DeckFace | None:
    if key not in read.cards or not read.has_categories:
        return None
    # A card's code and colour depend on the cards before it.
    at, places = list(read.cards).index(key), read.places()
    earlier = [read.cards[each] for each, place in places.items() if place < at]
    outlines = (Card("", {}, card.code.strip(), family=card.family.strip()) for card in earlier)
    deck = read.holding((*outlines, read.card(read.cards[key], at, {})))
    return deck_face("", deck, (), only=[len(earlier)])
