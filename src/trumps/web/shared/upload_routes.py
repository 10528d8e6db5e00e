"""Opening a deck's file."""

import asyncio

import msgspec
from msgspec import Struct

from trumps.core.errors import DeckError
from trumps.core.messages import Message
from trumps.decks.drafts.folder import Source
from trumps.decks.importing.corrections import Corrections
from trumps.decks.importing.limits import MAX_DECK_BYTES, check_names
from trumps.web.shared.answers import Answer, json
from trumps.web.shared.deck_routes import face_of
from trumps.web.shared.deck_view import DeckFace
from trumps.web.shared.handlers import Request, Router, body
from trumps.web.shared.host import Caller
from trumps.web.shared.import_preview import notes_of, preview_of, read_source

router = Router(prefix="/api/decks")


class Uploaded(Struct):
    deck: DeckFace
    notes: list[Message]


@router.post("")
async def upload(
    request: Request, visitor: Caller, filename: str, corrections: str = "{}"
) -> Answer:
    source = await received(request, visitor, filename, corrections)

    def keep() -> Answer:
        imported = read_source(source)
        deck = imported.deck
        check_names([deck.name, *(card.name for card in deck.cards)])
        name = visitor.site.deck_lookup.add(deck, source, visitor.is_owner)
        return json(Uploaded(face_of(visitor, name, cover=True), notes_of(imported)), 201)

    return await visitor.in_a_thread(keep)


@router.post("/preview")
async def preview(
    request: Request, visitor: Caller, filename: str, corrections: str = "{}"
) -> Answer:
    """How a file would be read. Nothing is kept."""
    source = await received(request, visitor, filename, corrections)

    def answer() -> Answer:
        own = visitor.site.deck_lookup.library.outlines() if visitor.is_owner else {}
        return json(preview_of(source, {key: each.deck for key, each in own.items() if each.deck}))

    return await visitor.in_a_thread(answer)


@router.post("/archive")
async def archive(request: Request, visitor: Caller, filename: str) -> Answer:
    """The spreadsheet in a zip archive, and whether pictures come with it. Nothing is kept."""
    from trumps.decks.pictures.picture_files import MAX_ARCHIVE_BYTES, survey

    file = await received(request, visitor, filename, "{}", MAX_ARCHIVE_BYTES)
    return json((await asyncio.to_thread(survey, filename, file.data))._asdict())


def bad_corrections(error: Exception) -> DeckError:
    return DeckError.coded(
        "import.bad-corrections", "The corrections cannot be read: {detail}", detail=str(error)
    )


async def received(
    request: Request, visitor: Caller, filename: str, corrections: str, limit: int = MAX_DECK_BYTES
) -> Source:
    await asyncio.to_thread(visitor.must_be_able_to_add_decks)
    visitor.count_request()
    try:
        told = msgspec.json.decode(corrections, type=Corrections)
    except (msgspec.DecodeError, RecursionError) as error:
        raise bad_corrections(error) from None
    return Source(filename, await body(request, visitor.upload_limit(limit)), told)
