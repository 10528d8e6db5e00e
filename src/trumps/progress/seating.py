"""Players at tables: one name at all of them, and seats that follow a player to another device."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from trumps.core.errors import SetupError
from trumps.core.language import reader
from trumps.progress.players import Roster, called, current, unique_name
from trumps.store.interface import DAY, Player
from trumps.tables import commands as c
from trumps.tables import seats
from trumps.tables.connection import Connection
from trumps.tables.errors import DamagedTableError, NoSuchTableError
from trumps.tables.live import LiveTable
from trumps.tables.person_names import plain_name
from trumps.tables.registry import TableRegistry
from trumps.tables.room import Room, Seat, check_avatar, free_face, not_you
from trumps.tables.table import Next, Table, rearranged

_MOST_TABLES = 500


class Seating:
    """For one device. A table that nobody has used today catches up when it is next opened."""

    def __init__(self, roster: Roster, tables: TableRegistry) -> None:
        self._roster = roster
        self._tables = tables
        self._run = tables.saves.storage.runner.run

    async def arrive(self, live: LiveTable, connection: Connection) -> None:
        """Before the screen is shown anything."""
        if connection.device and not live.table.room.run_by:
            holder = current(await self._introduce(connection))
            connection.holder = holder.id if holder else ""
        await self._catch_up(live)

    async def seat(
        self,
        live: LiveTable,
        connection: Connection,
        command: c.AboutAPerson,
        change: Callable[[c.Change], Awaitable[bool]],
    ) -> None:
        if isinstance(command, c.Claim):
            await self._claim(live, connection, command, change)
        elif isinstance(command, c.Join | c.Rename) and command.player:
            player = await self._run(partial(self._roster.player, command.player))
            await self._introduce(connection)
            if len(connection.seats) == isinstance(command, c.Rename):  # Its only seat.
                await self.hand_to(connection, player.id)
            await change(replace(command, name=player.name, avatar=player.avatar))
        elif isinstance(command, c.Rename):
            before = live.table.room.seat(command.seat)
            await change(command)
            seat = live.table.room.seat(command.seat)
            # A face that was only borrowed does not become theirs.
            avatar = seat.avatar if seat.nameless or seat.avatar != before.avatar else ""
            await self.rename(seat.player, "" if seat.nameless else seat.name, avatar)
        else:
            await change(command)
        await self._catch_up(live)
        live.refresh(connection)

    async def hand_to(self, connection: Connection, player: str) -> None:
        if player in connection.known:
            await self._run(lambda: self._roster.store.pick(self._roster.device, player))
        connection.holder = player

    async def rename(self, player: str, name: str, avatar: str) -> None:
        """An empty avatar leaves the face as it is."""
        if avatar:
            check_avatar(avatar)
        for who in (await self._run(partial(self._roster.store.find, [player]))).values():
            await self._settle(who, plain_name(name), avatar or who.avatar)

    async def learn(self, player: str) -> None:
        """The device now knows this player, and their seats come to it."""
        await self._run(partial(self._roster.learn, player))
        for live in await self._tables_of(player):
            await self.bring(player, live)

    async def must_be_apart(self, player: str, other: str) -> None:
        """Merging two who are in one game would give a hand to a bot."""
        for live in await self._tables_of(player):
            seated = {seat.player for seat in live.table.room.seats if seat.device}
            if live.table.saved.is_playing and {player, other} <= seated:
                raise SetupError.coded(
                    "player.in-one-game",
                    "Those two are playing against each other. Finish or end that game first.",
                )

    async def show_merged(self, player: Player) -> None:
        await self._settle(player, player.name, player.avatar)
        for live in await self._tables_of(player.id):
            for connection in list(live.connections):
                await self._introduce(connection)
                live.refresh(connection)

    async def bring(self, player: str, live: LiveTable) -> None:
        def here(table: Table) -> Next | None:
            room = seats.brought(table.room, player, self._roster.device)
            return None if room in (None, table.room) else rearranged(table, room=room)

        for connection in [each for each in live.connections if each.device == self._roster.device]:
            await self._introduce(connection)
        await live.change(here)

    async def _claim(
        self,
        live: LiveTable,
        connection: Connection,
        command: c.Claim,
        change: Callable[[c.Change], Awaitable[bool]],
    ) -> None:
        if live.table.saved.commands.get(self._roster.device) == command.id != "":
            return
        room = live.table.room
        number, offer = seats.offered_seat(room, command.token, live.saves.storage.now())
        player = room.seats[number].player
        if player and not offer.lends:
            await self._run(partial(self._roster.learn, player))
            await self._introduce(connection)
        if not connection.seats:
            connection.holder = player
        await change(command)
        if player and not offer.lends:
            await self.learn(player)

    async def _introduce(self, connection: Connection) -> list[Player]:
        players = await self._run(partial(self._roster.store.of_device, connection.device or ""))
        connection.known = {player.id for player in players}
        return players

    async def _catch_up(self, live: LiveTable) -> None:
        if seated := {seat.player for seat in live.table.room.people() if seat.player}:
            for who in (await self._run(partial(self._roster.store.find, seated))).values():
                room = live.table.room
                if not all(_shows(room, s, who) for s in room.people() if s.player == who.id):
                    await self._settle(who, who.name, who.avatar)

    async def _settle(self, who: Player, name: str, avatar: str) -> None:
        """The name gains a mark, everywhere, if someone on their device or table has it."""
        tables, beside = await self._tables_of(who.id), await self._run(self._roster.players)
        others = [s for t in tables for s in t.table.room.people() if s.player != who.id]
        taken = [seat.name for seat in others]
        if any(each.id == who.id for each in beside):
            taken += [called(each.name, each.avatar) for each in beside if each.id != who.id]
        if not name:  # Their face is all that they are known by.
            avatar = free_face(avatar, [seat.avatar for seat in others])
        name = unique_name(not_you(name, avatar, reader.get()), avatar, taken)
        if (name, avatar) != (who.name, who.avatar):
            await self._run(lambda: self._roster.store.change(who.id, name=name, avatar=avatar))
        for live in tables:
            await live.change(partial(_showing, replace(who, name=name, avatar=avatar)))

    async def _tables_of(self, player: str) -> list[LiveTable]:
        storage = self._tables.saves.storage
        stored = await self._run(partial(storage.tables.of_member, player, _MOST_TABLES))
        tables = []
        for code, (_, changed_at) in stored.items():
            if code in self._tables.live or storage.now() - changed_at < DAY:
                with suppress(DamagedTableError, NoSuchTableError):
                    tables.append(await self._tables.find(code))
                    await tables[-1].catch_up()
        return tables


def _shows(room: Room, seat: Seat, player: Player) -> bool:
    """Someone with a name borrows a face while another person at the table has theirs."""
    if not player.name:
        return seat.nameless and seat.avatar == player.avatar and not seat.name[-1].isdigit()
    has_face = any(each.avatar == player.avatar for each in room.people())
    return seat.name == player.name and not seat.nameless and has_face


def _showing(player: Player, table: Table) -> Next | None:
    room = table.room
    for seat in (each for each in room.people() if each.player == player.id):
        if not _shows(room, seat, player):
            room = seats.renamed(room, seat, player.name, player.avatar, reader.get())
    return None if room == table.room else rearranged(table, room=room)
