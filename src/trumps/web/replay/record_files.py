"""Records that were sent as files. They are kept in the database, so any server can replay one."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from trumps.core.errors import RecordError
from trumps.records.reader import read_record
from trumps.records.record import Record
from trumps.tables.deck_lookup import is_digest
from trumps.web.replay.frames import TOO_LONG, Replay
from trumps.web.shared.host import HostStorage

_MOST_OBJECTS = 300_000
"""More than the longest game and its decks have. Counting them saves parsing millions of moves."""


class _Kept(Struct):
    record: Record
    """Without its decks."""
    decks: tuple[str, ...]
    """Digests."""


def replay_of(storage: HostStorage, key: str) -> Replay:
    """Waits for the disk."""
    stored = storage.blobs.get([key]) if is_digest(key) else {}
    try:
        kept = msgspec.json.decode(stored[key], type=_Kept)
    except (KeyError, ValueError):
        raise RecordError.coded(
            "record.gone", "That record is no longer here. Open its file again."
        ) from None
    decks = tuple(map(storage.decks.deck, kept.decks))
    return Replay(replace(kept.record, decks=decks), kept.decks)


def keep(storage: HostStorage, data: bytes, filename: str) -> str:
    if data.count(b"{") > _MOST_OBJECTS:
        raise RecordError(TOO_LONG)
    record = read_record(data, filename)
    Replay(record, ()).check()
    decks = tuple(map(storage.decks.freeze, record.all_decks))
    kept = _Kept(replace(record, deck=None, decks=()), decks)
    return storage.blobs.put(msgspec.json.encode(kept))
