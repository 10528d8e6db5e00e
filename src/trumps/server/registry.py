"""A server's tables, within its limits on tables and screens."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from trumps.core.quota import quota
from trumps.progress.credits import credits_for
from trumps.server.storage import SqlStorage
from trumps.server.threads import PLAY, THINKING
from trumps.tables.codes import TABLE_CODE
from trumps.tables.connection import Connection
from trumps.tables.errors import LimitError
from trumps.tables.limits import OWNER, guest
from trumps.tables.live import LiveTable
from trumps.tables.registry import TableRegistry
from trumps.tables.room import Room
from trumps.tables.storage import Saves


class ServerTables(TableRegistry):
    _sockets = 0
    """In all spaces."""

    def __init__(self, storage: SqlStorage) -> None:
        super().__init__(Saves(storage, credits_for), THINKING, storage.limits)
        self.storage = storage
        self._sockets_of: Counter[str] = Counter()

    async def create(self, room: Room, *, start: bool, payer: str = OWNER) -> str:
        storage = self.storage
        if quota.get().is_limited:
            quota.get().must_allow("tables", await PLAY.run(storage.tables.count) + 1)
        elif payer != OWNER and await PLAY.run(storage.tables.count) >= self.limits.tables:
            raise LimitError.coded(
                "limit.tables",
                "This server holds its limit of {most} tables.",
                most=self.limits.tables,
            )
        await PLAY.run(storage.shares.must_have_room, payer, "tables")
        return await super().create(room, start=start, payer=payer)

    async def _new_code(self) -> str:
        return await PLAY.run(self.storage.new_code, TABLE_CODE)

    @asynccontextmanager
    async def connected(self, live: LiveTable, connection: Connection) -> AsyncIterator[None]:
        device, payer = connection.device, connection.payer
        limits, members = self.limits, live.table.room.devices()
        await live.catch_up()
        # Onlookers must never be able to crowd out a player, so each player is counted apart.
        kind = device if device in members else None
        alike = sum((w.device if w.device in members else None) == kind for w in live.connections)
        if alike >= limits.sockets_per_table:
            raise LimitError.coded(
                "limit.table-screens",
                "This table has its limit of {most} screens.",
                most=limits.sockets_per_table,
            )
        if guest(payer) and self._sockets_of[payer] >= limits.address_sockets:
            raise LimitError.coded(
                "limit.address-screens",
                "Your network has its limit of {most} screens on this server.",
                most=limits.address_sockets,
            )
        if payer != OWNER and self._sockets >= limits.sockets:
            raise LimitError.coded(
                "limit.screens", "This server has its limit of {most} screens.", most=limits.sockets
            )
        quota.get().must_allow("screens", self._sockets_of.total() + 1)
        ServerTables._sockets += 1
        self._sockets_of[payer] += 1
        try:
            live.add(connection)
            yield
        finally:
            ServerTables._sockets -= 1
            self._sockets_of[payer] -= 1
            if not self._sockets_of[payer]:
                del self._sockets_of[payer]
            live.remove(connection)
