"""The server's end of `lab/jobs.py`."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from typing import Any

from msgspec.structs import replace

from trumps.core.language import reader
from trumps.core.messages import msg
from trumps.lab.jobs import LabJob, Report
from trumps.tables.errors import LimitError
from trumps.web.shared.job_queue import JobQueue

_IDLE_SECONDS = 300
_MOST_WAITING = 20


class LabQueue:
    def __init__(self, name: str) -> None:
        self._queue = JobQueue(name, _IDLE_SECONDS)
        self._waiting = 0

    async def result(self, job: LabJob, listener: Callable[[Report], object] = id) -> Any:
        """In the reader's language. The listener is called from another thread."""
        if self._waiting >= _MOST_WAITING:
            raise LimitError.coded(
                "lab.busy",
                "Too many decks are being tried out.",
                hint=msg("Wait a minute and try again."),
            )
        light = replace(job, deck=replace(job.deck, pictures={}, look=None))
        self._waiting += 1
        try:
            result = await self._queue.run(lambda each: each.run(light, job.allowance, listener))
        finally:
            self._waiting -= 1
        return job.for_reader(result, reader.get())

    async def reports(self, job: LabJob) -> AsyncGenerator[Report]:
        """The last has the result. Whoever stops listening stops the job."""
        loop, heard = asyncio.get_running_loop(), asyncio.Queue[Report | None]()
        task = asyncio.create_task(
            self.result(job, lambda report: loop.call_soon_threadsafe(heard.put_nowait, report))
        )
        task.add_done_callback(lambda _: heard.put_nowait(None))
        try:
            while report := await heard.get():
                yield report
            yield Report(result=task.result())
        finally:
            task.cancel()

    def stop_if_idle(self) -> None:
        if not self._waiting:
            self._queue.children.retire()

    async def close(self) -> None:
        await self._queue.close()
