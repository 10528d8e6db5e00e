"""The latest printouts, kept so that a preview's pages and its download are one document."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from trumps.core.deck import Deck
from trumps.printing.choices import Choices

if TYPE_CHECKING:
    from trumps.printing.printout import Printout

_KEPT = 4


class Job:
    def __init__(self, deck: Deck, choices: Choices, printout: "Printout") -> None:
        self.deck, self.choices, self.printout = deck, choices, printout
        self._pictures: dict[int, bytes] = {}

    async def picture(self, page: int) -> bytes:
        from trumps.printing.preview import page_picture

        if page not in self._pictures:
            self._pictures[page] = await asyncio.to_thread(page_picture, self.printout.pdf, page)
        return self._pictures[page]


class PrintRoom:
    """One job is typeset at a time, and the rest wait without taking a thread from the tables."""

    def __init__(self) -> None:
        self._jobs: deque[Job] = deque(maxlen=_KEPT)
        self._press = asyncio.Lock()

    async def job(self, deck: Deck, choices: Choices, charge: Callable[[], None]) -> Job:
        """`charge` is called only if there is work to do, and may refuse it."""
        from trumps.printing.printout import make_printout

        if job := self._kept(deck, choices):
            return job
        charge()
        async with self._press:
            if not (job := self._kept(deck, choices)):
                job = Job(deck, choices, await asyncio.to_thread(make_printout, deck, choices))
                self._jobs.append(job)
            return job

    def _kept(self, deck: Deck, choices: Choices) -> Job | None:
        return next((j for j in self._jobs if j.choices == choices and j.deck == deck), None)
