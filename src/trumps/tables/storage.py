"""Tables to and from the store, without blocking the event loop."""

import asyncio

import msgspec

from trumps.core.rules import Event
from trumps.store.blobs import BlobStore
from trumps.store.database import Database
from trumps.store.tables import TableStore, Write
from trumps.tables.committer import Committer
from trumps.tables.decks import FrozenDecks
from trumps.tables.entries import events_in
from trumps.tables.errors import NoSuchTableError
from trumps.tables.room import Room
from trumps.tables.table import Next, Table, decode_saved

_encode = msgspec.json.Encoder().encode


class Storage:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.tables = TableStore(database)
        self.blobs = BlobStore(database)
        self.decks = FrozenDecks(self.blobs)
        self.committer = Committer(self.tables)

    def save(self, change: Next, room_before: Room | None) -> asyncio.Future[bool]:
        saved = change.table.saved
        same_room = saved.room is room_before
        return self.committer.commit(
            Write(
                saved.code,
                saved.sequence,
                saved.game_number,
                entry=_encode(change.entry),
                document=_encode(saved),
                playing=saved.is_playing,
                devices=None if same_room else saved.room.devices(),
                decks=() if same_room else saved.room.decks,
            )
        )

    async def load(self, code: str, earlier: Table | None = None) -> Table:
        def read() -> Table:
            document = self.tables.load(code)
            if document is None:
                raise NoSuchTableError
            saved = decode_saved(document)
            same = earlier and earlier.room.decks == saved.room.decks
            decks = earlier.decks if earlier and same else map(self.decks.deck, saved.room.decks)
            return Table.restored(saved, tuple(decks), earlier)

        return await asyncio.to_thread(read)

    async def events(self, table: Table, after: int = 0) -> list[Event]:
        """The current game's events, up to this moment of the table."""
        saved = table.saved
        if table.position is None:
            return []

        def read() -> list[Event]:
            stored = self.tables.entries(
                saved.code, saved.game_number, after=after, up_to=saved.sequence
            )
            return events_in(stored, saved.room.entry.rules)

        return await asyncio.to_thread(read)
