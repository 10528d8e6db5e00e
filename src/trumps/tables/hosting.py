"""What a table does as people come and go: it finds a host, seats its queue, deals a rematch."""

import time
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from trumps.core.errors import SetupError
from trumps.tables.live import PATIENCE, Job, LiveTable
from trumps.tables.messages import Notice
from trumps.tables.next_game import next_game
from trumps.tables.room import Seat
from trumps.tables.seating import admitted
from trumps.tables.table import Next, Table, rearranged

RELOAD_SECONDS = 3.0
"""A rematch waits this long for someone who has just gone, in case they are only reloading."""


class Hosting:
    def __init__(self, live: LiveTable, host_away_seconds: float) -> None:
        self._live = live
        self._host_away_seconds = host_away_seconds
        self._host_left_at: float | None = None
        self._all_ready_at: float | None = None

    def jobs(self) -> Iterator[Job]:
        if self._live.table.room.run_by:
            return
        yield from self._host_jobs()
        yield from self._rematch_jobs()
        live = self._live
        if live.table.position is None and live.table.room.has_space:
            for person in live.table.room.queue:
                if person.device in live.present:
                    yield 0, partial(live.change, partial(_takes_a_seat, person))

    def _host_jobs(self) -> Iterator[Job]:
        live = self._live
        room = live.table.room
        if room.away_host in live.present:
            yield 0, partial(live.change, partial(_host_returns, room.away_host))
        here = () if room.host in live.present else [d for d in room.devices() if d in live.present]
        if not here:
            self._host_left_at = None
            return
        self._host_left_at = self._host_left_at or time.monotonic()
        wait = self._host_left_at + self._host_away_seconds - time.monotonic() if room.host else 0
        yield wait, partial(live.change, partial(_host_is_replaced, room.host, here[0]))

    def _rematch_jobs(self) -> Iterator[Job]:
        live, now = self._live, time.monotonic()
        saved, room = live.table.saved, live.table.room
        undecided = {seat.device for seat in room.seats if seat.device} - set(room.ready)
        if live.present.isdisjoint(room.ready) or undecided & live.present:
            self._all_ready_at = None
            return
        self._all_ready_at = self._all_ready_at or now
        waits = [live.left_at + RELOAD_SECONDS - now if undecided else 0]
        if any(
            w.paced and w.device not in room.ready and w.seen < saved.ended
            for w in live.connections
        ):
            waits.append(self._all_ready_at + PATIENCE - now)
        yield max(waits), self._rematch

    async def _rematch(self) -> None:
        live = self._live
        try:
            await live.change(lambda t: next_game(t, live.present) if t.room.ready else None)
        except SetupError as error:
            live.broadcast(Notice(error.message))
            await live.change(lambda table: rearranged(table, room=replace(table.room, ready=())))


def _takes_a_seat(person: Seat, table: Table) -> Next | None:
    room = table.room
    if table.position or person not in room.queue or not room.has_space:
        return None
    return rearranged(table, room=admitted(room, person))


def _host_is_replaced(old: str, new: str, table: Table) -> Next | None:
    room = table.room
    if room.host != old:
        return None
    return rearranged(table, room=replace(room, host=new, away_host=room.away_host or old))


def _host_returns(host: str, table: Table) -> Next | None:
    if table.room.away_host != host:
        return None
    return rearranged(table, room=replace(table.room, host=host, away_host=""))
