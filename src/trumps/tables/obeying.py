"""What each command does to a table, and who may send it. No I/O here."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from trumps.catalog import Game
from trumps.core.codec import codec_for
from trumps.core.errors import SetupError
from trumps.core.options import resolve
from trumps.core.rules import TABLE
from trumps.tables import commands as c
from trumps.tables.errors import NotAllowedError, StaleError
from trumps.tables.room import Room
from trumps.tables.table import Next, Table, dealt, moved, rearranged


def obey(table: Table, device: str, command: c.Change) -> Next | None:
    """None if this very command has been carried out already."""
    if command.id and table.saved.commands.get(device) == command.id:
        return None
    result = _result(table, device, command)
    saved = result.table.saved
    commands = saved.commands | {device: command.id}
    if saved.room is not table.room:
        stays = {device, *saved.room.devices()}
        commands = {sender: last for sender, last in commands.items() if sender in stays}
    return replace(result, table=replace(result.table, saved=replace(saved, commands=commands)))


def resolved(game: Game, chosen: Mapping[str, Any]) -> dict[str, Any]:
    """Every option, as it would come back from storage."""
    options = resolve(game.rules.options_type, game.rules.presets, chosen)
    return msgspec.json.decode(msgspec.json.encode(options), type=dict[str, Any])


def _result(table: Table, device: str, command: c.Change) -> Next:
    room = table.room
    if isinstance(command, c.HostCommand) and device != room.host:
        raise NotAllowedError("Only the host can do that.")
    match command:
        case c.Play():
            return _play(table, device, command)
        case c.Start():
            return _start(table, device, command)
        case c.Agree():
            return _agree(table, device, command)
        case c.ToLobby(after_game):
            if after_game != table.saved.game_number:
                raise StaleError
            people = [number for number, seat in enumerate(room.seats) if not seat.is_free]
            room = replace(room.reordered(people), paused=False)
            return rearranged(table, room=room, state=Raw(b"null"), asked={}, due={}, agreed={})
        case c.Join(avatar, name):
            room = _join(table, device, avatar, name)
        case c.Leave():
            if device not in room.devices():
                raise NotAllowedError("You are not at this table.")
            room = _vacated(table, room.seats_of(device))
            room = _without_claim(room, device)
            if device == room.host:
                room = replace(room, host=next((d for d in room.devices() if d != device), ""))
        case c.Remove(seat):
            removed = room.seat(seat).device
            room = _without_claim(_vacated(table, [seat]), removed)
            if removed and removed != device and table.position:
                room = replace(room, removed=(*room.removed, removed))
        case c.StandIn(seat, on):
            if device not in (room.host, room.seat(seat).device):
                raise NotAllowedError("Only that player or the host can do that.")
            room = room.with_seat(seat, stand_in=on)
            # A player who takes their seat back gets a whole turn on the timer.
            asked = dict(table.saved.asked)
            if seat in asked:
                asked[seat] = replace(asked[seat], clock=table.saved.clock)
            return rearranged(table, room=room, asked=asked)
        case c.SetTimer(seconds):
            room = replace(room, turn_seconds=seconds)
            asked = {s: replace(a, clock=table.saved.clock) for s, a in table.saved.asked.items()}
            return rearranged(table, room=room, asked=asked)
        case c.AllowCoach(seat, on):
            room = room.with_seat(seat, coach=on)
        case c.Pause(paused):
            room = replace(room, paused=paused)
        case _:
            room = _in_lobby(table, command)
    return rearranged(table, room=room)


def _play(table: Table, device: str, command: c.Play) -> Next:
    if table.room.seat(command.seat).device != device:
        raise NotAllowedError("That is not your seat.")
    if table.room.paused:
        raise NotAllowedError("The game is paused.")
    asked = table.saved.asked.get(command.seat)
    if not asked or asked.sequence != command.prompt:
        raise StaleError
    return moved(table, command.seat, codec_for(table.room.entry.rules).move(command.move))


def _start(table: Table, device: str, command: c.Start) -> Next:
    room, position = table.room, table.position
    if device not in (room.devices() if position else [room.host]):
        raise NotAllowedError("Only the host can start the game.")
    if table.saved.is_playing or command.after_game != table.saved.game_number:
        raise StaleError
    if position:
        options = msgspec.to_builtins(position.rules.rematch(position.state))
        room = replace(room, options=resolved(room.entry, options))
    return dealt(table, room)


def _agree(table: Table, device: str, command: c.Agree) -> Next:
    room, position = table.room, table.position
    if device not in room.devices():
        raise NotAllowedError("Only the players can agree to that.")
    motions = position.rules.motions(position.state) if position and not position.outcome else ()
    motion = next((each for each in motions if each.key == command.motion), None)
    if motion is None:
        raise StaleError
    agreed = dict(table.saved.agreed)
    in_favour = {device, *agreed.pop(motion.key, ())}
    if not command.agreed:
        return rearranged(table, agreed=agreed)
    if all(seat.is_automatic or seat.device in in_favour for seat in room.seats):
        return moved(replace(table, saved=replace(table.saved, agreed=agreed)), TABLE, motion.move)
    return rearranged(table, agreed=agreed | {motion.key: tuple(sorted(in_favour))})


def _join(table: Table, device: str, avatar: str, name: str) -> Room:
    room = replace(table.room, host=table.room.host or device)
    if device in room.removed and table.position:
        raise NotAllowedError("The host has removed you from this game.")
    person = room.person(device, avatar, name)
    if table.position is None:
        return room.joined_by(person)
    free = next((number for number, seat in enumerate(room.seats) if seat.is_free), None)
    if free is None:
        raise SetupError("This game has begun and has no free seat. You can watch.")
    return room.with_seat(free, **msgspec.structs.asdict(person))


def _vacated(table: Table, seats: list[int]) -> Room:
    """Once cards are dealt a seat cannot go, so a bot plays it until someone takes it."""
    room = table.room
    if table.position is None:
        return room.reordered([number for number in range(len(room.seats)) if number not in seats])
    for seat in seats:
        room = room.with_seat(seat, device=None, stand_in=False)
    return room


def _without_claim(room: Room, device: str | None) -> Room:
    return replace(room, away_host="") if device == room.away_host else room


def _in_lobby(table: Table, command: c.AddBot | c.Arrange | c.SetRules) -> Room:
    room = table.room
    if table.position:
        raise NotAllowedError("That can only be changed before the deal.")
    match command:
        case c.AddBot(bot):
            return room.joined_by(room.bot(bot))
        case c.Arrange(order):
            if sorted(order) != list(range(len(room.seats))):
                raise StaleError
            return room.reordered(order)
        case c.SetRules(rules):
            return replace(room, options=resolved(room.entry, rules))
