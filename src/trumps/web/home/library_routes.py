"""Listing, starting, exporting, deleting, bringing back and erasing the owner's decks."""

import asyncio
from mimetypes import guess_type
from typing import Literal

from fastapi import APIRouter, Request, Response
from msgspec import Struct
from msgspec.structs import replace

from trumps.core.language import reader
from trumps.core.messages import Message, msg
from trumps.decks.builtin import builtin_meant
from trumps.decks.export import export_deck
from trumps.decks.importing.limits import MAX_FILE_BYTES, check_names
from trumps.decks.name_list import listed_names
from trumps.decks.outlines import Outline
from trumps.decks.translation import in_language
from trumps.web.shared.replies import download, json, json_body
from trumps.web.shared.visitor import Owner

router = APIRouter(prefix="/api/library")


class NewDeck(Struct, forbid_unknown_fields=True):
    copy: str | None = None
    names: str | None = None
    """One to a line."""
    title: str = ""


class Listed(Struct):
    key: str
    name: str
    size: int = 0
    problem: Message | None = None
    has_source: bool = False
    days_left: int = 0
    """Until a deleted one is erased."""


class Listing(Struct):
    decks: list[Listed]
    deleted: list[Listed]


@router.get("")
def listing(owner: Owner) -> Response:
    library, days_left = owner.site.deck_lookup.library, owner.site.eraser.days_left
    deleted = [
        replace(_listed(ticket, held.outline(held.names()[0])), days_left=days_left(ticket))
        for ticket, held in library.deleted().items()
    ]
    decks = [_listed(*each) for each in library.outlines().items()]
    return json(Listing(decks, deleted))


@router.post("")
async def start(request: Request, owner: Owner) -> Response:
    wanted, deck_lookup = await json_body(request, NewDeck, MAX_FILE_BYTES), owner.site.deck_lookup

    def add() -> str:
        language = reader.get()
        if wanted.copy is None:
            names = () if wanted.names is None else listed_names(wanted.names)
            check_names([title := wanted.title.strip() or msg("My deck").to(language)])
            return deck_lookup.library.add_empty(title, language.usual_mark, names)
        deck = deck_lookup.deck(wanted.copy, as_owner=True)
        if builtin_meant(wanted.copy, deck_lookup.library):
            # Once it is changed, its other languages would be half true.
            deck = replace(in_language(deck, language), translations={})
        name = msg("{deck} (copy)", deck=deck.name).to(language)
        return deck_lookup.library.add_made_from(wanted.copy, replace(deck, name=name))

    return json({"key": await asyncio.to_thread(add)}, 201)


@router.delete("/{name}")
def delete(owner: Owner, name: str) -> Response:
    return json({"ticket": owner.site.deck_lookup.library.delete(name)})


@router.post("/deleted/{ticket}")
def restore(owner: Owner, ticket: str) -> Response:
    return json({"key": owner.site.deck_lookup.library.restore(ticket)})


@router.delete("/deleted/{ticket}")
async def erase(owner: Owner, ticket: str) -> Response:
    await owner.site.eraser.erase_deck(ticket)
    return json({})


@router.get("/{name}/export/{kind}")
def export(owner: Owner, name: str, kind: Literal["json", "csv", "xlsx"]) -> Response:
    deck, filename = owner.site.deck_lookup.deck(name, as_owner=True), f"{name}.{kind}"
    media_type = guess_type(filename)[0] or "application/octet-stream"
    data, library = export_deck(deck, filename), owner.site.deck_lookup.library
    if name in library and (folder := library.folder_of(name)).file.exists():
        folder.note_export(kind)
    return download(data, filename, media_type)


def _listed(key: str, outline: Outline) -> Listed:
    return Listed(key, outline.name, outline.size, outline.message, outline.has_source)
