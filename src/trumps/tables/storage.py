"""The storage and runners that live tables are handed, and saving and loading through them."""

import logging
from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

import msgspec

from trumps.core.rules import Event
from trumps.store.interface import ROW_BYTES, Credit, Tables, Write
from trumps.tables.decks import FrozenDecks
from trumps.tables.entries import Rearranged, events_in
from trumps.tables.errors import NoSuchTableError, reading_table
from trumps.tables.limits import guest
from trumps.tables.messages import Reaction
from trumps.tables.room import Room
from trumps.tables.table import Next, Table, decode_saved

T = TypeVar("T")

log = logging.getLogger(__name__)

_encode = msgspec.json.Encoder().encode


class Runner(Protocol):
    async def run(self, work: Callable[[], T], /) -> T:
        """Do work that may take a while: off the event loop, where there are threads."""


class Storage(Protocol):
    @property
    def tables(self) -> Tables: ...

    @property
    def decks(self) -> FrozenDecks: ...

    @property
    def runner(self) -> Runner:
        """For reading the two above."""

    def now(self) -> float: ...

    async def commit(self, write: Write) -> bool:
        """True once all of it is durable. False if its number has been taken."""

    async def relay(self, code: str, reaction: Reaction) -> None:
        """To whoever else has that table open. It is never stored."""


class Saves:
    def __init__(
        self, storage: Storage, credits_for: Callable[[Table, Sequence[Event]], Sequence[Credit]]
    ) -> None:
        self.storage = storage
        self._credits_for = credits_for

    async def save(self, change: Next, room_before: Room | None, payer: str) -> bool:
        """A class's tables are the owner's, so nothing that a school has stored can stop one."""
        saved = change.table.saved
        room, document = saved.room, _encode(saved)
        entry = b"" if isinstance(change.entry, Rearranged) else _encode(change.entry)
        size = len(entry) + ROW_BYTES if entry else 0
        if room_before is None:
            size += len(document) + ROW_BYTES
        if room_before is None or room.decks != room_before.decks:
            size += ROW_BYTES * len(room.decks)
        credits: Sequence[Credit] = ()
        if saved.ended == saved.sequence and any(seat.player for seat in room.seats):
            earlier = await self.events(change.table)
            credits = self._credits_for(change.table, [*earlier, *change.events])
        return await self.storage.commit(
            Write(
                saved.code,
                saved.sequence,
                saved.game_number,
                entry=entry,
                document=document,
                playing=saved.is_playing or saved.plays_on,
                members=None if room is room_before else room.members(),
                decks=() if room is room_before else room.decks,
                credits=credits,
                guest="" if room.run_by else guest(payer),
                size=size,
            )
        )

    async def load(self, code: str, earlier: Table | None = None) -> Table:
        def read() -> Table:
            document = self.storage.tables.load(code)
            if document is None:
                raise NoSuchTableError
            with reading_table(code):
                saved = decode_saved(document)
                if saved.code != code:
                    raise ValueError(saved.code)
                known = earlier.decks if earlier and earlier.room.decks == saved.room.decks else ()
                decks = known or tuple(map(self.storage.decks.deck, saved.room.decks))
                return Table.restored(saved, decks, earlier)

        return await self.storage.runner.run(read)

    async def events(self, table: Table, after: int = 0) -> list[Event]:
        """The current game's events, up to this moment of the table."""
        saved = table.saved
        if table.position is None:
            return []

        def read() -> list[Event]:
            stored = self.storage.tables.entries(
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

        return await self.storage.runner.run(read)
