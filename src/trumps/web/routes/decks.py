"""Decks, their pictures, and uploads."""

import asyncio
import logging

import msgspec
from fastapi import APIRouter, HTTPException, Request, Response
from msgspec import Struct

from trumps.core.errors import DeckError
from trumps.core.messages import (
    Message,
    coded,
)
from trumps.decks.drafts.folder import Source
from trumps.decks.importing.reading import MAX_FILE_BYTES, Corrections
from trumps.decks.pictures.cleaning import without_metadata
from trumps.web.deck_lookup import is_digest
from trumps.web.faces import DeckFace, cover_cards, deck_face
from trumps.web.previews import notes_of, preview_of, read_source
from trumps.web.replies import FOR_EVER, body, json
from trumps.web.visitor import Anyone, Visitor

router = APIRouter(prefix="/api/decks")
log = logging.getLogger(__name__)

MAX_GUEST_BYTES = 5_000_000

# An SVG opened by itself is a page, so it is allowed to do nothing.
_INERT = {"content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox"}
_SIGNATURES = {
    b"\x89PNG": "image/png",
    b"\xff\xd8": "image/jpeg",
    b"GIF8": "image/gif",
    b"RIFF": "image/webp",
    b"\0\1\0\0": "font/ttf",
    b"true": "font/ttf",
    b"OTTO": "font/otf",
}


class Uploaded(Struct):
    deck: DeckFace
    notes: list[Message]


@router.get("")
def covers(visitor: Anyone) -> Response:
    faces = []
    for name in visitor.site.deck_lookup.names(visitor.is_owner):
        try:
            faces.append(_face(visitor, name, cover=True))
        except DeckError as error:
            log.debug("A deck in the library cannot be played: %s", error)
    return json(faces)


@router.post("")
async def upload(
    request: Request, visitor: Anyone, filename: str, corrections: str = "{}"
) -> Response:
    """The owner's deck joins the library. A guest's is kept only while a table uses it."""
    source = await received(request, visitor, filename, corrections)

    def keep() -> Response:
        deck_lookup, imported = visitor.site.deck_lookup, read_source(source)
        deck = imported.deck
        name = (
            deck_lookup.library.add(deck, source)
            if visitor.is_owner
            else deck_lookup.frozen.freeze(without_metadata(deck))
        )
        return json(Uploaded(_face(visitor, name, cover=True), notes_of(imported)), 201)

    return await asyncio.to_thread(keep)


@router.post("/preview")
async def preview(
    request: Request, visitor: Anyone, filename: str, corrections: str = "{}"
) -> Response:
    """How a file would be read. Nothing is kept."""
    source = await received(request, visitor, filename, corrections)
    return json(await asyncio.to_thread(preview_of, source))


@router.post("/archive")
async def archive(request: Request, visitor: Anyone, filename: str) -> Response:
    """The spreadsheet in a zip archive, and whether pictures come with it. Nothing is kept."""
    from trumps.decks.pictures.gathering import MAX_ARCHIVE_BYTES, survey

    file = await received(request, visitor, filename, "{}", MAX_ARCHIVE_BYTES)
    return json((await asyncio.to_thread(survey, filename, file.data))._asdict())


@router.get("/{name}")
def face(visitor: Anyone, name: str) -> Response:
    return json(_face(visitor, name))


@router.get("/{name}/pictures/{card}")
def picture(visitor: Anyone, name: str, card: int) -> Response:
    data = visitor.site.deck_lookup.picture(name, card, visitor.is_owner)
    if data is None:
        raise HTTPException(404, coded("picture.none-on-card", "That card has no picture."))
    return picture_response(data, lasting=is_digest(name))


def picture_response(data: bytes, *, lasting: bool) -> Response:
    kinds = (kind for start, kind in _SIGNATURES.items() if data.startswith(start))
    headers = _INERT | (FOR_EVER if lasting else {})
    return Response(data, media_type=next(kinds, "image/svg+xml"), headers=headers)


async def received(
    request: Request, visitor: Visitor, filename: str, corrections: str, limit: int = MAX_FILE_BYTES
) -> Source:
    await asyncio.to_thread(visitor.must_be_able_to_add_decks)
    visitor.count_request()
    try:
        told = msgspec.json.decode(corrections, type=Corrections)
    except (msgspec.DecodeError, RecursionError) as error:
        raise DeckError(
            coded(
                "import.bad-corrections",
                "The corrections cannot be read: {detail}",
                detail=str(error),
            )
        ) from None
    return Source(filename, await body(request, upload_limit(visitor, limit)), told)


def upload_limit(visitor: Visitor, usual: int) -> int:
    return usual if visitor.is_owner or visitor.is_at_the_computer else MAX_GUEST_BYTES


def _face(visitor: Visitor, name: str, *, cover: bool = False) -> DeckFace:
    deck_lookup = visitor.site.deck_lookup
    deck = deck_lookup.deck(name, visitor.is_owner)
    only = cover_cards(deck) if cover else None
    return deck_face(name, deck, deck_lookup.picture_names(name, deck), only)
