"""What a server takes out of tables besides a player: a pupil or a deck."""

import asyncio
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import partial, reduce

from msgspec.structs import replace

from trumps.core.deck import Deck
from trumps.core.errors import TrumpsError
from trumps.core.messages import msg
from trumps.decks.builtin import builtin_deck
from trumps.server.registry import ServerTables
from trumps.store.erasure import ErasureStore
from trumps.tables import clocks
from trumps.tables.erasure import PlayerEraser, unnamed
from trumps.tables.messages import Notice
from trumps.tables.next_game import change_game, emptied, to_lobby
from trumps.tables.room import Room
from trumps.tables.table import Next, Table


class TableEraser(PlayerEraser):
    store: ErasureStore

    def __init__(self, tables: ServerTables) -> None:
        super().__init__(tables, ErasureStore(tables.storage.database))

    async def empty(self, code: str) -> None:
        if live := await self._open(code):
            await live.change(emptied)

    async def erase_seats(self, code: str, numbers: Collection[int]) -> None:
        """At a table whose seats are the same in every game."""
        if live := await self._open(code):
            await live.change(partial(_with_bots_in, numbers))
            live.retell()
            await self._rewrite(code, partial(unnamed, numbers))

    async def erase_decks(self, code: str, digests: Collection[str]) -> None:
        """A table that has one now goes back to its lobby, with the game's usual decks."""
        if not (live := await self._open(code)):
            return
        freeze = self._tables.saves.storage.decks.freeze
        usual = await asyncio.to_thread(
            lambda: {freeze(deck): deck for deck in map(builtin_deck, live.table.room.entry.decks)}
        )
        if await live.change(partial(_without_decks, digests, usual, live.present)):
            live.broadcast(Notice(msg("This table's deck has been erased by its owner.")))
        await self._rewrite(code, lambda deal: None if set(digests) & set(deal.decks) else deal)


def _with_bots_in(numbers: Collection[int], table: Table) -> Next | None:
    people = [n for n, seat in enumerate(table.room.seats) if n in numbers and not seat.bot]
    room = reduce(Room.with_bot_in, people, table.room)
    return clocks.restarted(table, room, people) if people else None


def _without_decks(
    digests: Collection[str], usual: Mapping[str, Deck], present: Collection[str], table: Table
) -> Next | None:
    room = table.room
    if set(digests).isdisjoint(room.decks):
        return None
    if not room.run_by:
        with suppress(TrumpsError):
            lobby = change_game(to_lobby(table, present).table, room.host, room.entry, usual)
            # The step on the way is not saved, so both together take one number.
            return replace(lobby, table=lobby.table.with_saved(sequence=table.saved.sequence + 1))
    return emptied(table)
