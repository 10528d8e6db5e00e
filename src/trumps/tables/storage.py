"""Tables to and from the store, without blocking the event loop."""

import logging
from collections.abc import Awaitable, Sequence

import msgspec

from trumps.core.rules import Event
from trumps.store.blobs import BlobStore
from trumps.store.credits import Credit
from trumps.store.database import Database
from trumps.store.tables import TableStore, Write
from trumps.tables.committer import Committer
from trumps.tables.credits import credits_for
from trumps.tables.decks import FrozenDecks
from trumps.tables.entries import events_in
from trumps.tables.errors import NoSuchTableError, reading_table
from trumps.tables.room import Room
from trumps.tables.table import Next, Table, decode_saved
from trumps.tables.threads import PLAY

log = logging.getLogger(__name__)

_encode = msgspec.json.Encoder().encode


class Storage:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.tables = TableStore(database)
        self.blobs = BlobStore(database)
        self.decks = FrozenDecks(self.blobs)
        self.committer = Committer(self.tables)

    def save(self, change: Next, room_before: Room | None) -> Awaitable[bool]:
        saved = change.table.saved
        if saved.ended == saved.sequence and any(seat.player for seat in saved.room.seats):
            return self._save_the_ending(change, room_before)
        return self._commit(change, room_before)

    async def _save_the_ending(self, change: Next, room_before: Room | None) -> bool:
        events = [*await self.events(change.table), *change.events]
        return await self._commit(change, room_before, credits_for(change.table, events))

    def _commit(
        self, change: Next, room_before: Room | None, credits: Sequence[Credit] = ()
    ) -> Awaitable[bool]:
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
                credits=credits,
            )
        )

    async def load(self, code: str, earlier: Table | None = None) -> Table:
        def read() -> Table:
            document = self.tables.load(code)
            if document is None:
                raise NoSuchTableError
            with reading_table(code):
                saved = decode_saved(document)
                known = earlier.decks if earlier and earlier.room.decks == saved.room.decks else ()
                decks = known or tuple(map(self.decks.deck, saved.room.decks))
                return Table.restored(saved, decks, earlier)

        return await PLAY.run(read)

    async def events(self, table: Table, after: int = 0) -> list[Event]:
        """The current game's events, up to this moment of the table."""
        saved = table.saved
        if table.position is None:
            return []

        def read() -> list[Event]:
            stored = self.tables.entries(
                saved.code, saved.game_number, after=after, up_to=saved.sequence
            )
            events, rules = [], saved.room.entry.rules
            for entry in stored:
                try:
                    events += events_in([entry], rules)
                except ValueError as error:
                    # Play goes on from the state, so a gap in the history need not end the game.
                    log.warning("A move of table %s is damaged: %r", saved.code, error)
            return events

        return await PLAY.run(read)
