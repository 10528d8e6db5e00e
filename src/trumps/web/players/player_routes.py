"""The players that a device remembers: adding, picking, changing, saving and erasing them."""

import asyncio

from msgspec import Struct

from trumps.core.errors import SetupError
from trumps.progress.player_files import MOST_MEGABYTES, bring_player, player_file
from trumps.store.interface import Player
from trumps.web.shared.answers import Answer, download, json
from trumps.web.shared.handlers import Request, Router, body, json_body
from trumps.web.shared.host import Caller

router = Router(prefix="/api/players")


class Introduction(Struct, frozen=True, forbid_unknown_fields=True):
    name: str = ""
    avatar: str = ""
    pick: bool = True
    """Whether they become the device's current player."""
    is_new: bool = False
    """They have said that they are none of its players."""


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

    def add() -> Answer:
        roster = visitor.roster
        if not said.is_new and (same := roster.likely(said.name, said.avatar, pick=said.pick)):
            return json(Remembered(same.id, roster.players(), is_guess=True))
        return remembering(visitor, roster.add(said.name, said.avatar, pick=said.pick))

    return await asyncio.to_thread(add)


@router.post("/files")
async def bring(request: Request, visitor: Caller) -> Answer:
    visitor.count_request()
    data = await body(request, MOST_MEGABYTES * 1_000_000)

    def take_in() -> Answer:
        visitor.must_have_room_for_games(len(data))
        return remembering(visitor, bring_player(visitor.roster, data))

    return await asyncio.to_thread(take_in)


@router.get("/{player}/file")
def save(visitor: Caller, player: str) -> Answer:
    return download(player_file(visitor.roster, player), "player.json", "application/json")


@router.put("/{player}")
async def change(request: Request, visitor: Caller, player: str) -> Answer:
    said = await json_body(request, Introduction)
    await asyncio.to_thread(visitor.roster.player, player)
    await visitor.seating.rename(player, said.name, said.avatar)
    return await asyncio.to_thread(remembering, visitor, player)


@router.post("/{player}/pick")
def pick(visitor: Caller, player: str) -> Answer:
    visitor.site.players.pick(visitor.device, visitor.roster.player(player).id)
    return remembering(visitor, player)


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
    return await asyncio.to_thread(remembering, visitor, player)


def remembering(visitor: Caller, player: str) -> Answer:
    return json(Remembered(player, visitor.players()))
