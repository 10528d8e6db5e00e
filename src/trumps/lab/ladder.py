"""Which bot is the stronger?"""

from collections.abc import Mapping, Sequence
from itertools import islice, product
from os import PathLike
from statistics import fmean, variance
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from trumps.core.bots.bot import Bot
from trumps.core.bots.seating import SeatedBots
from trumps.core.chance import RandomChance
from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.core.match import Match
from trumps.core.messages import coded
from trumps.games.trumps import LADDER
from trumps.games.trumps.kernel.routing import timed
from trumps.games.trumps.rules import Trumps
from trumps.lab.estimates import proportion
from trumps.lab.progress import ProgressListener
from trumps.lab.readable import BotSource, bot_name, find_bot, without_pictures
from trumps.lab.results import Interval
from trumps.lab.simulating import set_up
from trumps.lab.workers import open_workers

DeckSource = Deck | str | PathLike[str]

MOST_GAMES = 1_000_000
_DEALS_IN_A_JOB = 10


class Rung(Struct, frozen=True):
    bot: str
    wins: float
    """Its share of the games, with every deck counting equally. A shared win counts as a share."""
    interval: Interval


class Ladder(Struct, frozen=True, kw_only=True):
    format: int = 1
    decks: tuple[str, ...]
    players: int
    rules: dict[str, Any]
    against: str
    games: int
    """For each bot and deck."""
    seed: int
    rungs: tuple[Rung, ...]
    """Strongest first."""

    def to_json(self) -> bytes:
        return msgspec.json.encode(self)


class _Job(NamedTuple):
    table: Trumps
    bot: BotSource
    against: BotSource
    seeds: Sequence[str]


def rank_bots(
    decks: DeckSource | Sequence[DeckSource] = "animals",
    *,
    bots: Sequence[BotSource] | None = None,
    against: BotSource = "odds",
    players: int = 2,
    rules: str | Mapping[str, Any] | None = None,
    games: int = 200,
    seed: int = 0,
    workers: int | None = None,
    watcher: ProgressListener | None = None,
) -> Ladder:
    """How often each bot wins Trumps with `against` in every other seat.

    Every bot gets the same deals, and plays each once from every seat, so luck mostly cancels out.
    `bots` takes names, files and classes. Left out, it is all the built-in ones.
    """
    sources = [decks] if isinstance(decks, Deck | str | PathLike) else decks
    tables = [without_pictures(timed(set_up(deck, players, rules))) for deck in sources]
    bots = [bots] if isinstance(bots, str | type) else bots
    bots = [each.name for each in LADDER] if bots is None else bots
    if not tables or not bots:
        raise SetupError(coded("ladder.empty", "A ladder needs at least one deck and one bot."))
    if not 2 * players <= games <= MOST_GAMES:
        raise SetupError(
            coded(
                "ladder.games",
                "A ladder needs {least} to {most} games, not {given}.",
                least=2 * players,
                most=MOST_GAMES,
                given=games,
            )
        )
    for bot in (*bots, against):
        find_bot(bot)
    deals = range(games // players)
    batches = [deals[at : at + _DEALS_IN_A_JOB] for at in deals[::_DEALS_IN_A_JOB]]
    jobs = (
        _Job(table, bot, against, [f"{seed} {place} {deal}" for deal in batch])
        for bot, (place, table), batch in product(bots, enumerate(tables), batches)
    )
    watcher, rungs, done = watcher or ProgressListener(), [], 0
    with open_workers(workers, processes=True) as pool:
        results = pool.map(_shares, jobs)
        for bot in bots:
            by_deck: list[list[float]] = [[] for _ in tables]
            for shares in by_deck:
                for batch in islice(results, len(batches)):
                    shares += batch
                    done += len(batch) * players
                    watcher.played(done)
            rungs.append(_rung(bot_name(bot), by_deck, against_itself=bot == against))
    return Ladder(
        decks=tuple(table.decks[0].name for table in tables),
        players=players,
        rules=msgspec.to_builtins(tables[0].options),
        against=bot_name(against),
        games=len(deals) * players,
        seed=seed,
        rungs=tuple(sorted(rungs, key=lambda rung: -rung.wins)),
    )


def _shares(job: _Job) -> list[float]:
    bot, against, seats = find_bot(job.bot), find_bot(job.against), range(job.table.seats)
    return [fmean(_share(job.table, bot, against, s, seat) for seat in seats) for s in job.seeds]


def _share(table: Trumps, bot: type[Bot], against: type[Bot], seed: str, seat: int) -> float:
    match = Match(table, RandomChance(seed))
    bots = dict.fromkeys(range(table.seats), against) | {seat: bot}
    seated = SeatedBots(match, bots, seed)
    # Once it is out, how the others finish makes no difference to it.
    while match.state.hands[seat] and seated.move():
        pass
    winners = match.outcome.winners if match.outcome else ()
    return 1 / len(winners) if seat in winners else 0.0


def _rung(bot: str, by_deck: Sequence[Sequence[float]], *, against_itself: bool) -> Rung:
    """The interval is over deals, since the games of one deal are related."""
    wins = fmean(map(fmean, by_deck))
    scatter = sum(variance(each) / len(each) for each in by_deck) / len(by_deck) ** 2
    if against_itself and wins and not scatter:
        return Rung(bot, wins, (wins, wins))  # It plays both sides of the very same games.
    # As many independent trials as would be this uncertain. With no scatter to go by, the deals.
    trials = wins * (1 - wins) / scatter if scatter else sum(map(len, by_deck))
    low, high = proportion(wins * trials, trials).interval
    return Rung(bot, wins, (min(low, wins), max(high, wins)))
