"""All that a table does by itself: bots' moves, timers, finding a host and dealing a rematch."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from trumps.core.errors import SetupError
from trumps.store.interface import StoreError
from trumps.tables import clocks
from trumps.tables.bots import TableBots, Thought
from trumps.tables.errors import LimitError, waiting_for_store
from trumps.tables.handlers import carried
from trumps.tables.live import LiveTable
from trumps.tables.messages import Notice
from trumps.tables.next_game import next_game
from trumps.tables.room import Seat
from trumps.tables.seats import admitted
from trumps.tables.storage import Runner
from trumps.tables.table import Asked, Next, Table, moved, rearranged

log = logging.getLogger(__name__)

RETRY_SECONDS = 2.0
RELOAD_SECONDS = 3.0
"""A rematch waits this long for someone who has just gone, in case they are only reloading."""
PATIENCE = 10.0
"""How long a table waits for the slowest of several screens. A lone player sets the pace freely."""

Job = tuple[float, Callable[[], Awaitable[object]]]
"""The seconds until something is due, and the doing of it."""


class Autopilot:
    def __init__(self, live: LiveTable, bots: Runner, host_away_seconds: float) -> None:
        self._live = live
        self._bots = TableBots(live, bots)
        self._host_away_seconds = host_away_seconds
        self._host_left_at: float | None = None
        self._all_ready_at: float | None = None
        self._thoughts: dict[int, Thought] = {}
        self._released: dict[int, Asked] = {}

    async def run(self) -> None:
        live = self._live
        while True:
            live.stirred.clear()
            wait, job = min(self._jobs(), key=lambda job: job[0], default=(None, None))
            if job and wait is not None and wait <= 0:
                await self._attempt(job)
            else:
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait):
                        await live.stirred.wait()

    async def _attempt(self, job: Callable[[], Awaitable[object]]) -> None:
        try:
            await job()
            await asyncio.sleep(0)  # A job that found nothing to do must not starve other tables.
        except StoreError as error:
            self._live.broadcast(Notice(waiting_for_store(error)))
            await asyncio.sleep(RETRY_SECONDS)
        except LimitError as error:
            self._live.broadcast(Notice(error.message))
            await asyncio.sleep(PATIENCE)
        except Exception:
            log.exception("Table %s could not move by itself", self._live.table.saved.code)
            await asyncio.sleep(RETRY_SECONDS)

    def _jobs(self) -> Iterator[Job]:
        live = self._live
        table, now = live.table, live.clock()
        saved, room = table.saved, table.room
        if not room.run_by:
            yield from self._host_jobs()
            yield from self._rematch_jobs()
            yield from self._queue_jobs()
        yield from self._keeping_the_clock(now)
        if not live.is_running:
            return
        if saved.agreed and carried(table):  # Whoever had not agreed has left, or has a stand-in.
            yield -1, partial(live.change, carried)
        running = table.running_deadlines()
        for key, due in running.items():
            yield due - now, partial(live.change, partial(clocks.deadline_falls, key, due))
        for seat, asked in saved.asked.items():
            if seat in saved.unseen:
                is_shown = any(w.shows(seat, asked.sequence) for w in live.connections)
                if is_shown or room.seats[seat].is_automatic:
                    start = partial(clocks.prompt_is_seen, seat, asked.sequence)
                    yield 0, partial(live.change, start)
            elif live.skipping or room.seats[seat].is_automatic:
                # A bot gets no head start in a race to answer.
                if len(running) == len(saved.due):
                    yield from self._bot_jobs(seat, asked, now)
            elif (room.timer or table.time_to_answer()) and self._is_covered(seat):
                stop = partial(clocks.prompt_is_covered, seat, asked.sequence)
                yield -1, partial(live.change, stop)
            elif room.timer:
                yield asked.clock + room.timer - now, partial(self._time_out, seat, asked)

    def _keeping_the_clock(self, now: float) -> Iterator[Job]:
        """So that a restart sets it back little. A table left open saves ever more rarely."""
        live = self._live
        saved, room = live.table.saved, live.table.room
        if not saved.is_playing:
            return
        keep, unsaved = partial(live.change, clocks.clock_is_kept), now - saved.clock
        is_race = room.entry.rules.against_the_clock
        if live.is_running and is_race:
            yield max(1.0, saved.clock / 50) - unsaved, keep
        elif not live.is_running and unsaved > 0 and (is_race or saved.due or room.timer):
            yield 0, keep

    def _is_covered(self, seat: int) -> bool:
        """Or its device is away. Only a shared one stops a time to answer, which is everyone's."""
        live, room = self._live, self._live.table.room
        device = room.seats[seat].device
        if screens := [w for w in live.connections if w.device == device]:
            return all(w.shown != seat for w in screens)
        is_shared = room.seats[seat].covered or len(room.seats_of(device or "")) > 1
        return (is_shared or not live.table.time_to_answer()) and device not in live.present

    async def _time_out(self, seat: int, asked: Asked) -> None:
        thought = await self._bots.think(seat)
        if thought and thought.prompt == asked.sequence:
            await self._live.change(partial(clocks.turn_runs_out, seat, asked, thought.move))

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
        people = self._people()
        screens = [w for w in self._live.connections if w.device in people or not people]
        behind = {w.device for w in screens} - {
            w.device for w in screens if w.seen >= asked.sequence
        }
        if screens and not behind:
            return 0
        return None if len(people) < 2 else asked.clock + PATIENCE - now

    def _people(self) -> set[str]:
        return {
            seat.device for seat in self._live.table.room.seats if seat.device
        } & self._live.present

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
        wait = self._host_left_at + self._host_away_seconds - time.monotonic() if room.host else 0
        yield wait, partial(live.change, partial(_host_is_replaced, room.host, here[0]))

    def _rematch_jobs(self) -> Iterator[Job]:
        live, now = self._live, time.monotonic()
        saved, room = live.table.saved, live.table.room
        undecided = {seat.device for seat in room.seats if seat.device} - set(room.ready)
        is_seen = live.present and all(w.seen >= saved.ended for w in live.connections)
        if is_seen and not room.ready and saved.plays_on:
            self._all_ready_at = self._all_ready_at or now
            yield self._all_ready_at + PATIENCE - now, self._rematch
            return
        if live.present.isdisjoint(room.ready) or undecided & live.present:
            self._all_ready_at = None
            return
        self._all_ready_at = self._all_ready_at or now
        waits = [live.left_at + RELOAD_SECONDS - now if undecided else 0]
        if any(w.device not in room.ready and w.seen < saved.ended for w in live.connections):
            waits.append(self._all_ready_at + PATIENCE - now)
        yield max(waits), self._rematch

    async def _rematch(self) -> None:
        live = self._live
        try:
            await live.change(
                lambda t: next_game(t, live.present) if t.room.ready or t.saved.plays_on else None
            )
        except SetupError as error:
            live.broadcast(Notice(error.message))
            await live.change(lambda table: rearranged(table, room=replace(table.room, ready=())))

    def _queue_jobs(self) -> Iterator[Job]:
        live, room = self._live, self._live.table.room
        if room.queue and live.table.position is None and room.has_space:
            yield 0, partial(live.change, partial(_takes_a_seat, room.queue[0]))


def _bot_moves(seat: int, thought: Thought, table: Table) -> Next | None:
    asked = table.saved.asked.get(seat)
    still_asked = asked and asked.sequence == thought.prompt and not table.room.paused
    its_seat = still_asked and (table.room.seats[seat].is_automatic or table.only_bots_left())
    return moved(table, seat, thought.move) if its_seat else None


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
