"""Reactions reach every screen at a table, on any server, and are never stored."""

import secrets
from collections.abc import Mapping
from contextlib import suppress

import msgspec

from trumps.store import servers
from trumps.store.database import StoreError
from trumps.tables.live import LiveTable
from trumps.tables.messages import Reaction
from trumps.tables.threads import PLAY

_THIS_SERVER = secrets.token_hex(8)


async def share(live: LiveTable, reaction: Reaction) -> None:
    live.broadcast(reaction)
    database = live.storage.database
    if database.is_postgres:
        news = msgspec.json.encode((_THIS_SERVER, live.table.saved.code, reaction))
        with suppress(StoreError):
            await PLAY.run(servers.tell, database, news.decode())


def hear(tables: Mapping[str, LiveTable], news: str) -> None:
    # A later release may know more feelings.
    with suppress(msgspec.DecodeError):
        server, code, reaction = msgspec.json.decode(news, type=tuple[str, str, Reaction])
        if server != _THIS_SERVER and code in tables:
            tables[code].broadcast(reaction)
