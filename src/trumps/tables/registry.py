"""All of a server's tables: making them, bringing them into memory, and letting them go."""

import asyncio
import re
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from msgspec.structs import replace

from trumps.core.language import Language
from trumps.core.messages import coded
from trumps.store.database import StoreError
from trumps.tables.autopilot import Autopilot
from trumps.tables.connection import Connection
from trumps.tables.errors import LimitError, NoSuchTableError
from trumps.tables.limits import Limits
from trumps.tables.live import RECENT_EVENTS, LiveTable
from trumps.tables.room import Room
from trumps.tables.storage import Storage
from trumps.tables.table import Saved, Table, dealt, rearranged
from trumps.tables.threads import PLAY

# No vowels, so that a code spells nothing, and no two characters that look alike.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ346789"
CODE_LENGTH = 5
DAY = 86_400


def tidy_code(typed: str) -> str:
    return re.sub(r"[\s-]", "", typed).upper()


class TableRegistry:
    def __init__(self, storage: Storage, limits: Limits) -> None:
        self.storage = storage
        self.limits = limits
        self.live: dict[str, LiveTable] = {}
        self._autopilots: dict[str, asyncio.Task[None]] = {}
        self._sockets = 0

    async def create(self, room: Room, *, start: bool) -> str:
        """The new table's code."""
        storage = self.storage
        if await PLAY.run(storage.tables.count) >= self.limits.tables:
            raise LimitError(
                coded(
                    "limit.tables",
                    "This server holds its limit of {most} tables.",
                    most=self.limits.tables,
                )
            )
        decks = await PLAY.run(lambda: tuple(map(storage.decks.deck, room.decks)))
        blank = Table(Saved(code="", room=room), decks)
        first = await PLAY.run(dealt, blank, room) if start else rearranged(blank)
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            table = replace(first.table, saved=replace(first.table.saved, code=code))
            if await storage.save(replace(first, table=table), None):
                return code

    async def find(self, code: str) -> LiveTable:
        if code not in self.live:
            if len(code) != CODE_LENGTH or not set(code) <= set(CODE_LETTERS):
                raise NoSuchTableError
            table = await self.storage.load(code)
            recent = await self.storage.events(table, after=table.saved.sequence - RECENT_EVENTS)
            if code not in self.live:
                live = self.live[code] = LiveTable(table, recent, self.storage)
                autopilot = Autopilot(live, self.limits.host_away_seconds)
                self._autopilots[code] = asyncio.create_task(autopilot.run())
        self.live[code].used_at = time.monotonic()
        return self.live[code]

    @asynccontextmanager
    async def connected(
        self, live: LiveTable, device: str | None, language: Language
    ) -> AsyncIterator[Connection]:
        limits, members = self.limits, live.table.room.devices()
        await live.catch_up()
        # Onlookers must never be able to crowd out a player, so each player is counted apart.
        kind = device if device in members else None
        alike = sum((w.device if w.device in members else None) == kind for w in live.connections)
        if alike >= limits.sockets_per_table:
            raise LimitError(
                coded(
                    "limit.table-screens",
                    "This table has its limit of {most} screens.",
                    most=limits.sockets_per_table,
                )
            )
        if self._sockets >= limits.sockets:
            raise LimitError(
                coded(
                    "limit.screens",
                    "This server has its limit of {most} screens.",
                    most=limits.sockets,
                )
            )
        connection = Connection(device, limits.unsent_messages, language)
        self._sockets += 1
        try:
            live.add(connection)
            yield connection
        finally:
            self._sockets -= 1
            live.remove(connection)

    async def clean_up(self) -> None:
        """Runs until cancelled."""
        purged_at = 0.0
        while True:
            if time.time() - purged_at > 3600:
                with suppress(StoreError):
                    await asyncio.to_thread(self._purge)
                    purged_at = time.time()
            await asyncio.sleep(self.limits.idle_seconds / 2)
            idle_since = time.monotonic() - self.limits.idle_seconds
            for code, live in list(self.live.items()):
                if not live.connections and live.used_at < idle_since:
                    del self.live[code]
                    self._autopilots.pop(code).cancel()

    async def close(self) -> None:
        for autopilot in self._autopilots.values():
            autopilot.cancel()
        await self.storage.committer.close()

    def _purge(self) -> None:
        self.storage.tables.purge(time.time() - self.limits.keep_days * DAY)
        self.storage.blobs.purge(time.time() - DAY)
