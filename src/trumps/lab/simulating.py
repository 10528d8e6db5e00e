"""How long does this deck take, and is it fair?"""

import secrets
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, cast

import msgspec

from trumps.catalog import find_game
from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.core.messages import coded, coded_plural, msg
from trumps.decks.loading import load_deck
from trumps.games.trumps.kernel.routing import SECONDS_PER_TRICK, timed
from trumps.games.trumps.kernel.tally import CHANCES, HITS, Tally
from trumps.games.trumps.rules import Trumps
from trumps.lab.estimates import proportion, share_of_tricks, spread
from trumps.lab.progress import ProgressListener
from trumps.lab.readable import BotSource, bot_name, find_bot
from trumps.lab.report import saving
from trumps.lab.results import CardResult, CategoryResult, Simulation
from trumps.lab.running import Run
from trumps.lab.workers import open_workers

MAX_GAMES = 10**12
_SLOWEST_TRICK = 3600


def simulate(
    deck: Deck | str | PathLike[str],
    *,
    players: int | None = None,
    games: int = 10_000,
    bots: BotSource | Sequence[BotSource] = "odds",
    rules: str | Mapping[str, Any] | None = None,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    seconds_per_trick: float = SECONDS_PER_TRICK,
    report: str | PathLike[str] | None = None,
    watcher: ProgressListener | None = None,
) -> Simulation:
    """Play Trumps between bots, many times.

    One bot fills every seat. `players` is the number of bots if several are listed, or else two.
    `rules` is a preset's name, or options by name with an optional `preset` among them.
    `report` is where to write a page with plots.
    After Ctrl-C the result holds the games played so far, and says that it was `interrupted`.
    """
    if not 1 <= games <= MAX_GAMES:
        raise SetupError(
            coded(
                "simulation.games",
                "The number of games must be from 1 to {most}, not {given}.",
                most=MAX_GAMES,
                given=games,
            )
        )
    if not 0.1 <= seconds_per_trick <= _SLOWEST_TRICK:
        raise SetupError(
            coded(
                "simulation.pace",
                "A trick must take 0.1 to {most} seconds, not {given}.",
                most=_SLOWEST_TRICK,
                given=f"{seconds_per_trick:g}",
            )
        )
    if report is not None:
        saving.check_output(Path(report))
    listed = [bots] if isinstance(bots, str | type) else list(bots)
    table = set_up(deck, max(len(listed), 2) if players is None else players, rules)
    seated = _seated(listed, table.seats)
    seed = secrets.randbelow(2**32) if seed is None else seed
    run = Run(timed(table, seconds_per_trick), seated, seed, games)
    try:
        with open_workers(workers, scheduler, processes=not run.compiled) as pool:
            run.play(pool, watcher or ProgressListener())
    except KeyboardInterrupt:
        if not run.tally.games:
            raise
    result = Simulation(
        deck=table.setup.deck.name,
        players=table.seats,
        bots=tuple(map(bot_name, seated)),
        rules=msgspec.to_builtins(table.options),
        seed=seed,
        engine="kernel" if run.compiled else "readable",
        interrupted=run.tally.games < games,
        seconds=run.seconds,
        **_outcomes(run.tally, seconds_per_trick),
        **_details(run.tally, table),
    )
    if report is not None:
        saving.save(result, Path(report))
    return result


def set_up(
    deck: Deck | str | PathLike[str], players: int, rules: str | Mapping[str, Any] | None
) -> Trumps:
    chosen = {"preset": rules} if isinstance(rules, str) else rules or {}
    decks = [deck if isinstance(deck, Deck) else load_deck(deck)]
    return cast(Trumps, find_game("trumps").set_up(chosen, decks, players))


def _seated(bots: list[BotSource], seats: int) -> list[BotSource]:
    if len(bots) not in (1, seats):
        raise SetupError(
            coded_plural(
                "simulation.bots",
                "There are {players} players and {count} bot.",
                "There are {players} players and {count} bots.",
                len(bots),
                players=seats,
            ),
            hint=msg("List one bot for each seat, or one for them all."),
        )
    for bot in bots:
        find_bot(bot)
    return bots * (seats // len(bots))


def _outcomes(tally: Tally, seconds_per_trick: float) -> dict[str, Any]:
    games, wins = tally.games, tuple(tally.wins.tolist())
    return {
        "games": games,
        "unfinished": tally.unfinished,
        "draws": tally.draws,
        "wins": wins,
        "unfinished_share": proportion(tally.unfinished, games),
        "draw_share": proportion(tally.draws, games),
        "win_shares": tuple(proportion(won, games) for won in wins),
        "tricks": spread(tally.lengths),
        "minutes": spread(tally.lengths, seconds_per_trick / 60),
        "seconds_per_trick": seconds_per_trick,
        "lengths": {tricks: n for tricks, n in enumerate(tally.lengths.tolist()) if n},
    }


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
