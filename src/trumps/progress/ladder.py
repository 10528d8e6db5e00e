"""The ladder: where a player stands on it, and the table for a rung."""

from collections.abc import Mapping

from msgspec import Struct

from trumps.catalog import GAMES, Game
from trumps.core.deck import Deck
from trumps.core.deck_words import deck_name
from trumps.core.entry import Ladder
from trumps.core.errors import SetupError, TrumpsError
from trumps.core.language import reader
from trumps.core.messages import Message
from trumps.decks.builtin import own_title
from trumps.progress.players import Roster
from trumps.progress.seating import Seating
from trumps.store.interface import Player, name_key
from trumps.tables.limits import OWNER
from trumps.tables.own_tables import find_own_table
from trumps.tables.registry import TableRegistry
from trumps.tables.room import Room, Seat, resolved
from trumps.tables.table import Saved

FIRST_DECK = "builtin:wildlife"
"""For a player who has yet to climb with any."""


class Rung(Struct, frozen=True):
    number: int
    """From 0."""
    name: str
    avatar: str
    title: Message
    help: Message
    stars: int
    open: bool


class Climb(Struct, frozen=True):
    """One player's ladder with one deck."""

    key: str
    """What the server knows the deck as."""
    deck: Message
    rungs: list[Rung]
    next: Rung
    """The lowest that is unbeaten. Past the top, it is the lowest with the fewest stars."""
    goals: tuple[Message, ...]
    stars: int
    most: int


class Challenge(Struct, frozen=True, forbid_unknown_fields=True):
    player: str
    deck: str | None = None
    rung: int | None = None
    """Left out, the next."""


def ladder_game() -> tuple[Game, Ladder]:
    return next((game, game.ladder) for game in GAMES.values() if game.ladder)


def climb(key: str, deck: Deck, stars: Mapping[str, Mapping[int, int]]) -> Climb:
    _, ladder = ladder_game()
    best = stars.get(name_key(own_title(deck)), {})
    won = [best.get(number, 0) for number in range(len(ladder.rungs))]
    rungs = [
        Rung(n, each.character, each.avatar, each.title, each.help, won[n], all(won[:n]))
        for n, each in enumerate(ladder.rungs)
    ]
    most = len(rungs) * len(ladder.goals)
    return Climb(
        key, deck_name(deck), rungs, rungs[won.index(min(won))], ladder.goals, sum(won), most
    )


def stars_of(roster: Roster, player: str | None) -> dict[str, dict[int, int]]:
    return roster.results.stars(player, ladder_game()[0].name) if player else {}


def chosen_deck(roster: Roster, player: Player | None, key: str | None = None) -> tuple[str, Deck]:
    """The one asked for, or else the player's last while this device can use it, or the usual."""
    decks, usual = roster.decks, FIRST_DECK
    chosen = key or (player.deck if player else "") or usual
    try:
        return chosen, decks.outline(chosen, roster.is_owner)
    except TrumpsError:
        if key:
            raise
        return usual, decks.outline(usual, roster.is_owner)


async def rung_table(
    roster: Roster, tables: TableRegistry, wanted: Challenge, payer: str = OWNER
) -> tuple[str, bool]:
    """Its code, and whether it is new. A game on that rung which is still in play is resumed."""
    storage = tables.saves.storage
    room = await storage.runner.run(lambda: _room(roster, wanted))

    def facts(room: Room) -> object:
        return room.rung, room.decks, [seat.player for seat in room.people()], len(room.seats)

    def suits(saved: Saved) -> bool:
        return saved.is_playing and facts(saved.room) == facts(room)

    if code := await storage.runner.run(lambda: find_own_table(storage, wanted.player, suits)):
        await Seating(roster, tables).bring(wanted.player, await tables.find(code))
        return code, False
    return await tables.create(room, start=True, payer=payer), True


def _room(roster: Roster, wanted: Challenge) -> Room:
    (game, ladder), player = ladder_game(), roster.player(wanted.player)
    key, deck = chosen_deck(roster, player, wanted.deck)
    standing = climb(key, deck, stars_of(roster, player.id))
    number = standing.next.number if wanted.rung is None else wanted.rung
    if number not in range(len(standing.rungs)):
        raise SetupError.coded("ladder.no-rung", "The ladder has no such rung.")
    if not standing.rungs[number].open:
        raise SetupError.coded("ladder.locked", "Beat {name} first.", name=standing.next.name)
    options = resolved(game, ladder.options(deck))
    game.set_up(options, [deck], 2)  # Raises if the deck does not suit the game.
    digest = roster.decks.freeze(key, roster.is_owner)
    room = Room(game=game.name, decks=(digest,), options=options, host=roster.device, rung=number)
    room = room.joined_by(
        room.person(roster.device, player.avatar, player.name, player.id, language=reader.get())
    )
    rival = ladder.rungs[number]
    roster.store.change(player.id, deck=key)
    roster.learn(player.id)
    return room.joined_by(Seat(room.unique(rival.character), rival.avatar, bot=rival.name))
