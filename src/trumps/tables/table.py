"""A table at one moment, and the next one that a deal or a move makes of it. No I/O here."""

from collections.abc import Sequence
from typing import Self

import msgspec
from msgspec import Raw, Struct, field
from msgspec.structs import replace

from trumps.core.chance import RandomChance
from trumps.core.codec import codec_for, written
from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.core.position import Position
from trumps.core.rules import Deadline, Event, Move
from trumps.tables.entries import Dealt, Entry, Finish, Moved, Rearranged, packed
from trumps.tables.room import Room, Seat


class Asked(Struct, frozen=True, array_like=True):
    """When a seat's current prompt appeared. The sequence is also the prompt's number."""

    sequence: int
    clock: float


class Saved(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The stored document. Its shape is part of the database format."""

    code: str
    sequence: int = 0
    room: Room
    game_number: int = 0
    moves: int = 0
    commands: dict[str, str] = field(default_factory=dict)
    """Each device's latest command id."""
    clock: float = 0.0
    """Seconds of play in this game. It stands still while nobody is there."""
    asked: dict[int, Asked] = field(default_factory=dict)
    unseen: tuple[int, ...] = ()
    """Seats whose clock waits, because their prompt is not yet on their screen."""
    ended: int = 0
    """The sequence of the game's last move, once it is over."""
    due: dict[str, float] = field(default_factory=dict)
    """When each of the game's deadlines falls, by that clock."""
    agreed: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The devices in favour of each motion."""
    state: Raw = Raw(b"null")
    """The game's state, or null in the lobby."""

    @property
    def in_lobby(self) -> bool:
        return bytes(self.state) == b"null"

    @property
    def is_playing(self) -> bool:
        return bool(self.asked)

    @property
    def plays_on(self) -> bool:
        """Teams' hands are played and their minutes are not, so the next game keeps the clock."""
        is_over = self.room.teams and not self.is_playing and not self.in_lobby
        return is_over and self.clock + 30 < 60 * (self.room.options.get("minutes") or 0)


decode_saved = msgspec.json.Decoder(Saved).decode


class Table(Struct, frozen=True):
    saved: Saved
    decks: tuple[Deck, ...]
    position: Position | None = None
    """None in the lobby."""

    @classmethod
    def restored(cls, saved: Saved, decks: Sequence[Deck], earlier: "Table | None" = None) -> Self:
        """The rules of an `earlier` moment of the same game are used again."""
        if saved.in_lobby:
            return cls(saved, tuple(decks))
        room = saved.room
        if earlier and earlier.position and earlier.saved.game_number == saved.game_number:
            rules = earlier.position.rules
        else:
            rules = room.entry.set_up(room.options, decks, len(room.seats))
        state = codec_for(type(rules)).state(bytes(saved.state))
        return cls(saved, tuple(decks), Position(rules, state))

    @property
    def room(self) -> Room:
        return self.saved.room

    def with_saved(self, **changes: object) -> Self:
        return replace(self, saved=replace(self.saved, **changes))

    def time_to_answer(self) -> list[Deadline]:
        position = self.position
        if not position or not self.saved.due:
            return []
        return [each for each in position.rules.deadlines(position.state) if each.to_answer]

    def devices_behind(self) -> set[str | None]:
        """Those that are asked something, and show none of their prompts yet."""
        saved, seats = self.saved, self.room.seats
        people = [seat for seat in saved.asked if not seats[seat].is_automatic]
        showing = {seats[seat].device for seat in people if seat not in saved.unseen}
        return {seats[seat].device for seat in people} - showing

    def running_deadlines(self) -> dict[str, float]:
        due = self.saved.due
        if not self.saved.unseen or not self.devices_behind():
            return due
        held = {each.key for each in self.time_to_answer()}
        return {key: time for key, time in due.items() if key not in held}

    def moves_by_itself(self) -> bool:
        saved, room = self.saved, self.room
        timed = bool(saved.due or room.timer)
        return timed or any(room.seats[seat].is_automatic for seat in saved.asked)

    def only_bots_left(self) -> bool:
        position = self.position
        if not position or position.outcome:
            return False
        return all(
            seat.device is None or position.rules.is_out(position.state, number)
            for number, seat in enumerate(self.room.seats)
        )


class Next(Struct, frozen=True):
    """A table after one change, not yet saved."""

    table: Table
    entry: Entry = Rearranged()
    events: Sequence[Event] = ()
    silent: bool = False
    """Screens need not be told."""


def rearranged(table: Table, **changes: object) -> Next:
    saved = replace(table.saved, sequence=table.saved.sequence + 1, **changes)
    if saved.room is not table.room:
        saved = replace(saved, room=_covering(table.room, saved.room))
        if saved.asked and (saved.room.timer or table.time_to_answer()):
            before, seats = table.room.seats, saved.room.seats
            new = (n for n in saved.asked if _sitter(seats[n]) != _sitter(before[n]))
            saved = replace(saved, unseen=tuple({*saved.unseen, *new}))
    return Next(Table(saved, table.decks, None if saved.in_lobby else table.position))


def _sitter(seat: Seat) -> object:
    """A new one has not been shown the question."""
    return seat.device, seat.player


def _covering(before: Room, room: Room) -> Room:
    for number, seat in enumerate(room.seats):
        if seat.device and len(room.seats_of(seat.device)) == 1 < len(before.seats_of(seat.device)):
            room = room.with_seat(number, covered=True)
    return room


def dealt(table: Table, room: Room) -> Next:
    for seat in room.seats if room.entry.rules.against_the_clock else ():
        if seat.device and len(sharing := room.seats_of(seat.device)) > 1:
            raise SetupError.coded(
                "table.race-on-one-device",
                "In a race each player needs their own device. {name} and {other} share one.",
                name=seat.name,
                other=room.names[sharing[1]],
            )
    rules = room.entry.set_up(room.options, table.decks, len(room.seats))
    position, opening = Position.start(rules, RandomChance())
    fresh = Saved(
        code=table.saved.code,
        sequence=table.saved.sequence,
        room=replace(room, paused=False, removed=()),
        game_number=table.saved.game_number + 1,
        commands=table.saved.commands,
    )
    entry = Dealt(
        room.game,
        room.decks,
        room.options,
        room.names,
        opening.deal,
        opening.draws,
        packed(opening.events),
        [seat.avatar for seat in room.seats],
        [seat.player for seat in room.seats],
    )
    return Next(_arrived(Table(fresh, table.decks), position, None), entry, opening.events)


def moved(table: Table, seat: int, move: Move) -> Next:
    assert table.position
    position, step = table.position.play(seat, move, RandomChance())
    finish = Finish(position.outcome, table.saved.clock) if position.outcome else None
    entry = Moved(seat, written(move), packed(step.events), step.draws, finish)
    return Next(_arrived(table, position, seat), entry, step.events)


def _arrived(table: Table, position: Position, mover: int | None) -> Table:
    saved, room = table.saved, table.room
    now = Asked(saved.sequence + 1, saved.clock)
    before = table.position.prompts if table.position else {}
    # A prompt keeps its number while others move, so simultaneous moves do not reject each other.
    asked = {
        seat: saved.asked.get(seat, now) if seat != mover and before.get(seat) == moves else now
        for seat, moves in position.prompts.items()
    }
    outcome = position.outcome
    winners = outcome.winners if outcome and not room.teams else ()
    if len(winners) == 1 and not room.seats[winners[0]].is_free:
        room = room.with_seat(winners[0], wins=room.seats[winners[0]].wins + 1)
    deadlines = () if outcome else position.rules.deadlines(position.state)
    due = {each.key: saved.due.get(each.key, saved.clock + each.seconds) for each in deadlines}
    unseen: tuple[int, ...] = ()
    if room.timer or any(each.to_answer for each in deadlines):
        new = (seat for seat, at in asked.items() if at is now or seat in saved.unseen)
        unseen = tuple(seat for seat in new if not room.seats[seat].is_automatic)
    saved = replace(
        saved,
        sequence=now.sequence,
        room=room,
        moves=saved.moves + (mover is not None),
        asked=asked,
        unseen=unseen,
        ended=now.sequence if outcome else 0,
        due=due,
        state=Raw(msgspec.json.encode(position.state)),
    )
    return Table(saved, table.decks, position)
