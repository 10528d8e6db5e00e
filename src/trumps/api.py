"""Starting and playing games from Python."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

from trumps.bots.bot import Bot
from trumps.bots.seating import SeatedBots
from trumps.catalog import find_game, game_of
from trumps.core.chance import RandomChance
from trumps.core.deck import Deck
from trumps.core.errors import (
    SetupError,
)
from trumps.core.match import Match
from trumps.decks.loading import load_deck
from trumps.records.record import Record, record_of

DeckSource = Deck | str | PathLike[str]


def new_game(
    deck: DeckSource | Sequence[DeckSource] | None = None,
    *,
    game: str = "trumps",
    players: int | None = None,
    rules: str | Mapping[str, Any] | None = None,
    seed: int | None = None,
) -> Match:
    """Deal a game, for the fewest players that it allows unless told otherwise.

    `rules` is a preset's name, or options by name with an optional `preset` among them.
    """
    entry = find_game(game)
    if deck is None:
        deck = entry.decks
    sources = [deck] if isinstance(deck, Deck | str | PathLike) else deck
    decks = [source if isinstance(source, Deck) else load_deck(source) for source in sources]
    chosen = {"preset": rules} if isinstance(rules, str) else rules or {}
    seats = entry.rules.players[0] if players is None else players
    return Match(entry.set_up(chosen, decks, seats), RandomChance(seed))


def seat_bots(
    match: Match, bots: Sequence[str | type[Bot] | None], *, seed: int | None = None
) -> SeatedBots:
    """One entry for each seat: a bot's name, a `Bot` class, or `None` for a seat that you play."""
    if len(bots) != match.rules.seats:
        raise SetupError(f"The game has {match.rules.seats} seats, and {len(bots)} were listed.")
    game = game_of(match.rules)
    classes = {
        seat: game.opponent(bot).bot if isinstance(bot, str) else bot
        for seat, bot in enumerate(bots)
        if bot is not None
    }
    return SeatedBots(match, classes, seed)


def record(match: Match, names: Sequence[str] = ()) -> Record:
    """The game so far. Its `to_json()` is a file for `trumps replay`."""
    return record_of(match.rules, match.opening, match.steps, names)
