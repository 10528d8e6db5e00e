"""`simulate`: plays many games between bots, to find their length and fairness."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, BinaryIO, Literal, TypedDict, Unpack, cast, overload

import msgspec

from trumps.catalog import find_game
from trumps.catalog.own_bots import bots_in
from trumps.core.errors import SetupError
from trumps.core.rules import Rules
from trumps.decks.loader import DeckSource, as_deck
from trumps.games.trumps.kernel.routing import SECONDS_PER_TRICK, timed
from trumps.games.trumps.kernel.tally import CHANCES, HITS, Tally
from trumps.games.trumps.rules import Trumps
from trumps.lab import game_rows, match_run, readable_engine
from trumps.lab import games as any_game
from trumps.lab.estimates import endings, share_of_tricks, spread
from trumps.lab.games import BotSource, bot_name
from trumps.lab.progress import ProgressListener
from trumps.lab.report import report_file
from trumps.lab.results import CardResult, CategoryResult, GameSimulation, Simulation
from trumps.lab.trumps_run import Run
from trumps.lab.workers import open_workers
from trumps.records import data_sets

MAX_GAMES = 10**12
_SLOWEST_TRICK = 3600


Decks = DeckSource | Sequence[DeckSource] | None


class _Choices(TypedDict, total=False):
    players: int | None
    games: int
    bots: BotSource | Sequence[BotSource] | None
    rules: str | Mapping[str, Any] | None
    seed: int | None
    workers: int | None
    scheduler: str | None
    seconds_per_trick: float
    report: str | PathLike[str] | None
    record: str | PathLike[str] | None
    rows: bool
    watcher: ProgressListener | None


@overload
def simulate(  # type: ignore[overload-overlap]
    deck: Decks = None, *, game: Literal["trumps"] = "trumps", **choices: Unpack[_Choices]
) -> Simulation: ...
@overload
def simulate(deck: Decks = None, *, game: str, **choices: Unpack[_Choices]) -> GameSimulation: ...
def simulate(
    deck: Decks = None,
    *,
    game: str = "trumps",
    players: int | None = None,
    games: int = 10_000,
    bots: BotSource | Sequence[BotSource] | None = None,
    rules: str | Mapping[str, Any] | None = None,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    seconds_per_trick: float = SECONDS_PER_TRICK,
    report: str | PathLike[str] | None = None,
    record: str | PathLike[str] | None = None,
    rows: bool = False,
    watcher: ProgressListener | None = None,
) -> Simulation | GameSimulation:
    """Play a game between bots, many times. Left out, the deck and the bot are its usual ones.

    One bot fills every seat. `players` is the number of bots if several are listed, or else two,
    or the nearest number that the game allows.
    `rules` is a preset's name, or options by name with an optional `preset` among them.
    `report` is where to write a page with plots, and `record` where to write the games.
    `rows` keeps a row for each game.
    After Ctrl-C the result holds the games played so far, and says that it was `interrupted`.
    """
    entry, games = find_game(game), any_game.whole("games", games)
    if not 1 <= games <= MAX_GAMES:
        raise SetupError.coded(
            "simulation.games",
            "The number of games must be from 1 to {most}, not {given}.",
            most=MAX_GAMES,
            given=games,
        )
    if not 0.1 <= seconds_per_trick <= _SLOWEST_TRICK:
        raise SetupError.coded(
            "simulation.pace",
            "A trick must take 0.1 to {most} seconds, not {given}.",
            most=_SLOWEST_TRICK,
            given=f"{seconds_per_trick:g}",
        )
    if report is not None:
        check_report(game, Path(report))
    if record is not None:
        data_sets.check_output(Path(record))
    game_rows.check_count(games if rows else 0)
    listed = bots_in(entry.usual_opponent if bots is None else bots)
    seats = any_game.seats_for(entry, players, len(listed) if listed[1:] else 0)
    table = entry.set_up(rules, any_game.load_decks(entry, deck), seats)
    seated = any_game.for_each_seat(entry, listed, seats)
    names = tuple(map(bot_name, seated))
    seed = secrets.randbelow(2**32) if seed is None else seed
    played = timed(table, seconds_per_trick) if isinstance(table, Trumps) else table
    kept = nullcontext() if record is None else data_sets.created(Path(record), played, names, seed)
    with kept as data_set:
        run = _run(played, seated, seed, games, data_set, names if rows else ())
        try:
            with open_workers(workers, scheduler, processes=not run.compiled) as pool:
                run.play(pool, watcher or ProgressListener())
        except KeyboardInterrupt:
            if not run.tally.games:
                raise
    common: dict[str, Any] = {"bots": names, "seed": seed, "seconds": run.seconds}
    common["interrupted"] = run.tally.games < games
    if rows:
        common["rows"] = tuple(cast(match_run.MatchRun, run).rows[: run.tally.games])
    if not isinstance(table, Trumps):
        return match_run.result(table, cast(match_run.GameTally, run.tally), **common)
    result = Simulation(
        deck=table.setup.deck.name,
        players=table.seats,
        rules=msgspec.to_builtins(table.options),
        engine="kernel" if run.compiled else "readable",
        **common,
        **endings(run.tally.games, run.tally.wins.tolist(), run.tally.unfinished),
        tricks=spread(run.tally.lengths),
        minutes=spread(run.tally.lengths, seconds_per_trick / 60),
        seconds_per_trick=seconds_per_trick,
        lengths={tricks: n for tricks, n in enumerate(run.tally.lengths.tolist()) if n},
        **_details(run.tally, table),
    )
    if report is not None:
        report_file.save(result, Path(report))
    return result


def check_report(game: str, path: Path) -> None:
    if not find_game(game).in_the_lab:
        raise SetupError.coded("report.other-game", "Only a simulation of Trumps has a report.")
    report_file.check_output(path)


def set_up(deck: DeckSource, players: int, rules: str | Mapping[str, Any] | None) -> Trumps:
    seats = any_game.whole("players", players)
    return cast(Trumps, find_game("trumps").set_up(rules, [as_deck(deck)], seats))


def _run(
    rules: Rules,
    bots: Sequence[BotSource],
    seed: int,
    games: int,
    data_set: BinaryIO | None,
    row_names: Sequence[str],
) -> Run | match_run.MatchRun:
    """The kernels keep no single game, so the readable engine plays any that are to be kept."""
    if isinstance(rules, Trumps) and not (data_set or row_names):
        return Run(rules, bots, seed, games)
    play: Any = readable_engine.play if isinstance(rules, Trumps) else match_run.play
    return match_run.MatchRun(partial(play, rules, bots, seed), games, data_set, row_names)


def _details(tally: Tally, table: Trumps) -> dict[str, Any]:
    comparison = table.setup.comparison
    return {
        "sample": tally.sample,
        "first_out": spread(tally.first_out) if tally.first_out.any() else None,
        "lead_changes": spread(tally.lead_changes),
        "ties": share_of_tricks(tally.ties[0]),
        "categories": tuple(
            CategoryResult(
                name,
                "lower" if name in comparison.lower_wins else "higher",
                int(tally.calls[row, HITS]),
                *(
                    share_of_tricks(s[row])
                    for s in (tally.calls, tally.calls_won, tally.calls_tied)
                ),
            )
            for row, name in enumerate(comparison.categories)
        ),
        "cards": tuple(
            CardResult(card.name, int(sums[CHANCES]), share_of_tricks(sums))
            for card, sums in zip(table.setup.deck.cards, tally.cards, strict=True)
        ),
    }
