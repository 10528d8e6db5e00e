"""What each command does to a table, and who may send it. No I/O here."""

from collections.abc import Collection

from msgspec.structs import replace

from trumps.core.codec import codec_for
from trumps.core.language import ENGLISH, Language
from trumps.core.rules import TABLE
from trumps.tables import clocks, seats
from trumps.tables import commands as c
from trumps.tables.errors import (
    ALREADY_DEALT,
    HOST_ONLY,
    NOT_YOUR_SEAT,
    PLAYER_OR_HOST,
    PLAYERS_ONLY,
    NotAllowedError,
    StaleError,
)
from trumps.tables.next_game import next_game, to_lobby
from trumps.tables.room import Room, resolved
from trumps.tables.table import Next, Table, moved, rearranged


def handle(
    table: Table,
    device: str,
    command: c.Change,
    now: float,
    present: Collection[str] = (),
    language: Language = ENGLISH,
) -> Next | None:
    """None if this very command has been carried out already."""
    if command.id and table.saved.commands.get(device) == command.id:
        return None
    result = _result(table, device, command, now, present, language)
    saved = result.table.saved
    commands = saved.commands | {device: command.id}
    if saved.room is not table.room:
        stays = {device, *saved.room.devices()}
        commands = {sender: last for sender, last in commands.items() if sender in stays}
    return replace(result, table=result.table.with_saved(commands=commands))


def _result(
    table: Table,
    device: str,
    command: c.Change,
    now: float,
    present: Collection[str],
    language: Language,
) -> Next:
    room = table.room
    if isinstance(command, c.HostCommand) and device != room.host:
        raise NotAllowedError(HOST_ONLY)
    if room.run_by and not _only_plays(command):
        raise NotAllowedError.coded("table.in-a-class", "Your teacher runs this table.")
    match command:
        case c.Play():
            return _play(table, device, command)
        case c.Start():
            return _start(table, device, command, present)
        case c.Agree():
            return _agree(table, device, command)
        case c.ToLobby(after_game):
            if after_game != table.saved.game_number:
                raise StaleError
            return to_lobby(table, present)
        case c.Ready():
            room = _ready(table, device, command)
        case c.Join():
            room = seats.join(table, device, command, language)
        case c.Leave():
            room = seats.leave(table, device, command, present)
        case c.Remove():
            room = seats.remove(table, device, command)
        case c.Restore(name):
            room = seats.restore(table, device, name)
        case c.Dismiss(name):
            room = seats.dismiss(room, device, name)
        case c.Rename():
            room = seats.rename(room, device, command, language)
        case c.Claim(token):
            room = seats.claim(room, device, token, now)
        case c.StandIn(seat, on):
            if device not in (room.host, room.seat(seat).device):
                raise NotAllowedError(PLAYER_OR_HOST)
            return clocks.restarted(table, room.with_seat(seat, stand_in=on, missed=0), [seat])
        case c.SetTimer(seconds):
            return clocks.restarted(table, replace(room, turn_seconds=seconds), table.saved.asked)
        case c.AllowCoach(seat, on):
            room = room.with_seat(seat, coach=on)
        case c.Pause(paused):
            room = replace(room, paused=paused)
        case _:
            room = _in_lobby(table, command)
    return rearranged(table, room=room)


def uncovered(device: str | None, table: Table) -> Next | None:
    for number, seat in enumerate(table.room.seats):
        if seat.covered and seat.device == device:
            return rearranged(table, room=table.room.with_seat(number, covered=False))
    return None


def _only_plays(command: c.Change) -> bool:
    return isinstance(command, c.Play) or (isinstance(command, c.StandIn) and not command.on)


def _play(table: Table, device: str, command: c.Play) -> Next:
    if table.room.seat(command.seat).device != device:
        raise NotAllowedError(NOT_YOUR_SEAT)
    if table.room.paused:
        raise NotAllowedError.coded("table.paused", "The game is paused.")
    asked = table.saved.asked.get(command.seat)
    if not asked or asked.sequence != command.prompt:
        raise StaleError
    if table.room.seats[command.seat].missed:
        table = table.with_saved(room=table.room.with_seat(command.seat, missed=0))
    return moved(table, command.seat, codec_for(table.room.entry.rules).move(command.move))


def _start(table: Table, device: str, command: c.Start, present: Collection[str]) -> Next:
    room = table.room
    if device not in (room.devices() if table.position else [room.host]):
        raise NotAllowedError.coded("table.host-starts", "Only the host can start the game.")
    if table.saved.is_playing or command.after_game != table.saved.game_number:
        raise StaleError
    return next_game(table, present)


def _ready(table: Table, device: str, command: c.Ready) -> Room:
    saved, room = table.saved, table.room
    if device not in room.devices():
        raise NotAllowedError(PLAYERS_ONLY)
    if saved.is_playing or saved.in_lobby or command.after_game != saved.game_number:
        raise StaleError
    others = tuple(each for each in room.ready if each != device)
    return replace(room, ready=(*others, device) if command.ready else others)


def _agree(table: Table, device: str, command: c.Agree) -> Next:
    room, position = table.room, table.position
    if device not in room.devices():
        raise NotAllowedError(PLAYERS_ONLY)
    motions = position.rules.motions(position.state) if position and not position.outcome else ()
    motion = next((each for each in motions if each.key == command.motion), None)
    if motion is None:
        raise StaleError
    agreed = dict(table.saved.agreed)
    in_favour = {device, *agreed.pop(motion.key, ())}
    if not command.agreed:
        return rearranged(table, agreed=agreed)
    agreed[motion.key] = tuple(sorted(in_favour))
    return carried(table.with_saved(agreed=agreed)) or rearranged(table, agreed=agreed)


def carried(table: Table) -> Next | None:
    """A motion that everyone who is still playing has agreed to."""
    position, agreed = table.position, table.saved.agreed
    voters = {seat.device for seat in table.room.seats if not seat.is_automatic}
    if position and not position.outcome:
        for motion in position.rules.motions(position.state):
            if motion.key in agreed and voters <= set(agreed[motion.key]):
                others = {key: devices for key, devices in agreed.items() if key != motion.key}
                return moved(table.with_saved(agreed=others), TABLE, motion.move)
    return None


def _in_lobby(table: Table, command: c.AddBot | c.Arrange | c.SetRules) -> Room:
    room = table.room
    if table.position:
        raise NotAllowedError(ALREADY_DEALT)
    match command:
        case c.AddBot(bot):
            return room.joined_by(room.bot(bot))
        case c.Arrange(order):
            if sorted(order) != list(range(len(room.seats))):
                raise StaleError
            return room.reordered(order)
        case c.SetRules(rules):
            return replace(room, options=resolved(room.entry, rules))
