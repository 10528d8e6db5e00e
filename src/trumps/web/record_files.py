"""Records that were sent as files. They are kept in the database, so any server can replay one."""

import asyncio
import pickle
import sys
from asyncio.subprocess import PIPE
from collections.abc import AsyncIterator
from contextlib import suppress

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from trumps.core.children import command_for, serve_parent
from trumps.core.errors import RecordError, TrumpsError
from trumps.core.messages import coded
from trumps.records.reading import read_record
from trumps.records.record import Record
from trumps.store.database import Database
from trumps.tables.storage import Storage
from trumps.web.deck_lookup import is_digest
from trumps.web.replaying import REPLAYING, TOO_LONG, Replay

LARGE_BYTES = 5_000_000
"""Reading takes several times a file's size in memory, so a child process reads a larger one."""

_MOST_OBJECTS = 300_000
"""More than the longest game and its decks have. Counting them saves parsing millions of moves."""


class _Kept(Struct):
    record: Record
    """Without its decks."""
    decks: tuple[str, ...]
    """Digests."""


async def keep(storage: Storage, chunks: AsyncIterator[bytes], filename: str) -> str:
    """The record's key, which is good for a day."""
    start = bytearray()
    async for chunk in chunks:
        start += chunk
        if len(start) > LARGE_BYTES:
            return await _keep_in_a_child(storage.database, start, chunks, filename)
    return await REPLAYING.run(_keep, storage, bytes(start), filename)


def replay_of(storage: Storage, key: str) -> Replay:
    """Waits for the disk."""
    stored = storage.blobs.get([key]) if is_digest(key) else {}
    try:
        kept = msgspec.json.decode(stored[key], type=_Kept)
    except (KeyError, ValueError):
        raise RecordError(
            coded("record.gone", "That record is no longer here. Open its file again.")
        ) from None
    decks = tuple(map(storage.decks.deck, kept.decks))
    return Replay(replace(kept.record, decks=decks), kept.decks)


def _keep(storage: Storage, data: bytes, filename: str) -> str:
    if data.count(b"{") > _MOST_OBJECTS:
        raise RecordError(TOO_LONG)
    record = read_record(data, filename)
    Replay(record, ()).check()
    decks = tuple(map(storage.decks.freeze, record.all_decks))
    kept = _Kept(replace(record, deck=None, decks=()), decks)
    return storage.blobs.put(msgspec.json.encode(kept))


async def _keep_in_a_child(
    database: Database, start: bytearray, rest: AsyncIterator[bytes], filename: str
) -> str:
    child = await asyncio.create_subprocess_exec(
        *command_for(__name__), stdin=PIPE, stdout=PIPE, start_new_session=True
    )
    assert child.stdin
    try:
        # Not among the arguments, where other users could read the database's password.
        url = database.engine.url.render_as_string(hide_password=False)
        with suppress(ConnectionError):
            child.stdin.write(msgspec.json.encode((url, filename)) + b"\n" + start)
            async for chunk in rest:
                await child.stdin.drain()
                child.stdin.write(chunk)
        child.stdin.close()
        assert child.stdout
        answer = await child.stdout.read()
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()
    if not answer.endswith(b"\n"):
        raise RecordError(
            coded(
                "record.unread",
                "The record could not be read. The computer may be short of memory.",
            )
        )
    key: str | TrumpsError = pickle.loads(answer)
    if isinstance(key, TrumpsError):
        raise key
    return key


def _answer() -> str | TrumpsError:
    url, filename = msgspec.json.decode(sys.stdin.buffer.readline())
    data = sys.stdin.buffer.read()
    try:
        return _keep(Storage(Database(url)), data, filename)
    except TrumpsError as error:
        return error


def _serve() -> None:
    sys.stdout.buffer.write(pickle.dumps(_answer()) + b"\n")
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    serve_parent(_serve)
