"""The server's end of `lab/job_server.py`."""

import asyncio
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from trumps.core.children import command_for
from trumps.core.errors import TrumpsError
from trumps.core.messages import coded, msg
from trumps.lab import job_server
from trumps.lab.job_server import LabJob, Report
from trumps.tables.errors import LimitError
from trumps.web.languages import reader

_IDLE_SECONDS = 300
_MOST_WAITING = 20
_LONGEST_REPORT = 2**28


class LabProcess:
    """It starts when needed, runs one job at a time, and gives its memory back when idle."""

    def __init__(self) -> None:
        self._process: Process | None = None
        self._turn = asyncio.Lock()
        self._waiting = 0
        self._idle: asyncio.TimerHandle | None = None

    async def result(self, job: LabJob) -> Any:
        async with aclosing(self.reports(job)) as reports:
            last = [report async for report in reports][-1]
        if last.error is not None:
            raise TrumpsError(last.error)
        return last.result

    async def reports(self, job: LabJob) -> AsyncGenerator[Report]:
        """A result is in the reader's language. Whoever stops listening stops the job."""
        if self._waiting >= _MOST_WAITING:
            raise LimitError(
                coded("lab.busy", "Too many decks are being tried out."),
                hint=msg("Wait a minute and try again."),
            )
        self._waiting += 1
        try:
            async with self._turn:
                report = Report()
                try:
                    process = await self._ready()
                    await _hand_over(process, job)
                    while not report.is_last:
                        yield (report := await _next_report(process, job))
                finally:
                    loop = asyncio.get_running_loop()
                    self._idle = loop.call_later(_IDLE_SECONDS, self.stop)
                    if not report.is_last:
                        self.stop()
        finally:
            self._waiting -= 1

    def stop(self) -> None:
        if self._process:
            with suppress(ProcessLookupError):
                self._process.kill()
        self._process = None

    def stop_if_idle(self) -> None:
        if not self._waiting:
            self.stop()

    async def close(self) -> None:
        process = self._process
        self.stop()
        if process:
            await process.wait()

    async def _ready(self) -> Process:
        if self._idle:
            self._idle.cancel()
        if not self._process or self._process.returncode is not None:
            self._process = await asyncio.create_subprocess_exec(
                *command_for(job_server.__name__),
                stdin=PIPE,
                stdout=PIPE,
                limit=_LONGEST_REPORT,
                start_new_session=True,
            )
        return self._process


async def _hand_over(process: Process, job: LabJob) -> None:
    assert process.stdin
    light = replace(job, deck=replace(job.deck, pictures={}, look=None))
    process.stdin.write(msgspec.json.encode(light) + b"\n")
    with suppress(ConnectionError):
        await process.stdin.drain()


async def _next_report(process: Process, job: LabJob) -> Report:
    assert process.stdout
    line = await process.stdout.readline()
    if not line.endswith(b"\n"):
        raise TrumpsError(
            coded("lab.stopped", "The simulator stopped. The computer may be short of memory.")
        )
    report = job_server.read_report(line)
    if report.result is not None:
        report.result = job.for_reader(report.result, reader.get())
    return report
