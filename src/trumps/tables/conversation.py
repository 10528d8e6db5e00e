"""One screen's conversation with its table."""

import msgspec

from trumps.core.errors import TrumpsError
from trumps.store.database import StoreError
from trumps.tables import commands as c
from trumps.tables.errors import NotAllowedError, StaleError
from trumps.tables.live import LiveTable
from trumps.tables.messages import Done, Refused
from trumps.tables.obeying import obey
from trumps.tables.watcher import Watcher

_decode = msgspec.json.Decoder(c.AnyCommand).decode


async def hear(live: LiveTable, watcher: Watcher, message: str | bytes) -> None:
    """Every command with an id is answered: by `done` or `refused`, or in an update's `done`."""
    try:
        command = _decode(message)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        watcher.send(Refused("", f"That is not a command: {error}"))
        return
    try:
        answered = await _carry_out(live, watcher, command)
    except StoreError as error:
        watcher.send(Refused(command.id, f"{error} Play will go on when it is back.", again=True))
    except TrumpsError as error:
        watcher.send(Refused(command.id, error.for_players, stale=isinstance(error, StaleError)))
    else:
        if not answered and (command.id or isinstance(command, c.Ping)):
            watcher.send(Done(command.id))


async def _carry_out(live: LiveTable, watcher: Watcher, command: c.AnyCommand) -> bool:
    device = watcher.device
    match command:
        case c.Ping():
            pass
        case c.Seen(sequence):
            watcher.seen = min(sequence, live.table.saved.sequence)
            live.stirred.set()
        case c.Look(seat):
            watcher.look(seat)
            live.refresh(watcher)
            live.stirred.set()
        case c.Skip() if not live.table.saved.is_playing:
            pass  # The game ended while that screen was still acting it out.
        case c.Skip():
            if device not in live.table.room.devices() or not live.table.only_bots_left():
                raise NotAllowedError("The players can skip to the end once only bots are left.")
            live.skipping = True
            live.stirred.set()
        case _:
            if device is None:
                raise NotAllowedError("This screen only watches.")
            changed = await live.change(lambda table: obey(table, device, command, live.present))
            return changed and isinstance(command, c.Play)
    return False
