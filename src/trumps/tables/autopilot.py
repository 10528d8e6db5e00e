"""All that a table does by itself: bots' moves, deadlines, the turn timer, finding a new host."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from trumps.core.rules import TABLE
from trumps.store.database import StoreError
from trumps.tables.bots import TableBots, Thought
from trumps.tables.live import LiveTable
from trumps.tables.messages import Notice
from trumps.tables.table import Asked, Next, Table, moved, rearranged

log = logging.getLogger(__name__)

PATIENCE = 10.0
"""How long bots wait for the slowest of several screens. A lone player sets the pace freely."""
RETRY_SECONDS = 2.0

Job = tuple[float, Callable[[], Awaitable[object]]]
"""The seconds until something is due, and the doing of it."""


class Autopilot:
    def __init__(self, live: LiveTable, host_away_seconds: float) -> None:
        self._live = live
        self._bots = TableBots(live)
        self._thoughts: dict[int, Thought] = {}
        self._released: dict[int, Asked] = {}
        self._host_away_seconds = host_away_seconds
        self._host_left_at: float | None = None

    async def run(self) -> None:
        live = self._live
        while True:
            live.stirred.clear()
            wait, job = min(self._jobs(), key=lambda job: job[0], default=(None, None))
            if job is None or wait is None:
                await live.stirred.wait()
            elif wait > 0:
                with suppress(TimeoutError):
                    await asyncio.wait_for(live.stirred.wait(), wait)
            else:
                await self._attempt(job)

    async def _attempt(self, job: Callable[[], Awaitable[object]]) -> None:
        try:
            await job()
            await asyncio.sleep(0)  # A job that found nothing to do must not starve other tables.
        except StoreError as error:
            self._live.broadcast(Notice(f"{error} Play will go on when it is back."))
            await asyncio.sleep(RETRY_SECONDS)
        except Exception:
            log.exception("Table %s could not move by itself", self._live.table.saved.code)
            await asyncio.sleep(RETRY_SECONDS)

    def _jobs(self) -> Iterator[Job]:
        live = self._live
        saved, room = live.table.saved, live.table.room
        yield from self._host_jobs()
        if not live.is_running:
            return
        now = live.clock()
        for key, due in saved.due.items():
            yield due - now, partial(live.change, partial(_deadline_falls, key))
        for seat, asked in saved.asked.items():
            if live.skipping or room.seats[seat].is_automatic:
                yield from self._bot_jobs(seat, asked, now)
            elif room.turn_seconds:
                time_out = partial(live.change, partial(_turn_runs_out, seat, asked))
                yield asked.clock + room.turn_seconds - now, time_out

    def _bot_jobs(self, seat: int, asked: Asked, now: float) -> Iterator[Job]:
        thought = self._thoughts.get(seat)
        if thought is None or thought.prompt != asked.sequence:
            yield -1, partial(self._think, seat)
            return
        move = partial(self._live.change, partial(_bot_moves, seat, thought))
        if self._live.skipping:
            yield 0, move
            return
        released = self._released.get(seat)
        if released is None or released.sequence != asked.sequence:
            patience = self._patience(asked, now)
            if patience is None:
                return
            if patience > 0:
                yield patience, partial(asyncio.sleep, 0)
                return
            released = self._released[seat] = Asked(asked.sequence, now)
        yield released.clock + thought.pause - now, move

    def _patience(self, asked: Asked, now: float) -> float | None:
        """How much longer to wait for screens to show what led to a prompt. None is no limit."""
        live = self._live
        people = {seat.device for seat in live.table.room.seats if seat.device} & live.present
        screens = [w for w in live.watchers if w.device in people or not people]
        behind = {w.device for w in screens} - {
            w.device for w in screens if w.seen >= asked.sequence
        }
        if screens and not behind:
            return 0
        return None if len(people) < 2 else asked.clock + PATIENCE - now

    async def _think(self, seat: int) -> None:
        if thought := await self._bots.think(seat):
            self._thoughts[seat] = thought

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
        wait = self._host_left_at + self._host_away_seconds - time.monotonic()
        yield wait, partial(live.change, partial(_host_is_replaced, room.host, here[0]))


def _bot_moves(seat: int, thought: Thought, table: Table) -> Next | None:
    asked = table.saved.asked.get(seat)
    still_asked = asked and asked.sequence == thought.prompt and not table.room.paused
    its_seat = still_asked and (table.room.seats[seat].is_automatic or table.only_bots_left())
    return moved(table, seat, thought.move) if its_seat else None


def _deadline_falls(key: str, table: Table) -> Next | None:
    if table.position is None or key not in table.saved.due:
        return None
    deadlines = table.position.rules.deadlines(table.position.state)
    return moved(table, TABLE, next(each.move for each in deadlines if each.key == key))


def _turn_runs_out(seat: int, asked: Asked, table: Table) -> Next | None:
    if table.saved.asked.get(seat) != asked:
        return None
    return rearranged(table, room=table.room.with_seat(seat, stand_in=True))


def _host_is_replaced(old: str, new: str, table: Table) -> Next | None:
    room = table.room
    if room.host != old:
        return None
    return rearranged(table, room=replace(room, host=new, away_host=room.away_host or old))


def _host_returns(host: str, table: Table) -> Next | None:
    if table.room.away_host != host:
        return None
    return rearranged(table, room=replace(table.room, host=host, away_host=""))
