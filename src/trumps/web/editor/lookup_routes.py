"""Looking a draft's cards up. These routes say what was found; the page makes the edit."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct

from trumps.core.language import reader
from trumps.decks.importing.limits import MAX_FILE_BYTES
from trumps.web.editor.picture_routes import added
from trumps.web.shared.job_queue import in_a_thread
from trumps.web.shared.replies import json, json_body
from trumps.web.shared.visitor import Owner

router = APIRouter(prefix="/api/drafts/{name}/look-up")

Contact = Annotated[str, Meta(max_length=200)]


class Enquiry(Struct):
    contact: Contact
    terms: dict[str, str]
    """By card."""
    doubted: frozenset[str]
    figures: bool


class WantedPicture(Struct):
    contact: Contact
    address: str


@router.post("")
async def look_up(request: Request, owner: Owner, name: str) -> Response:
    from trumps.decks.lookup.client import Client
    from trumps.decks.lookup.columns import held_by
    from trumps.decks.lookup.findings import find

    asked = await json_body(request, Enquiry, MAX_FILE_BYTES)
    library = owner.site.deck_lookup.library

    def answer() -> Response:
        held = held_by(library.open(name).read()[1]) if asked.figures else None
        return json(find(Client(reader.get(), asked.contact), asked.terms, held, asked.doubted))

    return await in_a_thread(request, answer)


@router.post("/picture")
async def picture(request: Request, owner: Owner, name: str) -> Response:
    from trumps.decks.lookup.client import Client

    asked = await json_body(request, WantedPicture)

    def answer() -> Response:
        folder = owner.site.deck_lookup.library.open(name)
        file = Client(reader.get(), asked.contact).file(asked.address)
        data = file.read()  # In this thread, which hears when the page stops waiting.
        return added(folder, [file._replace(read=lambda: data)])

    return await in_a_thread(request, answer)
