"""A table at one moment, and the next one that a deal or a move makes of it. No I/O here."""

from collections.abc import Sequence
from typing import Self

import msgspec
from msgspec import Raw, Struct, field
from msgspec.structs import replace

from trumps.core.chance import RandomChance
from trumps.core.codec import codec_for, written
from trumps.core.deck import Deck
from trumps.core.position import Position
from trumps.core.rules import Event, Move
from trumps.tables.entries import Dealt, Entry, Moved, Rearranged, packed
from trumps.tables.room import Room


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

    def moves_by_itself(self) -> bool:
        saved, room = self.saved, self.room
        timed = bool(saved.due or room.turn_seconds)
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


def rearranged(table: Table, **changes: object) -> Next:
    saved = replace(table.saved, sequence=table.saved.sequence + 1, **changes)
    return Next(Table(saved, table.decks, None if saved.in_lobby else table.position))


def dealt(table: Table, room: Room) -> Next:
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
    )
    return Next(_arrived(Table(fresh, table.decks), position, None), entry, opening.events)


def moved(table: Table, seat: int, move: Move) -> Next:
    assert table.position
    position, step = table.position.play(seat, move, RandomChance())
    entry = Moved(seat, written(move), packed(step.events), step.draws)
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
    due = {}
    if position.outcome:
        for seat in position.outcome.winners:
            room = room.with_seat(seat, wins=room.seats[seat].wins + 1)
    else:
        for deadline in position.rules.deadlines(position.state):
            due[deadline.key] = saved.due.get(deadline.key, saved.clock + deadline.seconds)
    state = Raw(msgspec.json.encode(position.state))
    saved = replace(saved, sequence=now.sequence, room=room, asked=asked, due=due, state=state)
    saved = replace(saved, moves=saved.moves + (mover is not None))
    return Table(saved, table.decks, position)
