"""Setting up any game, and having bots play it to the end."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from numbers import Real
from os import PathLike
from random import Random
from typing import Any, cast

from msgspec.structs import replace

from trumps.catalog import Game
from trumps.catalog.own_bots import find_opponent
from trumps.core.bots.bot import Bot
from trumps.core.bots.faults import BotError
from trumps.core.bots.seated_bots import SeatedBots
from trumps.core.chance import RandomChance
from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.core.match import MOST_MOVES, Match
from trumps.core.messages import msg
from trumps.core.rules import Rules
from trumps.decks.loader import DeckSource, as_deck

BotSource = str | type[Bot]
"""A bot's name, a user's `file.py[:Class]`, either with parameters, or a class."""


def find_bot(game: Game, bot: BotSource) -> type[Bot]:
    return find_opponent(game, bot).bot if isinstance(bot, str) else bot


def bot_name(bot: BotSource) -> str:
    return bot if isinstance(bot, str) else bot.__name__


def whole(name: str, number: Any) -> int:
    """Such as `1e6`, but not `2.5` or `"2"`."""
    if not isinstance(number, Real) or number % 1:
        raise SetupError.coded(
            "lab.not-whole",
            "{name} must be a whole number, not {given}.",
            name=name,
            given=repr(number),
        )
    return int(cast(float, number))


def seats_for(game: Game, players: int | None, listed: int = 0) -> int:
    """Left out, as many as are listed, or else two, or the nearest number that the game allows."""
    if players is None:
        return listed or min(game.rules.players, key=lambda count: abs(count - 2))
    return whole("players", players)


def load_decks(game: Game, given: DeckSource | Sequence[DeckSource] | None) -> list[Deck]:
    """Without their pictures, so that they are light enough to send to a worker with every job."""
    named = game.decks if given is None else given
    sources = [named] if isinstance(named, Deck | str | PathLike) else named
    decks = map(as_deck, sources)
    return [replace(deck, pictures={}) for deck in decks]


def for_each_seat(game: Game, bots: list[BotSource], seats: int) -> list[BotSource]:
    if len(bots) not in (1, seats):
        raise SetupError.coded_plural(
            "simulation.bots",
            "There are {players} players and {count} bot.",
            "There are {players} players and {count} bots.",
            len(bots),
            players=seats,
            hint=msg("List one bot for each seat, or one for them all."),
        )
    for bot in bots:
        find_bot(game, bot)
    return bots * (seats // len(bots))


@contextmanager
def naming_the_game(number: int, seed: int) -> Iterator[None]:
    """So that a bot's author can play the faulty game again."""
    try:
        yield
    except BotError as fault:
        fault.at(msg("In game {game} with seed {seed}", game=number + 1, seed=str(seed)))
        raise


def played(rules: Rules, bots: Mapping[int, type[Bot]], seed: str) -> SeatedBots:
    """A game that may have been cut short, since in some a bot can dither for ever."""
    match = Match(rules, RandomChance(seed))
    seated = SeatedBots(match, bots, seed)
    if rules.against_the_clock:
        _race(seated, Random(f"{seed} race"))
    while len(match.steps) < MOST_MOVES and seated.move():
        pass
    return seated


def _race(seated: SeatedBots, random: Random) -> None:
    """Each move comes after the bot's own pause, as at a table, but nobody waits for it."""
    match = seated.match
    ready = {seat: seated.pause(seat) for seat in match.to_act}
    while not match.over and len(match.steps) < MOST_MOVES:
        seat = min(match.to_act, key=lambda each: (ready[each], random.random()))
        seated.move(seat)
        if not match.over:
            ready[seat] += seated.pause(seat)
