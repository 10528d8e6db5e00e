"""Listing, starting, exporting, deleting and bringing back the owner's decks."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from mimetypes import guess_type
from typing import Literal

from fastapi import APIRouter, FastAPI, Request, Response
from msgspec import Struct
from msgspec.structs import replace

from trumps.core.errors import DeckError
from trumps.core.messages import Message, msg
from trumps.decks.builtin import builtin_names
from trumps.decks.exporting import export_deck
from trumps.decks.files import DiskError, on_disk
from trumps.decks.translating import in_language
from trumps.web.deck_lookup import DeckLookup
from trumps.web.languages import reader
from trumps.web.replies import download, json, json_body
from trumps.web.visitor import Owner

MOST_DELETED = 30


@asynccontextmanager
async def _tidied(app: FastAPI) -> AsyncIterator[None]:
    # A library that cannot be changed can still be played from.
    with suppress(DiskError):
        await asyncio.to_thread(app.state.site.deck_lookup.library.tidy)
    yield


router = APIRouter(prefix="/api/library", lifespan=_tidied)


class NewDeck(Struct, forbid_unknown_fields=True):
    copy: str | None = None


class Listed(Struct):
    key: str
    name: str
    size: int = 0
    problem: Message | None = None
    has_source: bool = False


class Listing(Struct):
    decks: list[Listed]
    deleted: list[Listed]


@router.get("")
def listing(owner: Owner) -> Response:
    deck_lookup = owner.site.deck_lookup
    deleted = [
        replace(_listed(DeckLookup(held, deck_lookup.frozen), held.names()[0]), key=ticket)
        for ticket, held in list(deck_lookup.library.deleted().items())[:MOST_DELETED]
    ]
    decks = [_listed(deck_lookup, name) for name in deck_lookup.library.names()]
    return json(Listing(decks, deleted))


@router.post("")
async def start(request: Request, owner: Owner) -> Response:
    wanted, deck_lookup = await json_body(request, NewDeck), owner.site.deck_lookup

    def add() -> str:
        language = reader.get()
        if wanted.copy is None:
            return deck_lookup.library.add_empty(msg("My deck").to(language), language.usual_mark)
        deck = deck_lookup.deck(wanted.copy, as_owner=True)
        if wanted.copy in builtin_names():
            # Once it is changed, its other languages would be half true.
            deck = replace(in_language(deck, language), translations={})
        name = msg("{deck} (copy)", deck=deck.name).to(language)
        return deck_lookup.library.add(replace(deck, name=name))

    return json({"key": await asyncio.to_thread(add)}, 201)


@router.delete("/{name}")
def delete(owner: Owner, name: str) -> Response:
    return json({"ticket": owner.site.deck_lookup.library.delete(name)})


@router.post("/deleted/{ticket}")
def restore(owner: Owner, ticket: str) -> Response:
    return json({"key": owner.site.deck_lookup.library.restore(ticket)})


@router.get("/{name}/export/{kind}")
def export(owner: Owner, name: str, kind: Literal["json", "csv", "xlsx"]) -> Response:
    deck, filename = owner.site.deck_lookup.deck(name, as_owner=True), f"{name}.{kind}"
    media_type = guess_type(filename)[0] or "application/octet-stream"
    return download(export_deck(deck, filename), filename, media_type)


def _listed(deck_lookup: DeckLookup, name: str) -> Listed:
    try:
        with on_disk("read-deck", name):
            folder = deck_lookup.library.folder_of(name)
            has_source = folder.has_source()
            if folder.file.exists():
                read = folder.read()[1]
                return Listed(name, read.name, len(read.places()), read.problem(), has_source)
        deck = deck_lookup.deck(name, as_owner=True)
        return Listed(name, deck.name, len(deck.cards), None, has_source)
    except DeckError as error:
        return Listed(name, name, problem=error.message)
