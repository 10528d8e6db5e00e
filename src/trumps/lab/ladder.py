"""`rank_bots`: plays bots against each other on the same deals, and ranks them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, islice, permutations, product
from typing import Any, NamedTuple

import msgspec
import numpy as np
from msgspec import Struct

from trumps.catalog import Game, find_game
from trumps.catalog.own_bots import bots_in
from trumps.core.errors import SetupError
from trumps.core.rules import Rules
from trumps.decks.loader import DeckSource
from trumps.games.trumps.kernel.routing import timed
from trumps.games.trumps.rules import Trumps
from trumps.lab import data_frames, game_rows
from trumps.lab.contests import Contest, shares_of
from trumps.lab.estimates import proportion
from trumps.lab.game_rows import LadderRow
from trumps.lab.games import BotSource, bot_name, find_bot, load_decks, seats_for, whole
from trumps.lab.progress import ProgressListener
from trumps.lab.ratings import Floats, ratings
from trumps.lab.results import Interval
from trumps.lab.workers import open_workers

MOST_GAMES = 1_000_000
_DEALS_IN_A_JOB = 10


class Rung(Struct, frozen=True):
    bot: str
    wins: float
    """Its share of the games, with every deck counting equally. A shared win counts as a share."""
    interval: Interval
    rating: float | None = None
    """On Elo's scale, where the bots average 1500. Only when all play against all."""
    rating_interval: Interval | None = None


class Pairing(Struct, frozen=True):
    """One bot's share of the games with another in every other seat."""

    bot: str
    against: str
    wins: float
    interval: Interval


class Ladder(Struct, frozen=True, kw_only=True):
    format: int = 1
    game: str = "trumps"
    decks: tuple[str, ...]
    players: int
    rules: dict[str, Any]
    against: str
    """`all`, when all play against all."""
    games: int
    """For each bot, opponent and deck."""
    seed: int
    rungs: tuple[Rung, ...]
    """Strongest first."""
    pairings: tuple[Pairing, ...] = ()
    """When all play against all."""
    rows: tuple[LadderRow, ...] | None = None
    """One for each game, if they were asked for."""

    def to_json(self) -> bytes:
        return msgspec.json.encode(self)

    def to_frame(self, table: str = "rungs") -> Any:
        """A pandas DataFrame of the `rungs`, `pairings` or `games`."""
        tables = {
            "rungs": lambda: data_frames.of(Rung, self.rungs),
            "pairings": lambda: data_frames.of(Pairing, self.pairings),
            "games": lambda: game_rows.table(self.rows),
        }
        return data_frames.frame(tables, table)


class _Meetings(NamedTuple):
    tables: Sequence[Rules]
    deals: range
    seed: int
    workers: int | None
    watcher: ProgressListener
    rows: list[LadderRow] | None
    """Filled as the games are played, unless none are wanted."""

    def play(self, pairs: Sequence[tuple[BotSource, BotSource]]) -> Iterator[Floats]:
        """For each pair, by table and deal: the first bot's share, and its left neighbour's."""
        deals, seats, done = self.deals, self.tables[0].seats, 0
        batches = [deals[at : at + _DEALS_IN_A_JOB] for at in deals[::_DEALS_IN_A_JOB]]
        keeps_rows = self.rows is not None
        contests = [
            Contest(table, bot, rival, self.seed, place, len(deals), keeps_rows).on_a_kernel()
            for (bot, rival), (place, table) in product(pairs, enumerate(self.tables))
        ]
        games = len(pairs) * len(self.tables) * len(deals) * seats
        game_rows.check_count(0 if self.rows is None else games)
        self.watcher.planned(games)
        with open_workers(self.workers, processes=not all(c.engine for c in contests)) as pool:
            results = pool.map(shares_of, product(contests, batches))
            for _ in pairs:
                shares = []
                for batch, rows in islice(results, len(self.tables) * len(batches)):
                    shares += batch
                    if self.rows is not None:
                        self.rows.extend(rows)
                    done += len(batch) * seats
                    self.watcher.played(done)
                yield np.reshape(shares, (len(self.tables), len(deals), 2))


def rank_bots(
    decks: DeckSource | Sequence[DeckSource] | None = None,
    *,
    game: str = "trumps",
    bots: Sequence[BotSource] | None = None,
    against: BotSource | None = None,
    players: int | None = None,
    rules: str | Mapping[str, Any] | None = None,
    games: int = 200,
    seed: int = 0,
    workers: int | None = None,
    rows: bool = False,
    watcher: ProgressListener | None = None,
) -> Ladder:
    """How often each bot wins with `against` in every other seat, or with `"all"` each in turn.

    Every bot gets the same deals, and plays each once from every seat, so luck mostly cancels out.
    `bots` takes names, files and classes. Left out, it is all the built-in ones, and `decks`,
    `against` and `players` are the game's usual ones. `rows` keeps a row for each game.
    """
    entry, games = find_game(game), whole("games", games)
    [against] = bots_in([entry.usual_opponent if against is None else against])
    players = seats_for(entry, players)
    tables = _tables(entry, decks, players, rules)
    bots = [each.name for each in entry.opponents] if bots is None else bots_in(bots)
    if not tables or not bots:
        raise SetupError.coded("ladder.empty", "A ladder needs at least one deck and one bot.")
    if not 2 * players <= games <= MOST_GAMES:
        raise SetupError.coded(
            "ladder.games",
            "A ladder needs {least} to {most} games, not {given}.",
            least=2 * players,
            most=MOST_GAMES,
            given=games,
        )
    for bot in bots if against == "all" else (*bots, against):
        find_bot(entry, bot)
    deals = range(games // players)
    kept: list[LadderRow] | None = [] if rows else None
    meetings = _Meetings(tables, deals, seed, workers, watcher or ProgressListener(), kept)
    if against == "all":
        rungs, pairings = _all_against_all(list(dict.fromkeys(bots)), meetings)
    else:
        results = zip(bots, meetings.play([(bot, against) for bot in bots]), strict=True)
        rungs = [
            Rung(bot_name(bot), *_wins(shares[..., 0], both_sides=bot == against and players > 1))
            for bot, shares in results
        ]
        pairings = []
    return Ladder(
        game=entry.name,
        decks=tuple(deck.name for table in tables for deck in table.decks),
        players=players,
        rules=msgspec.to_builtins(tables[0].options),
        against=bot_name(against),
        games=len(deals) * players,
        seed=seed,
        rungs=tuple(sorted(rungs, key=lambda rung: (-(rung.rating or 0), -rung.wins))),
        pairings=tuple(pairings),
        rows=None if kept is None else tuple(kept),
    )


def _tables(
    game: Game,
    given: DeckSource | Sequence[DeckSource] | None,
    players: int,
    rules: str | Mapping[str, Any] | None,
) -> list[Rules]:
    """One for each deck, unless the game takes several decks or none."""
    decks = load_decks(game, given)
    each = [[deck] for deck in decks] if game.rules.needs_decks == "one" else [decks]
    tables = (game.set_up(rules, some, players) for some in each)
    return [timed(table) if isinstance(table, Trumps) else table for table in tables]


def _all_against_all(
    bots: Sequence[BotSource], meetings: _Meetings
) -> tuple[list[Rung], list[Pairing]]:
    seats, places = meetings.tables[0].seats, range(len(bots))
    if len(bots) < 2 or seats < 2:
        raise SetupError.coded(
            "ladder.no-pairs", "All against all needs two bots or more, and two seats or more."
        )
    # With two seats, the same games tell how both bots did.
    pairs = list((combinations if seats == 2 else permutations)(places, 2))
    wins = np.zeros((len(meetings.tables), len(meetings.deals), len(bots), len(bots)))
    results = meetings.play([(bots[one], bots[other]) for one, other in pairs])
    for (one, other), shares in zip(pairs, results, strict=True):
        wins[..., one, other] = shares[..., 0]
        if seats == 2:
            wins[..., other, one] = shares[..., 1]
    names, overall = [*map(bot_name, bots)], wins.sum(axis=-1) / (len(bots) - 1)
    rated = ratings(list(wins * seats))
    return [Rung(names[one], *_wins(overall[..., one]), *rated[one]) for one in places], [
        Pairing(names[one], names[other], *_wins(wins[..., one, other]))
        for one, other in permutations(places, 2)
    ]


def _wins(by_deck: Floats, *, both_sides: bool = False) -> tuple[float, Interval]:
    """The interval is over deals, since the games of one deal are related."""
    wins = float(by_deck.mean())
    scatter = float((by_deck - by_deck[:, :1]).var(axis=1, ddof=1).mean()) / by_deck.size
    if both_sides and wins and not scatter:
        return wins, (wins, wins)  # It plays both sides of the very same games.
    # As many independent trials as would be this uncertain. With no scatter to go by, the deals.
    trials = wins * (1 - wins) / scatter if scatter else by_deck.size
    low, high = proportion(wins * trials, trials).interval
    return wins, (min(low, wins), max(high, wins))
