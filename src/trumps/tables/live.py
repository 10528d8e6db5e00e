"""A table that is in memory, with its clock and its screens."""

import time
from collections import deque
from collections.abc import Callable, Sequence

from trumps.core.rules import Event
from trumps.tables.broadcast import Broadcast
from trumps.tables.connection import Connection
from trumps.tables.document import LiveDocument
from trumps.tables.limits import OWNER
from trumps.tables.messages import SPEAKER
from trumps.tables.storage import Saves
from trumps.tables.table import Next, Table

RECENT_EVENTS = 40


class LiveTable(LiveDocument):
    def __init__(self, table: Table, recent: Sequence[Event], saves: Saves) -> None:
        super().__init__()
        self.table = table
        self.saves = saves
        self.connections: list[Connection] = []
        self.present: frozenset[str] = frozenset()
        """The devices that are connected, to this server or another."""
        self.left_at = time.monotonic()
        """When a device last went, or the table came into memory."""
        self.skipping = False
        self.on_events: Callable[[Sequence[Event]], None] = lambda events: None
        self.watcher: Callable[[], None] | None = None
        """Called when anything changes, for the class that runs the table."""
        self._elsewhere: frozenset[str] = frozenset()
        self._recent = deque(recent, RECENT_EVENTS)
        self._clock = table.saved.clock
        self._running_since: float | None = None

    @property
    def sequence(self) -> int:
        return self.table.saved.sequence

    @property
    def is_needed(self) -> bool:
        return bool(self.connections or self.watcher)

    @property
    def is_running(self) -> bool:
        return self._running_since is not None

    def clock(self) -> float:
        running = 0 if self._running_since is None else time.monotonic() - self._running_since
        return round(self._clock + running, 2)

    def add(self, connection: Connection) -> None:
        self.connections.append(connection)
        self.count_heads()
        # Whoever arrives before the first move still gets to see the deal.
        recent = list(self._recent)
        self._show([connection], () if self.table.saved.moves else recent, recent)

    def remove(self, connection: Connection) -> None:
        self.connections.remove(connection)
        self.used_at = time.monotonic()
        self.count_heads()

    def hear_of(self, elsewhere: frozenset[str]) -> None:
        if elsewhere != self._elsewhere:
            self._elsewhere = elsewhere
            self.count_heads()

    def refresh(self, connection: Connection) -> None:
        self._show([connection], ())

    def retell(self) -> None:
        """Screens replace their list of what has happened, which may name someone who is erased."""
        self._show(self.connections, (), list(self._recent))

    def broadcast(self, message: object) -> None:
        for connection in self.connections:
            connection.send(message)

    async def change(self, make: Callable[[Table], Next | None], payer: str = "") -> bool:
        """Whether there was anything to do. `make` runs again if another server moves first."""

        async def save(result: Next) -> bool:
            if not await self.saves.save(result, self.table.room, payer or self._patron()):
                return False
            if result.silent:
                self.table = result.table
            else:
                self._publish(result.table, result.events)
            return True

        return await self._commit(lambda: make(self.table.with_saved(clock=self.clock())), save)

    def _patron(self) -> str:
        """Who pays for what the table does by itself: its host, or whoever else keeps it going."""
        if not self.connections:
            return OWNER
        host = self.table.room.host
        return min(self.connections, key=lambda w: (w.device != host, not w.seats)).payer

    async def _reload(self) -> None:
        known = self.sequence
        table = await self.saves.load(self.table.saved.code, self.table)
        if table.saved.sequence != known:
            self._publish(table, await self.saves.events(table, after=known))

    def _publish(self, table: Table, events: Sequence[Event]) -> None:
        if table.saved.game_number != self.table.saved.game_number:
            self._recent.clear()
        rearranged = self.skipping or table.room is not self.table.room
        # It stops with the game, or when someone takes a free seat.
        self.skipping = self.skipping and table.only_bots_left()
        self.table = table
        self._clock, self._running_since = table.saved.clock, None
        self._wind_clock()
        self._recent.extend(events)
        self.on_events(events)
        self._show(self.connections, events)
        if rearranged or table.moves_by_itself():
            self.stirred.set()
        if self.watcher:
            self.watcher()

    def _show(
        self,
        connections: Sequence[Connection],
        events: Sequence[Event],
        earlier: Sequence[Event] = (),
    ) -> None:
        table = self.table
        broadcast = table.position and Broadcast(table, events, self.clock(), self.skipping)
        for connection in connections:
            held = connection.seats
            connection.show_room(table, self.present)
            # A screen that gains or loses a seat starts its board again, and needs the story too.
            told = earlier if events or held == connection.seats else list(self._recent)
            if broadcast:
                connection.show_game(table, broadcast, told)

    def count_heads(self) -> None:
        present = self._elsewhere | {w.presence for w in self.connections if w.presence}
        if self.present - present - {SPEAKER}:
            self.left_at = time.monotonic()
        self.present = present
        self._wind_clock()
        for connection in self.connections:
            connection.show_room(self.table, self.present)
        self.stirred.set()
        if self.watcher:
            self.watcher()

    def _wind_clock(self) -> None:
        """The game waits for its players: a TV alone keeps it going only if they are all bots."""
        room = self.table.room
        people = [seat.device for seat in room.seats if seat.device]
        attended = not self.present.isdisjoint(people) if people else bool(self.connections)
        running = attended and self.table.saved.is_playing and not room.paused
        if running != self.is_running:
            self._clock = self.clock()
            self._running_since = time.monotonic() if running else None
