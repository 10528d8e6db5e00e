"""Seats: taking, leaving and moving them. No I/O here."""

import hashlib
import secrets
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from trumps.core.errors import SetupError
from trumps.core.language import Language
from trumps.core.seats import MAX_SEATS
from trumps.tables import commands as c
from trumps.tables.errors import HOST_ONLY, LINK_USED, PLAYER_OR_HOST, NotAllowedError, StaleError
from trumps.tables.person_names import folded, plain_name, unique
from trumps.tables.room import Departure, Handover, Room, Seat, Why
from trumps.tables.table import Table

HANDOVER_SECONDS = 15 * 60
MOST_REMOVED = 100


def join(table: Table, device: str, command: c.Join, language: Language) -> Room:
    room = replace(table.room, host=table.room.host or device)
    if device in room.removed and table.position:
        raise NotAllowedError.coded("table.removed", "The host has removed you from this game.")
    if command.player and (there := brought(room, command.player, device)):
        if not any(seat.player == command.player for seat in there.queue):
            return there
        room = there

    def person_for(seat: Seat | None) -> Seat:
        who = command.avatar, command.name, command.player
        return room.person(device, *who, instead_of=seat, language=language)

    asking = Seat(plain_name(command.name), "", player=command.player)
    waiting = next((s for s in room.queue if s.device == device and s.is_also(asking)), None)
    ahead = room.queue.index(waiting) if waiting else len(room.queue)
    free = [number for number, seat in enumerate(room.seats) if seat.is_free]
    own = [number for number in free if room.seats[number].is_also(asking)]
    if own or vacancies(table) > ahead:
        room = _out_of_queue(room, waiting)
        if not table.position:
            return _in_new_seat(room, waiting or person_for(None))
        place = (own or free)[0]
        return _in_seat(room, place, waiting or person_for(room.seats[place]))
    if waiting:
        return room
    person = person_for(None)
    if command.queue:
        if len(room.queue) >= MAX_SEATS:
            raise SetupError.coded(
                "table.queue-full",
                "{people} people are waiting for a seat already. You can watch.",
                people=MAX_SEATS,
            )
        return replace(room, queue=(*room.queue, person))
    if table.position:
        raise SetupError.coded(
            "table.begun", "This game has begun and has no free seat. You can watch."
        )
    return _in_new_seat(room, person)  # Raises if it is full.


def vacancies(table: Table) -> int:
    """They go to the queue first, in its order."""
    room = table.room
    if table.position:
        return sum(seat.is_free for seat in room.seats)
    return room.entry.rules.players[-1] - len(room.seats)


def brought(room: Room, player: str, device: str) -> Room | None:
    """With that player's seat, or their place in the queue, on this device. None if neither."""
    for number, seat in enumerate(room.seats):
        if seat.player == player and seat.device:
            return room if seat.device == device else _handed_over(room, number, device)
    if all(seat.player != player for seat in room.queue):
        return None
    queue = (replace(s, device=device) if s.player == player else s for s in room.queue)
    return replace(room, queue=tuple(queue))


def admitted(room: Room, person: Seat) -> Room | None:
    """With someone from the queue seated, in a bot's place if need be. None if people fill it."""
    room = _out_of_queue(room, person)
    if free := [number for number, seat in enumerate(room.seats) if seat.is_free]:
        return _in_seat(room, free[0], person)
    if not room.has_space:
        bots = [number for number, seat in enumerate(room.seats) if seat.bot]
        if not bots:
            return None
        room = room.without(bots[-1:])
    return _in_new_seat(room, person)


def dismiss(room: Room, device: str, name: str) -> Room:
    person = next((each for each in room.queue if each.name == name), None)
    if person is None:
        raise StaleError
    _must_speak_for(room, device, person)
    return _out_of_queue(room, person)


def leave(table: Table, device: str, command: c.Leave, present: Collection[str]) -> Room:
    room = table.room
    if device not in room.devices():
        raise NotAllowedError.coded("table.not-seated", "You are not at this table.")
    seats = [seat for seat in room.seats_of(device) if command.name in (None, room.names[seat])]
    if command.name is not None and not seats:
        raise StaleError
    room = _vacated(table, seats, "left")
    if room.seats_of(device):
        return room
    room = _without_claim(room, device)
    if device == room.host:
        # With nobody there, the first to come back becomes host.
        heirs = (each for each in room.devices() if each != device and each in present)
        room = replace(room, host=next(heirs, ""))
    return room


def remove(table: Table, device: str, command: c.Remove) -> Room:
    seat = named(table.room, command.seat, command.name)
    room = _vacated(table, [command.seat], "left" if seat.device == device else "removed")
    if seat.device is None or room.seats_of(seat.device):
        return room
    if seat.device != device and table.position:
        room = replace(room, removed=(*room.removed, seat.device)[-MOST_REMOVED:])
    return _without_claim(room, seat.device)


def restore(table: Table, device: str, name: str) -> Room:
    """Undo a removal, or a player's own leaving."""
    room = table.room
    undoable = (each for each in reversed(room.gone) if each.why != "moved")
    gone = next((each for each in undoable if each.seat.name == name), None)
    if gone is None or any(each.is_also(gone.seat) for each in room.queue):
        raise StaleError
    if device != room.host and (device, gone.why) != (gone.seat.device, "left"):
        raise NotAllowedError(HOST_ONLY)
    room = replace(
        room,
        gone=tuple(each for each in room.gone if each is not gone),
        removed=tuple(each for each in room.removed if each != gone.seat.device),
    )
    if table.position:
        for number, seat in enumerate(room.seats):
            if seat.is_free and seat.is_also(gone.seat):
                return room.with_person(number, _fitted(room, gone.seat, seat))
        raise SetupError.coded(
            "seat.taken", "The seat that {name} had is no longer free.", name=name
        )
    room = room.joined_by(_fitted(room, gone.seat))
    order = list(range(len(room.seats) - 1))
    order.insert(gone.place, len(order))
    room = room.reordered(order)
    same_seats = gone.seats == len(room.seats)
    return replace(room, options=room.options | gone.options) if same_seats else room


def rename(room: Room, device: str, command: c.Rename, language: Language) -> Room:
    seat = named(room, command.seat, command.was)
    _must_speak_for(room, device, seat)
    if not command.player or command.player == seat.player:
        return renamed(room, seat, command.name, command.avatar or seat.avatar, language)
    if device != seat.device or any(each.player == command.player for each in room.people()):
        raise StaleError
    who = command.avatar, command.name, command.player
    person = room.person(device, *who, instead_of=seat, language=language)
    if seat.player:
        room = room.remembering(Departure(replace(seat, handover=None), "left"))
    else:  # The one who sat here has said who they are.
        person = replace(person, wins=seat.wins)
    return _in_seat(room, command.seat, replace(person, coach=seat.coach))


def renamed(room: Room, seat: Seat, name: str, avatar: str, language: Language) -> Room:
    """`seat` may be in the queue."""
    who = room.person("", avatar, name, instead_of=seat, language=language)
    new = replace(seat, name=who.name, avatar=who.avatar, nameless=who.nameless)
    if seat in room.seats:
        return room.with_person(room.seats.index(seat), new)
    return replace(room, queue=tuple(new if each == seat else each for each in room.queue))


def offer(room: Room, device: str, seat: int, token: str, now: float, lends: bool = True) -> Room:
    """Whoever brings the token in time takes the seat. It replaces any earlier token."""
    _must_speak_for(room, device, room.seat(seat))
    return room.with_seat(seat, handover=Handover(_digest(token), now + HANDOVER_SECONDS, lends))


def claim(room: Room, device: str, token: str, now: float) -> Room:
    return _handed_over(room, offered_seat(room, token, now)[0], device)


def offered_seat(room: Room, token: str, now: float) -> tuple[int, Handover]:
    for number, seat in enumerate(room.seats):
        offered = seat.handover
        if (
            offered
            and now < offered.until
            and secrets.compare_digest(offered.digest, _digest(token))
        ):
            return number, offered
    raise NotAllowedError(LINK_USED)


def _handed_over(room: Room, number: int, device: str) -> Room:
    seat = room.seats[number]
    room = room.with_seat(
        number, device=device, handover=None, stand_in=False, missed=0, covered=False
    )
    # Someone may have queued on the new device before they thought of moving their seat.
    namesake = folded(unique(seat.name, room.names))
    for queued in [each for each in room.queue if each.device == device]:
        if folded(queued.name) == namesake or not (queued.player and seat.player):
            room = _out_of_queue(room, queued)
    if seat.device is None or room.seats_of(seat.device):
        return room

    def followed(holder: str) -> str:
        return device if holder == seat.device else holder

    return replace(
        room.remembering(Departure(replace(seat, handover=None), "moved")),
        host=followed(room.host),
        away_host=followed(room.away_host),
        ready=tuple(map(followed, room.ready)),
    )


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def named(room: Room, seat: int, name: str | None) -> Seat:
    """Rows move up after a removal, so a second tap that names the same player is dropped."""
    if name is not None and room.names[seat : seat + 1] != [name]:
        raise StaleError
    return room.seat(seat)


def _must_speak_for(room: Room, device: str, seat: Seat) -> None:
    if seat.device is None:
        raise SetupError.coded(
            "seat.empty", "Nobody is sitting in the seat called {name}.", name=seat.name
        )
    if device not in (room.host, seat.device):
        raise NotAllowedError(PLAYER_OR_HOST)


def _in_new_seat(room: Room, person: Seat) -> Room:
    room, person = _come_back(room, person)
    return room.joined_by(person)


def _in_seat(room: Room, number: int, person: Seat) -> Room:
    room, person = _come_back(room, person)
    return room.with_person(number, person)


def _out_of_queue(room: Room, person: Seat | None) -> Room:
    return replace(room, queue=tuple(each for each in room.queue if each != person))


def _fitted(room: Room, seat: Seat, instead_of: Seat | None = None) -> Seat:
    """Someone may have taken its name or its face since."""
    if seat.bot:
        return replace(seat, name=room.unique(seat.name))
    who = room.person("", seat.avatar, seat.name, instead_of=instead_of)
    return replace(seat, name=who.name, avatar=who.avatar)


def _come_back(room: Room, person: Seat) -> tuple[Room, Seat]:
    """Someone who had left has their games won again."""
    own = [gone for gone in room.gone if gone.seat.is_also(person)]
    for seat in (gone.seat for gone in own if gone.why != "moved" and gone.seat.device):
        person = replace(person, wins=seat.wins, coach=seat.coach)
    return replace(room, gone=tuple(gone for gone in room.gone if gone not in own)), person


def _vacated(table: Table, seats: Sequence[int], why: Why) -> Room:
    """Once cards are dealt a seat cannot go, so a bot plays it until someone takes it."""
    room = table.room
    for number in reversed(seats):
        before = room.with_seat(number, handover=None)
        if table.position:
            room = before.with_seat(number, device=None, stand_in=False, missed=0)
        else:
            room = before.without([number])
        changed = {key: old for key, old in before.options.items() if room.options[key] != old}
        if not before.seats[number].is_free:
            seat = before.seats[number]
            room = room.remembering(Departure(seat, why, number, len(before.seats), changed))
    return room


def _without_claim(room: Room, device: str) -> Room:
    return replace(room, away_host="") if device == room.away_host else room
