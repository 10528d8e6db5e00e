"""Compiling in the background what a new user would otherwise wait for."""

import asyncio
import os
from asyncio.subprocess import DEVNULL
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from trumps.catalog import find_game
from trumps.core.children import command_for
from trumps.core.errors import TrumpsError
from trumps.decks.loading import load_deck
from trumps.lab import warming
from trumps.lab.job_server import Timing
from trumps.web.lab_process import LabProcess

_FIRST_PAGE_SECONDS = 1


@asynccontextmanager
async def warming_up(timing: LabProcess) -> AsyncIterator[None]:
    wanted = os.environ.get("TRUMPS_PRECOMPILE") != "no"
    tasks = [asyncio.create_task(_warm(timing))] if wanted else []
    yield
    for task in tasks:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


async def _warm(timing: LabProcess) -> None:
    await asyncio.sleep(_FIRST_PAGE_SECONDS)
    # Whoever really needs the code is told of any fault.
    with suppress(TrumpsError, OSError):
        deck = await asyncio.to_thread(load_deck, find_game("trumps").decks[0])
        # In the process that gives estimates, so that an early one waits only for what is left.
        await timing.result(Timing(deck=deck, players=2, rules={}))
        timing.stop_if_idle()
        process = await asyncio.create_subprocess_exec(
            *command_for(warming.__name__), stderr=DEVNULL, start_new_session=True
        )
        try:
            await process.wait()
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
