"""A space's limits, so that none can starve another."""

import asyncio
import math
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from trumps.core.messages import coded, msg
from trumps.core.quota import Counted, Quota
from trumps.store.database import Database
from trumps.store.spaces import size_of
from trumps.tables.errors import LimitError
from trumps.tables.limits import Limits

_JOBS_AT_ONCE = 2
"""In the shared queues. Its other jobs wait outside, where they hold up no other space."""
_MEASURED_SECONDS = 10
_ROOM_TO_PLAY = 1.1
"""Photos that fill a space do not stop the lesson that they were taken for."""


class SpaceQuota(Quota):
    is_limited = True

    def __init__(self, database: Database, limits: Limits) -> None:
        self._database = database
        self._limits = limits
        self._used, self._measured_at = 0, -math.inf
        self._jobs, self._turns = 0, asyncio.Semaphore(_JOBS_AT_ONCE)

    def must_fit(self, size: int, *, is_play: bool = False) -> None:
        if size <= 0:
            return
        room = self._limits.space_megabytes * 1_000_000 * (_ROOM_TO_PLAY if is_play else 1) - size
        if self._used > room or time.monotonic() > self._measured_at + _MEASURED_SECONDS:
            self._used, self._measured_at = size_of(self._database), time.monotonic()
        self.refuse(self._used > room)
        self._used += size

    def refuse(self, is_too_large: bool) -> None:
        if is_too_large:
            most = self._limits.space_megabytes
            raise LimitError.coded(
                "limit.space-bytes",
                "A space holds {most} MB at most.",
                most=most,
                hint=msg("Its keeper can erase decks or classes to make room."),
            )

    def must_allow(self, kind: Counted, count: int) -> None:
        if count > (most := getattr(self._limits, f"space_{kind}")):
            refusals = {
                "decks": coded(
                    "limit.space-decks", "Decks in one space: {most} at most.", most=most
                ),
                "classes": coded(
                    "limit.space-classes", "Classes in one space: {most} at most.", most=most
                ),
                "tables": coded(
                    "limit.space-tables", "Tables in one space: {most} at most.", most=most
                ),
                "screens": coded(
                    "limit.space-screens", "Screens in one space: {most} at most.", most=most
                ),
            }
            raise LimitError(refusals[kind])

    @asynccontextmanager
    async def job(self) -> AsyncIterator[None]:
        if self._jobs >= self._limits.space_jobs:
            raise LimitError.coded(
                "limit.space-jobs",
                "This space has too many jobs waiting.",
                hint=msg("Wait a minute and try again."),
            )
        self._jobs += 1
        try:
            async with self._turns:
                yield
        finally:
            self._jobs -= 1
