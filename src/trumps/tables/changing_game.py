"""Another game, or other decks, for the people who are already at a table."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from trumps.catalog import Game
from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.core.messages import coded
from trumps.core.options import describe
from trumps.tables.errors import NotAllowedError, StaleError
from trumps.tables.next_game import next_game, to_lobby
from trumps.tables.room import Room, resolved
from trumps.tables.table import Next, Table, rearranged


def change_game(table: Table, device: str, game: Game, decks: Mapping[str, Deck]) -> Next:
    """`decks` is by digest. The seats and the running score stay."""
    room = table.room
    if device != room.host:
        raise NotAllowedError(coded("table.host-only", "Only the host can do that."))
    if table.position:
        raise NotAllowedError(
            coded("table.already-dealt", "That can only be changed before the deal.")
        )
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
    room = replace(room, game=game.name, decks=tuple(decks), options=resolved(game, kept), gone=())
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
    saved = replace(changed.saved, sequence=table.saved.sequence, room=room)
    return next_game(replace(changed, saved=saved), present)


def _with_bots_for(game: Game, room: Room) -> Room:
    """Bots give way if the game has fewer seats, and play at its usual level if it lacks theirs."""
    people = [number for number, seat in enumerate(room.seats) if not seat.bot]
    bots = [number for number, seat in enumerate(room.seats) if seat.bot]
    most = game.rules.players[-1]
    if len(people) > most:
        raise SetupError(
            coded(
                "table.too-many-people",
                "{game} seats {seats}, and {people} people are here.",
                game=game.title,
                seats=most,
                people=len(people),
            )
        )
    room = room.reordered(sorted(people + bots[: most - len(people)]))
    offered = {opponent.name for opponent in game.opponents}
    for number, seat in enumerate(room.seats):
        if seat.bot and seat.bot not in offered:
            room = room.with_seat(number, bot=game.usual_opponent)
    return room
