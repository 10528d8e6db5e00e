"""Decodes a screen's commands, carries each out at its table, and answers it."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Protocol

import msgspec

from trumps.core.errors import TrumpsError
from trumps.core.messages import coded
from trumps.store.interface import StoreError
from trumps.tables import commands as c
from trumps.tables.connection import Connection
from trumps.tables.errors import NotAllowedError, StaleError, waiting_for_store
from trumps.tables.handlers import handle, uncovered
from trumps.tables.live import LiveTable
from trumps.tables.messages import Done, Refused

_decode = msgspec.json.Decoder(c.AnyCommand).decode


class Usher(Protocol):
    """Knows a device's players, whom the table itself knows only by their seats."""

    async def seat(
        self,
        live: LiveTable,
        connection: Connection,
        command: c.AboutAPerson,
        change: Callable[[c.Change], Awaitable[bool]],
    ) -> None:
        """Carry out the command by `change`, and keep the player in step with it."""

    async def hand_to(self, connection: Connection, player: str) -> None:
        """That player has said that they are holding the device."""


async def dispatch(
    live: LiveTable, connection: Connection, usher: Usher, message: str | bytes
) -> None:
    """Every command with an id is answered: by `done` or `refused`, or in an update's `done`."""
    try:
        command = _decode(message)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        connection.send(
            Refused(
                "", coded("command.malformed", "That is not a command: {cause}", cause=str(error))
            )
        )
        return
    try:
        answered = await _carry_out(live, connection, usher, command)
    except StoreError as error:
        connection.send(Refused(command.id, waiting_for_store(error), again=True))
    except TrumpsError as error:
        connection.send(Refused(command.id, error.message, stale=isinstance(error, StaleError)))
    else:
        if not answered and (command.id or isinstance(command, c.Ping)):
            connection.send(Done(command.id))


async def _carry_out(
    live: LiveTable, connection: Connection, usher: Usher, command: c.AnyCommand
) -> bool:
    device = connection.device
    match command:
        case c.Ping():
            pass
        case c.Seen(sequence):
            connection.seen = min(sequence, live.table.saved.sequence)
            live.stirred.set()
        case c.Look(seat):
            connection.look(seat)
            if connection.seats == [seat]:
                await usher.hand_to(connection, live.table.room.seats[connection.seats[0]].player)
                await live.change(partial(uncovered, device), connection.payer)
            live.refresh(connection)
            live.stirred.set()
        case c.Skip() if not live.table.saved.is_playing:
            pass  # The game ended while that screen was still acting it out.
        case c.Skip():
            if device not in live.table.room.devices() or not live.table.only_bots_left():
                raise NotAllowedError.coded(
                    "table.cannot-skip", "The players can skip to the end once only bots are left."
                )
            live.skipping = True
            live.stirred.set()
        case c.React(feeling):
            if reaction := connection.reaction(feeling):
                live.broadcast(reaction)
                await live.saves.storage.relay(live.table.saved.code, reaction)
        case c.Speaker(on):
            connection.is_speaker = on
            live.count_heads()
        case c.Join() | c.Rename() | c.Claim() | c.Restore() if device:
            await usher.seat(live, connection, command, partial(_change, live, connection))
        case _:
            return await _change(live, connection, command) and isinstance(command, c.Play)
    return False


async def _change(live: LiveTable, connection: Connection, command: c.Change) -> bool:
    device, language = connection.device, connection.language
    if device is None:
        raise NotAllowedError.coded("table.only-watching", "This screen only watches.")
    now = live.saves.storage.now()
    return await live.change(
        lambda table: handle(table, device, command, now, live.present, language), connection.payer
    )
