"""Keeping the editor's page and the saved draft in step."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import (
    APIRouter,
    BackgroundTasks,
    FastAPI,
    Request,
    Response,
    WebSocket,
    WebSocketDisconnect,
)
from msgspec import Struct
from msgspec.structs import replace

from trumps.core.deck import Card
from trumps.core.errors import DeckError, TrumpsError
from trumps.core.messages import Message, msg
from trumps.core.themes import frame_colours, poor_contrast, styled
from trumps.decks.drafts.draft import Draft, DraftCard
from trumps.decks.drafts.folder import DraftFolder, Edit
from trumps.decks.drafts.read_draft import ReadDraft
from trumps.decks.importing.limits import MAX_FILE_BYTES
from trumps.decks.importing.report import ColumnReading
from trumps.decks.library import Library
from trumps.decks.library_lock import changing
from trumps.web.shared.deck_view import DeckFace, deck_face
from trumps.web.shared.import_preview import for_the_reader
from trumps.web.shared.replies import json, json_body
from trumps.web.shared.socket_close import close_with
from trumps.web.shared.visitor import Owner, Visitor

Editors = dict[WebSocket, str]
"""Each open page, with the ids of its space and its draft."""


@asynccontextmanager
async def _list_editors(app: FastAPI) -> AsyncIterator[None]:
    app.state.editors = Editors()
    yield


router = APIRouter(prefix="/api/drafts", lifespan=_list_editors)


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
    refusals: list[Message]
    columns: dict[str, ColumnReading]
    problem: Message | None
    face: DeckFace | None
    warnings: list[Message]
    """About the look."""


@router.post("/{name}")
async def sync(request: Request, owner: Owner, name: str, afterwards: BackgroundTasks) -> Response:
    asked = await json_body(request, Sync, MAX_FILE_BYTES)

    def answer() -> Response:
        library = owner.site.deck_lookup.library
        with changing(library.folder):
            folder = _open(library, name, asked.id)
            before = folder.read()[0]
            refusals = folder.edit(asked.edits)
            saved, read = folder.read()
        if saved.revision != before.revision:
            afterwards.add_task(
                _announce, request.app.state.editors, owner.site.space + asked.id, saved.revision
            )
        draft = saved.draft if refusals or asked.revision != before.revision else None
        face = _face(read, asked.card)
        columns = {key: for_the_reader(each) for key, each in read.columns.items()}
        faint = _faint(read)
        return json(Synced(saved.revision, draft, refusals, columns, read.problem(), face, faint))

    return await asyncio.to_thread(answer)


@router.websocket("/{name}/socket")
async def follow(socket: WebSocket, name: str, id: str) -> None:
    """Says the draft's revision after each edit.

    It says so in answer to every ping too, which is how a page hears of a deletion, or of an edit
    through another server that shares the library.
    """
    visitor = Visitor(socket)
    editors: Editors = socket.app.state.editors

    def revision() -> int | None:
        with suppress(DeckError):
            return _open(visitor.site.deck_lookup.library, name, id).read()[0].revision
        return None

    async def tell() -> None:
        await socket.send_json({"revision": await asyncio.to_thread(revision)})

    with suppress(WebSocketDisconnect, RuntimeError):  # Both mean that the socket has closed.
        await socket.accept()
        try:
            visitor.must_be_owner()
        except TrumpsError as error:
            return await close_with(socket, error)
        editors[socket] = visitor.site.space + id
        try:
            await tell()
            while (await socket.receive())["type"] == "websocket.receive":
                await tell()
        finally:
            del editors[socket]
    return None


async def _announce(editors: Editors, id: str, revision: int) -> None:
    sends = [each.send_json({"revision": revision}) for each in editors if editors[each] == id]
    await asyncio.gather(*sends, return_exceptions=True)


def _open(library: Library, name: str, id: str) -> DraftFolder:
    folder = library.open(name) if name in library else None
    if not folder or folder.read()[0].id != id:
        raise DeckError.coded(
            "draft.deleted",
            "This deck has been deleted.",
            hint=msg("Unless it was erased, you can bring it back from the home page."),
        )
    return folder


def _faint(read: ReadDraft) -> list[Message]:
    look = read.draft.look
    theme = styled(read.draft.theme, look)
    frames = list(theme.frames)
    if any(poor_contrast(theme, frames)) and read.has_categories and (places := read.places()):
        deck = read.holding(tuple(_outline(read.cards[key]) for key in places))
        frames = frame_colours(replace(deck, look=read.look(lambda _: None)))
    return list(
        poor_contrast(theme, frames if look and look.back_picture else [*frames, theme.back])
    )


def _outline(card: DraftCard) -> Card:
    return Card("", {}, card.code.strip(), family=card.family.strip())


def _face(read: ReadDraft, key: str | None) -> DeckFace | None:
    if key not in read.cards or not read.has_categories:
        return None
    # A card's code and colour depend on the cards before it.
    at, places = list(read.cards).index(key), read.places()
    earlier = [read.cards[each] for each, place in places.items() if place < at]
    outlines = map(_outline, earlier)
    deck = read.holding((*outlines, read.card(read.cards[key], at, {})))
    deck = replace(deck, look=read.look(lambda _: None))
    return deck_face("", deck, (), only=[len(earlier)])
