"""Decks, and the pictures and fonts of their cards and looks."""

from trumps.decks.looks.files import stock_file
from trumps.tables.deck_lookup import is_digest
from trumps.web.shared.answers import Answer, NotFoundError, json
from trumps.web.shared.deck_view import DeckFace, cover_cards, deck_face
from trumps.web.shared.handlers import Router
from trumps.web.shared.host import Caller
from trumps.web.shared.pictures import NO_PICTURE, picture_answer

router = Router(prefix="/api")


@router.get("/decks")
def covers(visitor: Caller) -> Answer:
    lookup = visitor.site.deck_lookup
    decks = lookup.outlines(visitor.is_owner).items()
    return json([deck_face(k, d, lookup.picture_names(k, d), cover_cards(d)) for k, d in decks])


@router.get("/decks/{name}")
def face(visitor: Caller, name: str) -> Answer:
    return json(face_of(visitor, name))


@router.get("/decks/{name}/listed")
def listed(visitor: Caller, name: str) -> Answer:
    key = visitor.site.deck_lookup.listed_as(name, visitor.is_owner)
    return json(face_of(visitor, key, cover=True))


@router.get("/decks/{name}/pictures/{card}")
def picture(visitor: Caller, name: str, card: int) -> Answer:
    data = visitor.site.deck_lookup.picture(name, card, visitor.is_owner)
    if data is None:
        raise NotFoundError(NO_PICTURE)
    return picture_answer(data, lasting=is_digest(name))


def face_of(visitor: Caller, name: str, *, cover: bool = False) -> DeckFace:
    deck_lookup = visitor.site.deck_lookup
    deck = deck_lookup.outline(name, visitor.is_owner)
    only = cover_cards(deck) if cover else None
    return deck_face(name, deck, deck_lookup.picture_names(name, deck), only)


@router.get("/stock/{name}")
def stock(name: str) -> Answer:
    return picture_answer(_found(stock_file(name)), lasting=True)


@router.get("/decks/{name}/look/{number}")
def look_file(visitor: Caller, name: str, number: int) -> Answer:
    data = visitor.site.deck_lookup.look_file(name, number, visitor.is_owner)
    return picture_answer(_found(data), lasting=is_digest(name))


def _found(data: bytes | None) -> bytes:
    if data is None:
        raise NotFoundError.coded("look.missing-file", "The look has no such file.")
    return data
