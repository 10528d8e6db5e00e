"""`check_deck`: plays a deck, and gathers its faults."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from trumps.core.errors import SetupError
from trumps.decks.loader import DeckSource
from trumps.games.trumps.kernel import routing
from trumps.games.trumps.kernel.plan import Plan
from trumps.games.trumps.rules import Trumps
from trumps.lab.checking import card_faults, category_faults, play_faults, typos
from trumps.lab.checking.findings import Check, Course, Finding, merged
from trumps.lab.checking.standings import Standings
from trumps.lab.progress import ProgressListener
from trumps.lab.results import Simulation
from trumps.lab.simulator import set_up, simulate

_GAMES, _READABLE_GAMES = 10_000, 200
_USUAL_CARDS = 40


def check_deck(
    deck: DeckSource,
    *,
    players: int | Iterable[int] = 2,
    rules: str | Mapping[str, Any] | None = None,
    seed: int = 0,
    watcher: ProgressListener | None = None,
) -> Check:
    """Find what spoils a deck for Trumps under these rules, and say what to do about it.

    `players` is one number or several.
    `rules` is a preset's name, or options by name with an optional `preset` among them.
    """
    tables = set_up_each(deck, players, rules)
    trials = [trial(table, seed, watcher) for table in tables]
    courses = tuple(
        Course(
            each.players,
            each.minutes.median,
            play_faults.first_caller_share(each.wins, each.rules["first"]).share,
        )
        for each in trials
    )
    found = {t.seats: findings(t, played) for t, played in zip(tables, trials, strict=True)}
    return Check(
        deck=trials[0].deck,
        rules=msgspec.to_builtins(tables[0].options),
        games=trials[0].games,
        **msgspec.structs.asdict(courses[0]),
        findings=merged(found),
        by_players=courses,
    )


def set_up_each(
    deck: DeckSource,
    players: int | Iterable[int],
    rules: str | Mapping[str, Any] | None,
) -> list[Trumps]:
    counts = list(dict.fromkeys(players)) if isinstance(players, Iterable) else [players]
    if not counts:
        raise SetupError.coded("lab.no-players", "Give at least one number of players.")
    first = set_up(deck, counts[0], rules)
    return [first, *(set_up(first.decks[0], count, rules) for count in counts[1:])]


def trial(table: Trumps, seed: int, watcher: ProgressListener | None = None) -> Simulation:
    """Enough games to judge by, with a known seat calling first."""
    games = _GAMES if routing.kernel_plays(table.options, ["odds"]) else _READABLE_GAMES
    # Games grow longer with the cards, so a big table gets fewer of them.
    share = max(min(_USUAL_CARDS / sum(Plan.of(table).sizes), 1) ** 2, 0.05)
    first = 0 if table.options.first == "random" else table.options.first
    return played_out(
        table, first, games=round(games * share), bots="odds", seed=seed, watcher=watcher
    )


def played_out(table: Trumps, first: int | str, **choices: Any) -> Simulation:
    """Ctrl-C is passed on, since a part of the games is nothing to judge by."""
    rules = msgspec.to_builtins(table.options) | {"first": first}
    played: Simulation = simulate(
        table.decks[0], players=table.seats, rules=rules, workers=1, **choices
    )
    if played.interrupted:
        raise KeyboardInterrupt
    return played


def findings(table: Trumps, played: Simulation) -> tuple[Finding, ...]:
    deck, standings = table.setup.deck, Standings(Plan.of(table))
    return (
        *play_faults.findings(deck, standings, played),
        *card_faults.findings(deck, standings),
        *category_faults.findings(deck, standings, played.categories),
        *typos.findings(deck, table.setup.comparison.categories),
    )
