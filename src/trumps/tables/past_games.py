"""A table's finished games, as records and results."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec import Struct

from trumps.catalog import find_game
from trumps.core.avatars import AVATARS
from trumps.core.codec import codec_for
from trumps.core.errors import TrumpsError
from trumps.core.names import Names
from trumps.core.position import Opening, Step
from trumps.records.record import Record, record_of
from trumps.records.replay import positions
from trumps.store.interface import Player
from trumps.tables.entries import Dealt, Entry, Moved, decode_entry
from trumps.tables.errors import NotAllowedError
from trumps.tables.messages import Ending, ending_for
from trumps.tables.room import Room
from trumps.tables.storage import Storage
from trumps.tables.table import Saved


class PastGame(Struct, frozen=True):
    record: Record
    deal: Dealt


def past_game(storage: Storage, saved: Saved, number: int, *, pictures: bool = False) -> PastGame:
    """Waits for the disk."""
    entries = [decode_entry(data) for data in _entries(storage, saved, number)]
    start = _deal(entries)
    frozen = storage.decks
    decks = [frozen.whole(d, light=True) if pictures else frozen.deck(d) for d in start.decks]
    rules = find_game(start.game).set_up(start.options, decks, len(start.names))
    codec = codec_for(type(rules))
    steps = (Step(e.seat, codec.move(e.move), e.draws, ()) for e in entries if isinstance(e, Moved))
    opening = Opening(start.deal, start.draws, ())
    return PastGame(record_of(rules, opening, steps, start.names), start)


class PastSeat(Struct, frozen=True):
    name: str
    avatar: str
    mine: bool
    you: bool


class Result(Struct, frozen=True):
    number: int
    game: str
    decks: tuple[str, ...]
    seats: Sequence[PastSeat]
    ending: Ending | None
    """None if the host ended it early."""
    seconds: float | None


def result(
    storage: Storage, saved: Saved, number: int, device: str, known: Sequence[Player]
) -> Result | None:
    """None if it has been erased. Waits for the disk."""
    stored = _entries(storage, saved, number)
    try:
        start = _deal(map(decode_entry, stored))
    except NotAllowedError:
        return None
    moves = (entry for entry in map(decode_entry, reversed(stored)) if isinstance(entry, Moved))
    finish = next((entry.finish for entry in moves), None)
    outcome = finish.outcome if finish else None
    if not start.avatars:  # Older saves hold no result either.
        with suppress(TrumpsError):
            for position, _ in positions(past_game(storage, saved, number).record):
                outcome = position.outcome
    seats = past_seats(start, saved.room, device, known)
    names = Names(start.names, you_among(seats))
    ending = ending_for(outcome, names) if outcome else None
    return Result(
        number, start.game, start.decks, seats, ending, finish.seconds if finish else None
    )


def you_among(seats: Sequence[PastSeat]) -> int | None:
    return next((number for number, seat in enumerate(seats) if seat.you), None)


def past_seats(deal: Dealt, room: Room, device: str, known: Sequence[Player]) -> list[PastSeat]:
    """Someone with no player is known by their name or, if they have changed it, by their face."""
    names, faces = deal.names, deal.avatars or [""] * len(deal.names)
    now = {seat.name: seat for seat in room.seats}
    renamed = {seat.avatar: seat for seat in room.seats if seat.name not in names}
    seats = [now.get(name) or renamed.get(face) for name, face in zip(names, faces, strict=True)]
    for number, player in enumerate(deal.players):
        if player:
            seats[number] = next((seat for seat in room.seats if seat.player == player), None)
    own = {n: seat.player for n, seat in enumerate(seats) if seat and seat.device == device}
    is_you = len(own) == 1 and all(who.current for who in known if who.id in own.values())
    return [
        PastSeat(
            names[n], faces[n] or (s.avatar if s else AVATARS[n]), n in own, is_you and n in own
        )
        for n, s in enumerate(seats)
    ]


def _deal(entries: Iterable[Entry]) -> Dealt:
    for entry in entries:
        if isinstance(entry, Dealt):
            return entry
    raise NotAllowedError.coded("record.erased", "That game has been erased.")


def _entries(storage: Storage, saved: Saved, number: int) -> list[bytes]:
    """A record shows every card, so there is none until the game is over."""
    if not 1 <= number <= saved.game_number - saved.is_playing:
        raise NotAllowedError.coded("record.unfinished", "Only a finished game has a record.")
    return storage.tables.entries(saved.code, number)
