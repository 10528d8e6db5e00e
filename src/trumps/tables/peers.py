"""Keeps a registry in step with the other servers on its PostgreSQL database."""

import asyncio
import secrets
import threading
from collections import defaultdict
from contextlib import suppress

import msgspec

from trumps.store import servers
from trumps.store.database import StoreError
from trumps.tables import reactions
from trumps.tables.errors import DamagedTableError, NoSuchTableError
from trumps.tables.live import LiveTable
from trumps.tables.registry import TableRegistry
from trumps.tables.threads import PLAY

BEAT_SECONDS = 1.0
LIFE_SECONDS = 5.0
"""A server that is silent for this long has died, and its players count as away."""

Present = dict[str, list[str]]
"""Devices, by table code."""


async def sync_with_peers(registry: TableRegistry) -> None:
    """Runs until cancelled."""
    loop, stop = asyncio.get_running_loop(), threading.Event()
    async with asyncio.TaskGroup() as tasks:

        def changed(code: str, sequence: int | None) -> None:
            live = registry.live.get(code)
            if live and not stop.is_set():
                tasks.create_task(_catch_up(live, sequence))

        def reconnected() -> None:
            for code in registry.live:
                changed(code, None)

        listener = threading.Thread(
            target=servers.listen,
            args=(
                registry.storage.database,
                stop,
                lambda code, sequence: loop.call_soon_threadsafe(changed, code, sequence),
                lambda: loop.call_soon_threadsafe(reconnected),
                lambda news: loop.call_soon_threadsafe(reactions.hear, registry.live, news),
            ),
            daemon=True,
        )

        async def poll() -> None:
            """LISTEN hears nothing through PgBouncer's transaction mode."""
            while True:
                await asyncio.sleep(BEAT_SECONDS)
                database, codes = registry.storage.database, list(registry.live)
                with suppress(StoreError):
                    latest = await PLAY.run(servers.sequences, database, codes) if codes else {}
                    for code, sequence in latest.items():
                        changed(code, sequence)

        tasks.create_task(poll())
        listener.start()
        try:
            await _share_presence(registry)
        finally:
            stop.set()
            await asyncio.to_thread(listener.join, 2)


async def _catch_up(live: LiveTable, sequence: int | None) -> None:
    with suppress(NoSuchTableError, DamagedTableError):
        await live.catch_up(sequence)


async def _share_presence(registry: TableRegistry) -> None:
    server = secrets.token_hex(8)
    while True:
        here = {
            code: [each.presence for each in live.connections if each.presence]
            for code, live in registry.live.items()
        }
        with suppress(StoreError):
            reports = await PLAY.run(
                servers.exchange_presence,
                registry.storage.database,
                server,
                msgspec.json.encode(here),
                LIFE_SECONDS,
            )
            elsewhere: Present = defaultdict(list)
            for report in reports:
                for code, devices in msgspec.json.decode(report, type=Present).items():
                    elsewhere[code] += devices
            for code, live in registry.live.items():
                live.hear_of(frozenset(elsewhere[code]))
        await asyncio.sleep(BEAT_SECONDS)
