"""Taking a person out of tables, or making two into one: the game in play, and those before it."""

import asyncio
from collections.abc import Callable, Collection, Mapping
from functools import partial, reduce
from itertools import count
from typing import Protocol

import msgspec
from msgspec.structs import replace

from trumps.store.interface import Player
from trumps.tables import clocks
from trumps.tables.entries import Dealt, decode_entry
from trumps.tables.errors import DamagedTableError, NoSuchTableError
from trumps.tables.live import LiveTable
from trumps.tables.registry import TableRegistry
from trumps.tables.room import Room, Seat
from trumps.tables.table import Next, Table, rearranged

NOBODY = "?"
_NOBODYS_FACE = "ghost"


class Erasable(Protocol):
    def tables_of_player(self, player: str) -> set[str]: ...

    def rewrite_deals(self, code: str, deals: Mapping[int, bytes | None]) -> None:
        """By the game's number. For None, the whole game goes."""

    def erase_tables(self, codes: Collection[str]) -> None: ...


class PlayerEraser:
    """Each step may be taken again, so one that was cut short is finished by repeating it."""

    def __init__(self, tables: TableRegistry, store: Erasable) -> None:
        self.store = store
        self._tables = tables

    async def erase_player(self, player: Player) -> None:
        for code in await asyncio.to_thread(self.store.tables_of_player, player.id):
            if live := await self._open(code):
                room = live.table.room
                seats = (*room.seats, *room.queue, *(each.seat for each in room.gone))
                names = {player.name, *(seat.name for seat in seats if seat.player == player.id)}
                others = {seat.name for seat in seats} - names
                hide = partial(_without_player_dealt, player, names, others)
                # The history goes first too, while the seats still tell what it calls them.
                await self._rewrite(code, hide)
                await live.change(partial(without_player, player.id))
                live.retell()
                await self._rewrite(code, hide)

    async def merge_player(self, player: str, into: str) -> None:
        for code in await asyncio.to_thread(self.store.tables_of_player, player):
            if live := await self._open(code):
                await live.change(partial(_merged, player, into))
                await self._rewrite(code, partial(_merged_dealt, player, into))

    async def _open(self, code: str) -> LiveTable | None:
        """Nothing can be picked out of a damaged table, so all of that is erased."""
        try:
            live = await self._tables.find(code)
            await live.catch_up()
        except (DamagedTableError, NoSuchTableError):
            await asyncio.to_thread(self.store.erase_tables, [code])
            return None
        return live

    async def _rewrite(self, code: str, change: Callable[[Dealt], Dealt | None]) -> None:
        def rewrite() -> None:
            changed: dict[int, bytes | None] = {}
            for number, data in self._tables.saves.storage.tables.deals(code).items():
                try:
                    deal = decode_entry(data)
                except ValueError:
                    changed[number] = None
                    continue
                if isinstance(deal, Dealt) and (new := change(deal)) is not deal:
                    changed[number] = msgspec.json.encode(new) if new else None
            self.store.rewrite_deals(code, changed)

        await asyncio.to_thread(rewrite)


def without_player(player: str, table: Table) -> Next | None:
    before = table.room
    theirs = [number for number, seat in enumerate(before.seats) if seat.player == player]
    room = replace(
        before,
        gone=tuple(each for each in before.gone if each.seat.player != player),
        queue=tuple(each for each in before.queue if each.player != player),
    )
    room = reduce(Room.with_bot_in, theirs, room) if table.position else room.without(theirs)
    # Whoever else holds that device stays, and so does a host who had no seat.
    left = {before.seats[number].device for number in theirs} - {s.device for s in room.seats}
    heirs = (seat.device for seat in room.seats if seat.device)
    room = replace(
        room,
        host=next(heirs, "") if room.host in left else room.host,
        away_host="" if room.away_host in left else room.away_host,
        ready=tuple(each for each in room.ready if each not in left),
    )
    if room == before:
        return None
    return clocks.restarted(table, room, theirs) if table.position else rearranged(table, room=room)


def _merged(player: str, into: str, table: Table) -> Next | None:
    """If both have played here, one seat stays, with the games that both have won."""
    room, both = table.room, (player, into)
    everyone = [*room.people(), *(gone.seat for gone in room.gone if gone.why != "moved")]
    if all(seat.player != player for seat in (*room.seats, *everyone)):
        return None
    wins = sum(seat.wins for seat in everyone if seat.player in both)
    here = {seat.player for seat in room.people()}
    is_spare = into not in here and (player in here or all(s.player != into for s in everyone))
    change = without_player(into if is_spare else player, table) or rearranged(table)

    def as_one(seat: Seat) -> Seat:
        return replace(seat, player=into, wins=wins) if seat.player in both else seat

    room = change.table.room
    room = replace(
        room,
        seats=tuple(map(as_one, room.seats)),
        queue=tuple(map(as_one, room.queue)),
        gone=tuple(replace(gone, seat=as_one(gone.seat)) for gone in room.gone),
    )
    return replace(change, table=change.table.with_saved(room=room))


def _merged_dealt(player: str, into: str, deal: Dealt) -> Dealt:
    players = [into if each == player else each for each in deal.players]
    return replace(deal, players=players) if player in deal.players else deal


def _without_player_dealt(
    player: Player, names: Collection[str], others: Collection[str], deal: Dealt
) -> Dealt:
    if deal.players:
        return unnamed([n for n, each in enumerate(deal.players) if each == player.id], deal)
    # Older deals know a player only by their name or, if they have changed it, by their face.
    theirs = [number for number, name in enumerate(deal.names) if name in names]
    faces = (n for n, avatar in enumerate(deal.avatars) if avatar == player.avatar)
    return unnamed(theirs or [n for n in faces if deal.names[n] not in others], deal)


def unnamed(numbers: Collection[int], deal: Dealt) -> Dealt:
    names, avatars, players = list(deal.names), list(deal.avatars), list(deal.players)
    for number in (each for each in numbers if each < len(names)):
        names[number] = ""
        names[number] = next(NOBODY * n for n in count(1) if NOBODY * n not in names)
        avatars[number : number + 1] = [_NOBODYS_FACE] if avatars else []
        players[number : number + 1] = [""] if players else []
    return replace(deal, names=names, avatars=avatars, players=players) if numbers else deal
