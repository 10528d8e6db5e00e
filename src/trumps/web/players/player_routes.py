"""The players that a device remembers: adding, picking, saving, merging and erasing them."""

import asyncio

from msgspec import Struct

from trumps.core.errors import SetupError
from trumps.progress.player_files import MOST_MEGABYTES, bring_player, player_file
from trumps.store.interface import Player
from trumps.web.shared.answers import Answer, download, json
from trumps.web.shared.handlers import Request, Router, body, json_body
from trumps.web.shared.host import Caller
from trumps.web.shared.templates import has_server

router = Router(prefix="/api/players")


class Introduction(Struct, frozen=True, forbid_unknown_fields=True):
    name: str = ""
    avatar: str = ""
    pick: bool = True
    """Whether they become the device's current player."""
    is_new: bool = False
    """They have said that they are none of its players."""


class Merge(Struct, frozen=True):
    into: str


class Remembered(Struct, frozen=True):
    id: str
    """Of the player whom the request was about."""
    players: list[Player]
    is_guess: bool = False
    """Nothing has changed: that is only who the newcomer may be."""


@router.get("")
def remembered(visitor: Caller) -> Answer:
    return json(visitor.players())


@router.post("")
async def introduce(request: Request, visitor: Caller) -> Answer:
    said = await json_body(request, Introduction)
    roster, who = visitor.roster, (said.name, said.avatar)
    if not said.is_new and (same := await asyncio.to_thread(roster.likely, *who, pick=said.pick)):
        return await remembering(visitor, same.id, is_guess=True)
    return await remembering(visitor, await asyncio.to_thread(roster.add, *who, pick=said.pick))


@router.post("/files")
async def bring(request: Request, visitor: Caller) -> Answer:
    visitor.count_request()
    data = await body(request, MOST_MEGABYTES * 1_000_000)
    await asyncio.to_thread(visitor.must_have_room_for_games, len(data))
    player, *doubles = await asyncio.to_thread(bring_player, visitor.roster, data)
    for double in doubles if visitor.is_owner or not has_server.get() else ():
        await _merge(visitor, double, player)
    return await remembering(visitor, player)


@router.get("/{player}/file")
def save(visitor: Caller, player: str) -> Answer:
    return download(player_file(visitor.roster, player), "player.json", "application/json")


@router.put("/{player}")
async def change(request: Request, visitor: Caller, player: str) -> Answer:
    said = await json_body(request, Introduction)
    await asyncio.to_thread(visitor.roster.player, player)
    await visitor.seating.rename(player, said.name, said.avatar)
    return await remembering(visitor, player)


@router.post("/{player}/pick")
async def pick(visitor: Caller, player: str) -> Answer:
    await asyncio.to_thread(lambda: visitor.roster.learn(visitor.roster.player(player).id))
    return await remembering(visitor, player)


@router.post("/{player}/merge")
async def merge(request: Request, visitor: Caller, player: str) -> Answer:
    visitor.must_be_owner()
    into = (await json_body(request, Merge)).into
    return await remembering(visitor, await _merge(visitor, player, into))


@router.delete("/{player}")
async def erase(visitor: Caller, player: str, only_here: bool = False) -> Answer:
    """With `only_here`, a player whom another device remembers stays on that one."""
    find = visitor.roster.player if only_here else visitor.player_to_manage
    who = await asyncio.to_thread(find, player)
    if who.elsewhere and only_here:
        await asyncio.to_thread(visitor.site.players.forget, visitor.device, player)
    elif only_here:
        raise SetupError.coded("player.only-here", "No other device remembers that player.")
    else:
        await visitor.site.eraser.erase_player(who)
    return await remembering(visitor, player)


async def _merge(visitor: Caller, *both: str) -> str:
    one, into = [await asyncio.to_thread(visitor.player_to_manage, each) for each in both]
    if one.id != into.id:
        await visitor.seating.must_be_apart(one.id, into.id)
        await visitor.site.eraser.merge_player(one.id, into.id)
        await visitor.seating.show_merged(into)
    return into.id


async def remembering(visitor: Caller, player: str, *, is_guess: bool = False) -> Answer:
    return json(Remembered(player, await asyncio.to_thread(visitor.players), is_guess))
