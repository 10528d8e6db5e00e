"""Starting tables, and choosing what they play."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from trumps.catalog import GAMES, find_game
from trumps.core.chance import RandomChance
from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.core.language import reader
from trumps.core.position import Position
from trumps.core.rules import Rules
from trumps.core.seats import MAX_SEATS
from trumps.server.threads import PLAY, REPLAYING
from trumps.tables.commands import PlayerId
from trumps.tables.errors import HOST_ONLY, NotAllowedError, reading_table
from trumps.tables.next_game import change_game, deal_another
from trumps.tables.past_games import result
from trumps.tables.room import Room, resolved
from trumps.web.shared.answers import Answer, json
from trumps.web.shared.game_info import game_info
from trumps.web.shared.handlers import Request, Router, json_body
from trumps.web.shared.host import Caller

router = Router(prefix="/api")

MAX_DECKS = 12
RESULTS_AT_ONCE = 10


class Person(Struct, frozen=True):
    avatar: str = ""
    name: str = ""
    coach: bool = False
    player: PlayerId = ""


class Choice(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    decks: Annotated[tuple[str, ...], Meta(max_length=MAX_DECKS)] | None = None

    def deck_names(self) -> tuple[str, ...]:
        game = find_game(self.game)
        if game.rules.needs_decks == "none":
            return ()
        return game.decks if self.decks is None else self.decks


class NextChoice(Choice, frozen=True):
    after_game: int | None = None
    """The game that has just ended, to deal the chosen one at once."""


class NewTable(Choice, frozen=True):
    rules: dict[str, Any] = field(default_factory=dict)
    people: Annotated[tuple[Person, ...], Meta(max_length=MAX_SEATS)] = (Person(),)
    """Those who play on the device that asks."""
    bots: Annotated[tuple[str, ...], Meta(max_length=MAX_SEATS)] = ()
    lobby: bool = False
    """Wait for more players instead of dealing at once."""
    teams: bool = False


def trial(visitor: Caller, wanted: NewTable) -> Rules:
    """Deal a game and throw it away, to raise whatever a real deal would."""
    game = find_game(wanted.game)
    decks = [
        visitor.site.deck_lookup.outline(name, visitor.is_owner) for name in wanted.deck_names()
    ]
    seats = len(wanted.people) + len(wanted.bots)
    least = game.rules.players[0] if wanted.lobby else 0
    rules = game.set_up(wanted.rules, decks, max(seats, least))
    Position.start(rules, RandomChance())
    return rules


@router.post("/setups")
async def check(request: Request, visitor: Caller) -> Answer:
    """Why these choices cannot be played, or else which of them can do nothing."""
    wanted = await json_body(request, NewTable)
    await PLAY.run(visitor.must_be_able_to_start)
    try:
        remarks = await PLAY.run(lambda: trial(visitor, wanted).remarks())
    except SetupError as error:
        return json({"problem": error.message, "remarks": []})
    return json({"problem": None, "remarks": remarks})


@router.post("/tables")
async def create(request: Request, visitor: Caller) -> Answer:
    wanted = await json_body(request, NewTable)

    def furnish() -> Room:
        visitor.must_be_able_to_start()
        trial(visitor, wanted)
        game = find_game(wanted.game)
        options, host = resolved(game, wanted.rules), visitor.device
        room = Room(game=game.name, decks=(), options=options, host=host, teams=wanted.teams)
        for person in wanted.people:
            who = visitor.roster.player(person.player) if person.player else person
            seat = room.person(
                visitor.device, who.avatar, who.name, person.player, language=reader.get()
            )
            room = room.joined_by(replace(seat, coach=person.coach))
        if len(room.seats) == 1 and room.seats[0].player:
            visitor.roster.learn(room.seats[0].player)
        for bot in wanted.bots:
            room = room.joined_by(room.bot(bot))
        decks = (
            visitor.site.deck_lookup.freeze(name, visitor.is_owner) for name in wanted.deck_names()
        )
        return replace(room, decks=tuple(decks))

    visitor.count_request()
    room = await PLAY.run(furnish)
    code = await visitor.site.registry.create(room, start=not wanted.lobby, payer=visitor.payer)
    return json({"code": code}, 201)


@router.get("/games")
async def games() -> Answer:
    return json([game_info(game) for game in GAMES.values()])


@router.put("/tables/{code}/game")
async def choose_game(request: Request, visitor: Caller, code: str) -> Answer:
    wanted, live = await json_body(request, NextChoice), await visitor.table(code)
    if visitor.device != live.table.room.host:
        raise NotAllowedError(HOST_ONLY)
    visitor.count_request()

    def freeze() -> dict[str, Deck]:
        deck_lookup = visitor.site.deck_lookup
        digests = (deck_lookup.freeze(name, visitor.is_owner) for name in wanted.deck_names())
        return {digest: deck_lookup.frozen.deck(digest) for digest in digests}

    game, decks = find_game(wanted.game), await PLAY.run(freeze)
    device, after, payer = visitor.device, wanted.after_game, visitor.payer
    if after is None:
        await live.change(lambda table: change_game(table, device, game, decks), payer)
    else:
        await live.change(
            lambda t: deal_another(t, device, game, decks, after, live.present), payer
        )
    return json({"game": game.name})


@router.get("/tables/{code}/games")
async def results(visitor: Caller, code: str, before: int | None = None) -> Answer:
    """The latest games' results, newest first."""
    saved, storage = (await visitor.table(code)).table.saved, visitor.site.storage
    visitor.count_frames()
    latest = saved.game_number - saved.is_playing
    latest = latest if before is None else min(latest, before - 1)
    dealt = await REPLAYING.run(storage.tables.game_numbers, saved.code, latest, RESULTS_AT_ONCE)
    device, known = visitor.device, await REPLAYING.run(visitor.players)
    with reading_table(saved.code):
        found = [await REPLAYING.run(result, storage, saved, n, device, known) for n in dealt]
    return json([each for each in found if each])
