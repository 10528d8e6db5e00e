"""What a server adds for players: links to another device, and its owner's list."""

import asyncio
import secrets
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from trumps.core.messages import Message
from trumps.progress.players import called
from trumps.store.interface import Player, digest_of
from trumps.tables.errors import LINK_USED, NotAllowedError
from trumps.tables.own_tables import ago
from trumps.tables.seats import HANDOVER_SECONDS
from trumps.web.players.player_routes import Remembered
from trumps.web.shared.links import in_space, links_to
from trumps.web.shared.replies import json, json_body
from trumps.web.shared.visitor import Anyone, Owner

router = APIRouter(prefix="/api/players")


class Claim(Struct, frozen=True):
    token: str


class Known(Struct, frozen=True):
    player: Player
    games: int
    ago: Message | None
    """When the last of them ended."""


@router.get("/everyone")
def everyone(visitor: Owner) -> Response:
    now, found = visitor.site.storage.now(), visitor.site.players.everyone()
    return json([Known(who, games, ago(now - at) if at else None) for who, games, at in found])


@router.post("/{player}/here")
async def bring_here(visitor: Owner, player: str) -> Response:
    who = await asyncio.to_thread(visitor.player_to_manage, player)
    await visitor.seating.learn(who.id)
    return json(Remembered(who.id, await asyncio.to_thread(visitor.players)))


@router.post("/claims")
async def claim(request: Request, visitor: Anyone) -> Response:
    link = digest_of((await json_body(request, Claim)).token.encode())

    def take() -> str:
        visitor.roster.must_have_room(False)
        if player := visitor.site.players.claim(link):
            return player
        raise NotAllowedError(LINK_USED)

    await visitor.seating.learn(player := await asyncio.to_thread(take))
    return json(Remembered(player, await asyncio.to_thread(visitor.players)))


@router.post("/{player}/link")
def link(request: Request, visitor: Anyone, player: str) -> Response:
    """It replaces any earlier link."""
    who, token = visitor.player_to_manage(player), secrets.token_urlsafe(16)
    visitor.count_request()
    until = visitor.site.registry.storage.clock.now() + HANDOVER_SECONDS
    visitor.site.players.change(who.id, link=digest_of(token.encode()), link_until=until)
    path = "players#" + urlencode({"player": token, "name": called(who.name, who.avatar)})
    return json(
        links_to(request, visitor, in_space(visitor.site.space, path))
        | {"path": path, "minutes": HANDOVER_SECONDS // 60}
    )
