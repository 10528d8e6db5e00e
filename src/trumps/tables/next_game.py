"""A table's next game: a rematch, the lobby, or another game for the same people. No I/O here."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import reduce

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from trumps.catalog import Game
from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.core.options import describe
from trumps.tables.errors import ALREADY_DEALT, HOST_ONLY, NotAllowedError, StaleError
from trumps.tables.room import Room, resolved
from trumps.tables.seats import admitted
from trumps.tables.table import Next, Table, dealt, rearranged


def next_game(table: Table, present: Collection[str]) -> Next:
    """The first game or a rematch, with whoever has been waiting for it and still fits."""
    room, position = _refreshed(table.room, present), table.position
    if position:
        options = msgspec.to_builtins(position.rules.rematch(position.state))
        room = replace(room, options=resolved(room.entry, options))
    if position and position.outcome and table.saved.plays_on:
        for seat, points in enumerate(position.outcome.scores or ()):
            room = room.with_seat(seat, points=table.room.seats[seat].points + points)
    game = _dealt_to_those_here(table, room)
    for person in room.queue:
        # In the lobby the host has chosen the bots with the queue in sight.
        if (position or room.has_space) and (larger := admitted(room, person)):
            if position:  # Options that have a value for each seat gain one.
                larger = larger.reordered(range(len(larger.seats)))
            with suppress(SetupError):
                game, room = _dealt_to_those_here(table, larger), larger
    if not table.saved.plays_on:
        return game
    return replace(game, table=game.table.with_saved(clock=table.saved.clock))


def _dealt_to_those_here(table: Table, room: Room) -> Next:
    """The seat of someone who has left goes, or else a bot with a name of its own takes it."""
    if free := [number for number, seat in enumerate(room.seats) if seat.is_free]:
        with suppress(SetupError):
            return dealt(table, room.without(free))
    return dealt(table, reduce(Room.with_bot_in, free, room))


def to_lobby(table: Table, present: Collection[str]) -> Next:
    room = replace(_refreshed(table.room, present), rung=None)
    room = room.without([number for number, seat in enumerate(room.seats) if seat.is_free])
    return rearranged(table, room=room, state=Raw(b"null"), asked={}, unseen=(), due={}, agreed={})


def emptied(table: Table) -> Next:
    """With no trace of who played."""
    room = table.room
    bare = Room(game=room.game, decks=(), options=room.options, host=room.host, run_by=room.run_by)
    return rearranged(
        table, room=bare, state=Raw(b"null"), commands={}, asked={}, unseen=(), due={}, agreed={}
    )


def _refreshed(room: Room, present: Collection[str]) -> Room:
    """A stand-in stays only for a player who is still away."""
    seats = tuple(
        replace(seat, stand_in=seat.stand_in and seat.device not in present, missed=0, points=0)
        for seat in room.seats
    )
    return replace(room, seats=seats, paused=False, ready=())


def change_game(table: Table, device: str, game: Game, decks: Mapping[str, Deck]) -> Next:
    """`decks` is by digest. The seats and the running score stay."""
    room = table.room
    if device != room.host:
        raise NotAllowedError(HOST_ONLY)
    if table.position:
        raise NotAllowedError(ALREADY_DEALT)
    room = _with_bots_for(game, room)
    # House rules outlast a change of deck, except those that name its categories or words.
    options = describe(game.rules.options_type)
    kept = {
        name: value
        for name, value in (room.options if game.name == room.game else {}).items()
        if options[name].about.kind not in ("categories", "words")
    }
    seats = max(len(room.seats), game.rules.players[0])
    game.set_up({}, list(decks.values()), seats)  # Raises if the decks do not suit the game.
    gone = tuple(replace(each, options={}) for each in room.gone if not each.seat.bot)
    room = replace(
        room, game=game.name, decks=tuple(decks), options=resolved(game, kept), gone=gone
    )
    return rearranged(replace(table, decks=tuple(decks.values())), room=room)


def deal_another(
    table: Table,
    device: str,
    game: Game,
    decks: Mapping[str, Deck],
    after_game: int,
    present: Collection[str],
) -> Next:
    """From a result straight to the deal, with bots in any seats that the game still needs."""
    if table.saved.is_playing or after_game != table.saved.game_number:
        raise StaleError
    changed = change_game(to_lobby(table, present).table, device, game, decks).table
    room = changed.room
    while len(room.seats) < game.rules.players[0]:
        room = room.joined_by(room.bot(game.usual_opponent))
    # The steps on the way are not saved, so all of them together take one number.
    return next_game(changed.with_saved(sequence=table.saved.sequence, room=room), present)


def _with_bots_for(game: Game, room: Room) -> Room:
    """Bots give way if the game has fewer seats, and play at its usual level if it lacks theirs."""
    people = [number for number, seat in enumerate(room.seats) if not seat.bot]
    bots = [number for number, seat in enumerate(room.seats) if seat.bot]
    most = game.rules.players[-1]
    if len(people) > most:
        raise SetupError.coded(
            "table.too-many-people",
            "{game} seats {seats}, and {people} people are here.",
            game=game.title,
            seats=most,
            people=len(people),
        )
    room = room.reordered(sorted(people + bots[: most - len(people)]))
    offered = {opponent.name for opponent in game.opponents}
    for number, seat in enumerate(room.seats):
        if seat.bot and seat.bot not in offered:
            room = room.with_seat(number, bot=game.usual_opponent)
    return room
