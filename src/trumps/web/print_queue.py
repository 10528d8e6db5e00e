"""The latest printouts, kept so that a preview's pages and its download are one document."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from trumps.core.deck import Deck
from trumps.printing.choices import Choices, Service
from trumps.tables.threads import Threads
from trumps.web.press_process import PressProcess

if TYPE_CHECKING:
    from trumps.printing.typesetting import Document

T = TypeVar("T")

_KEPT = 4
_KEPT_BYTES = 50_000_000
_PAGES_KEPT = 16
_IDLE_SECONDS = 60
_LONG_JOB_SECONDS = 3
"""After a longer job the process holds much memory, and a new one costs little beside it."""

_PRESS = Threads("press", 1)
_PREVIEW = Threads("preview", 1)


class PrintJob:
    def __init__(self, deck: Deck, choices: Choices, printout: "Document") -> None:
        self.deck, self.choices, self.printout = deck, choices, printout
        self._pictures: dict[int, bytes] = {}

    async def picture(self, page: int, charge: Callable[[], None]) -> bytes:
        """`charge` is called only if there is work to do, and may refuse it."""
        if picture := self._pictures.get(page):
            return picture
        charge()
        picture = self._pictures[page] = await _PREVIEW.run(self._draw, page)
        if len(self._pictures) > _PAGES_KEPT:
            del self._pictures[next(iter(self._pictures))]
        return picture

    def _draw(self, page: int) -> bytes:
        from trumps.printing.rendering import page_picture

        return page_picture(self.printout.pdf, page)


class PrintQueue:
    """One job is typeset at a time."""

    def __init__(self) -> None:
        self._jobs: deque[PrintJob] = deque(maxlen=_KEPT)
        self._press = PressProcess()
        self._turn = asyncio.Lock()
        self._idle: asyncio.TimerHandle | None = None

    async def job(self, deck: Deck, choices: Choices, charge: Callable[[], None]) -> PrintJob:
        """`charge` is called only if there is work to do, and may refuse it."""
        if job := self._kept(deck, choices):
            return job
        charge()
        async with self._turn:
            if not (job := self._kept(deck, choices)):
                while sum(len(each.printout.pdf) for each in self._jobs) > _KEPT_BYTES:
                    self._jobs.popleft()
                printout = await self._run(partial(self._press.typeset, deck, choices))
                job = PrintJob(deck, choices, printout)
                self._jobs.append(job)
            return job

    async def pictures(self, deck: Deck, choices: Choices, service: Service, address: str) -> bytes:
        """As a zip, which is not kept."""
        async with self._turn:
            work = partial(self._press.zip_of_pictures, deck, choices, service, address)
            return await self._run(work)

    async def close(self) -> None:
        self._press.stop()
        await _PRESS.run(self._press.stop)  # By its turn, an interrupted job has tidied up.

    async def _run(self, job: Callable[[], T]) -> T:
        def work() -> T:
            start = time.monotonic()
            made = job()
            if time.monotonic() - start > _LONG_JOB_SECONDS:
                self._press.stop()
            return made

        if self._idle:
            self._idle.cancel()
        try:
            return await _PRESS.run(work)
        finally:
            self._idle = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._press.stop)

    def _kept(self, deck: Deck, choices: Choices) -> PrintJob | None:
        return next((j for j in self._jobs if j.choices == choices and j.deck == deck), None)
