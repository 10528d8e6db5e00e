"""Is anything wrong with this deck?"""

from collections.abc import Mapping
from os import PathLike
from typing import Any

import msgspec

from trumps.core.deck import Deck
from trumps.games.trumps.kernel import routing
from trumps.games.trumps.kernel.plan import Plan
from trumps.games.trumps.rules import Trumps
from trumps.lab.checking import cards, categories, course, typos
from trumps.lab.checking.findings import Check, Finding
from trumps.lab.checking.standings import Standings
from trumps.lab.progress import ProgressListener
from trumps.lab.results import Simulation
from trumps.lab.simulating import set_up, simulate

_GAMES, _READABLE_GAMES = 10_000, 200
_USUAL_CARDS = 40


def check_deck(
    deck: Deck | str | PathLike[str],
    *,
    players: int = 2,
    rules: str | Mapping[str, Any] | None = None,
    seed: int = 0,
    watcher: ProgressListener | None = None,
) -> Check:
    """Find what spoils a deck for Trumps under these rules, and say what to do about it.

    `rules` is a preset's name, or options by name with an optional `preset` among them.
    """
    table = set_up(deck, players, rules)
    played = trial(table, seed, watcher)
    return Check(
        deck=played.deck,
        players=players,
        rules=msgspec.to_builtins(table.options),
        games=played.games,
        minutes=played.minutes.median,
        first_caller_wins=course.first_caller_share(played.wins, played.rules["first"]).share,
        findings=findings(table, played),
    )


def trial(
    table: Trumps,
    seed: int,
    watcher: ProgressListener | None = None,
    bots: tuple[str, ...] = ("odds",),
) -> Simulation:
    """Enough games to judge by, with a known seat calling first."""
    rules = msgspec.to_builtins(table.options)
    games = _GAMES if routing.kernel_plays(table.options, bots) else _READABLE_GAMES
    # Games grow longer with the cards, so a big table gets fewer of them.
    share = max(min(_USUAL_CARDS / sum(Plan.of(table).sizes), 1) ** 2, 0.05)
    played = simulate(
        table.decks[0],
        players=table.seats,
        games=round(games * share),
        bots=bots,
        rules=rules | {"first": 0} if rules["first"] == "random" else rules,
        seed=seed,
        workers=1,
        watcher=watcher,
    )
    if played.interrupted:
        raise KeyboardInterrupt
    return played


def findings(table: Trumps, played: Simulation) -> tuple[Finding, ...]:
    deck, standings = table.setup.deck, Standings(Plan.of(table))
    return (
        *course.findings(deck, standings, played),
        *cards.findings(deck, standings),
        *categories.findings(deck, standings, played.categories),
        *typos.findings(deck, table.setup.comparison.categories),
    )
