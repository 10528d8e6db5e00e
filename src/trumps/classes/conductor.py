"""All that a class does by itself: it keeps its tables in step, and counts their points.

Every step is worked out from what is saved and may be taken twice, so it does not matter which of
several servers takes it, or that one was killed halfway. It sleeps until the class or one of its
tables changes, or a deadline falls.
"""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from trumps.classes import group_tables, roll
from trumps.classes.classroom import Classroom, Group
from trumps.classes.errors import NoSuchClassError
from trumps.classes.live import TEACHER, GroupProgress, LiveClass
from trumps.store.interface import StoreError
from trumps.tables.errors import DamagedTableError, NoSuchTableError
from trumps.tables.live import LiveTable
from trumps.tables.registry import TableRegistry

log = logging.getLogger(__name__)

GATHER_SECONDS = 1
"""Moves at its tables are counted together, this long after the first."""
RETRY_SECONDS = 0.5
REST_SECONDS = 0.05
AWAY_SECONDS = 10
"""Long enough to reload a page."""
RESULT_SECONDS = 8
"""Before a table that has finished early is dealt again."""
SHORTEST_GAME_SECONDS = 20
LAST_TRICK_SECONDS = 15


class Conductor:
    def __init__(self, live: LiveClass, tables: TableRegistry) -> None:
        self._live = live
        self._tables = tables
        self._since: dict[tuple[str, object], float] = {}
        self._watched: set[LiveTable] = set()
        self._alarm: asyncio.Handle | None = None
        self._alarm_at = 0.0

    async def run(self) -> None:
        """Until the class is erased."""
        live = self._live
        try:
            while not live.is_erased:
                live.stirred.clear()
                self._cancel_alarm()
                try:
                    await self._step()
                except Exception as error:
                    if not isinstance(error, StoreError | NoSuchClassError):
                        log.exception("Class %s could not go on by itself", live.classroom.code)
                    self._wake_in(RETRY_SECONDS)
                await asyncio.sleep(REST_SECONDS)
                await live.stirred.wait()
        finally:
            self._cancel_alarm()
            self._stop_watching()

    async def _step(self) -> None:
        live, now = self._live, self._live.now()
        await live.catch_up(live.sequence)
        await live.end_lapsed_lesson()
        devices = set(live.screens.values())
        if self._is_due(roll.next_beat(live.classroom, devices) - now):
            await live.change(lambda classroom: roll.seen(classroom, devices, now))
        self._stop_watching()
        groups, number = live.classroom.groups, len(live.classroom.rounds)
        steps = await asyncio.gather(*(self._steer(group.table) for group in groups))
        progress = {group.table: step for group, step in zip(groups, steps, strict=True)}
        if groups and all(step.is_done for step in steps):
            await live.change(lambda c: c.with_round(over=True) if len(c.rounds) == number else c)
            self._since.clear()
        if progress != live.progress:
            live.progress = progress
            live.wake_screens([TEACHER])

    async def _steer(self, code: str) -> GroupProgress:
        try:
            table = await self._tables.find(code)
        except (NoSuchTableError, DamagedTableError):
            return GroupProgress(is_done=True)
        live = self._live
        table.watcher = partial(self._wake_in, GATHER_SECONDS)
        self._watched.add(table)
        group = next((each for each in live.classroom.groups if each.table == code), None)
        if not group or table.table.position is None:
            return GroupProgress(is_done=True)
        await self._seat(table, group)
        score = partial(self._change, group, lambda each: group_tables.scored(table.table, each))
        await score()
        left = live.classroom.time_left(live.now())
        if not live.classroom.paused_at and self._is_due(left):
            await table.change(group_tables.time_called)
            is_deserted = all(seat.is_automatic for seat in table.table.room.seats)
            is_late = is_deserted or self._is_due(left + LAST_TRICK_SECONDS)
            while is_late and table.table.saved.is_playing:
                await table.change(group_tables.hurried)
        saved, won = table.table.saved, group_tables.points_at(table.table, group)
        game = saved.game_number
        if saved.is_playing:
            return GroupProgress(False, game, saved.moves, won)
        await score()
        has_rested = self._has_waited(code, game, RESULT_SECONDS)
        if has_rested and left > SHORTEST_GAME_SECONDS and not live.classroom.paused_at:
            await table.change(partial(group_tables.dealt_again, game, left))
        return GroupProgress(is_done=left <= 0)

    async def _seat(self, table: LiveTable, group: Group) -> None:
        live, code = self._live, group.table
        pupils = [pupil for pupil in live.classroom.pupils if pupil.id in group.pupils]
        room = table.table.room
        replaced = {seat.device for seat in room.seats if seat.stand_in}
        away = set()
        for device in {pupil.device for pupil in pupils}:
            if device in table.present:
                self._since.pop((code, device), None)
            elif not device or device in replaced or self._has_waited(code, device, AWAY_SECONDS):
                away.add(device)
        await table.change(lambda each: group_tables.in_step(live.classroom, group, away, each))
        saved = table.table.saved
        for seat in saved.unseen if table.is_running else ():
            if not saved.room.seats[seat].stand_in:  # `in_step` will find them idle then.
                self._wake_in(saved.asked[seat].clock + group_tables.TURN_SECONDS - table.clock())
        come = {p.id: 0 for p in pupils if p.device in table.present and p.id not in group.points}
        if come:
            await self._change(group, lambda each: replace(each, points=come | each.points))

    async def _change(self, group: Group, change: Callable[[Group], Group]) -> None:
        def changed(classroom: Classroom) -> Classroom:
            if not classroom.running:
                return classroom
            groups = (change(g) if g.table == group.table else g for g in classroom.groups)
            return classroom.with_round(groups=tuple(groups))

        if changed(self._live.classroom) != self._live.classroom:
            await self._live.change(changed)

    def _has_waited(self, table: str, for_what: object, seconds: float) -> bool:
        """Since this was first asked."""
        now = time.monotonic()
        return self._is_due(self._since.setdefault((table, for_what), now) + seconds - now)

    def _is_due(self, seconds_left: float) -> bool:
        """If it is not, there will be another step when it is."""
        if 0 < seconds_left < math.inf:
            self._wake_in(seconds_left)
        return seconds_left <= 0

    def _wake_in(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        if not self._alarm or loop.time() + seconds < self._alarm_at:
            self._cancel_alarm()
            # uvloop's handle for a very short wait does not know its time.
            self._alarm_at = loop.time() + seconds
            self._alarm = loop.call_later(seconds, self._live.stirred.set)

    def _cancel_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None

    def _stop_watching(self) -> None:
        while self._watched:
            self._watched.pop().watcher = None
