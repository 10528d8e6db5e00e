"""Can this deck be mended?"""

import math
import secrets
import time
from collections.abc import Iterable, Mapping
from itertools import islice
from os import PathLike
from typing import Any, get_args

import msgspec
import numpy as np
from msgspec.structs import replace

from trumps.core.compiling import announced
from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.core.messages import coded, suggestion
from trumps.games.trumps.kernel.routing import SECONDS_PER_TRICK, nearest_for_the_kernel
from trumps.games.trumps.rules import Trumps
from trumps.games.trumps.rules.options import TRICK_LIMIT
from trumps.lab.balancing import reporting
from trumps.lab.balancing.choosing import Choosing
from trumps.lab.balancing.locks import Lock, locked_figures
from trumps.lab.balancing.results import Balance, Mode
from trumps.lab.balancing.scoring import warm_up
from trumps.lab.balancing.space import Space
from trumps.lab.balancing.tuning import Tuning
from trumps.lab.balancing.wording import shortfalls
from trumps.lab.progress import ProgressListener
from trumps.lab.simulating import set_up
from trumps.lab.workers import open_workers

_LONGEST_SEARCH = 7 * 24 * 3600
_LEAST_SEARCH = 0.25
"""The part of the time that the search gets, however slow the deck is to measure."""


def balance_deck(
    deck: Deck | str | PathLike[str],
    *,
    mode: Mode,
    minutes: float,
    cards: int | None = None,
    players: int = 2,
    rules: str | Mapping[str, Any] | None = None,
    lock: Iterable[Lock] = (),
    seconds: float = 30,
    tries: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    watcher: ProgressListener | None = None,
) -> Balance:
    """Search for a fair deck whose median game takes `minutes`. Nothing is written.

    `choose` picks `cards` of the deck's cards, and `tune` changes as few figures as it can.
    `lock` names categories, cards or `"CARD:CATEGORY"` figures to keep as they are.
    The search ends after `seconds`, or after `tries` decks, which with a seed is repeatable.
    """
    _check_goals(mode, minutes, seconds, tries)
    table = set_up(deck, players, rules)
    searched = nearest_for_the_kernel(table)
    space = _space(searched, mode, cards, [lock] if isinstance(lock, str) else lock)
    seed = secrets.randbelow(2**32) if seed is None else seed
    watcher = watcher or ProgressListener()
    with open_workers(workers, scheduler) as pool:
        with announced(watcher.compiling):
            # The second candidate is the first to be annealed.
            _, annealed = islice(space.starts(np.random.default_rng(0)), 2)
            plan = space.plan(annealed)
            warm_up(plan)
        list(pool.map(warm_up, [plan] * pool.count))
        started = time.monotonic()
        from trumps.lab.balancing.search import Search

        # The search's seeds are never negative, so these deals are new to it.
        fresh, measuring = -1 - abs(seed), time.monotonic()
        before = reporting.measure(table, fresh)
        now = time.monotonic()
        left = seconds - (now - started) - max(now - measuring, 0.02 * min(seconds, 30))
        search = Search(space, minutes * 60 / SECONDS_PER_TRICK, pool, abs(seed))
        genes = search.best(max(left, seconds * _LEAST_SEARCH), tries or math.inf, watcher.searched)
    balanced = space.deck(genes)
    after = reporting.measure(_with_deck(table, balanced), fresh)
    return Balance(
        deck=balanced,
        mode=mode,
        players=players,
        rules=msgspec.to_builtins(table.options),
        minutes=minutes,
        seed=seed,
        tried=search.tried,
        before=before,
        after=after,
        shortfalls=tuple(map(str, shortfalls(after, minutes, players))),
        changes=tuple(reporting.changes(table.decks[0], balanced) if mode == "tune" else ()),
        kept=tuple(genes.tolist() if mode == "choose" else range(len(balanced.cards))),
    )


def _check_goals(mode: str, minutes: float, seconds: float, tries: int | None) -> None:
    if mode not in get_args(Mode):
        raise SetupError(
            coded("balance.unknown-mode", "There is no mode {name}.", name=repr(mode)),
            hint=suggestion(mode, get_args(Mode)),
        )
    longest = int(TRICK_LIMIT * SECONDS_PER_TRICK / 60)
    if not 0.5 <= minutes <= longest:
        raise SetupError(
            coded(
                "balance.minutes",
                "A game must take 0.5 to {most} minutes, not {given}.",
                most=longest,
                given=f"{minutes:g}",
            )
        )
    if not 0 < seconds <= _LONGEST_SEARCH:
        raise SetupError(
            coded(
                "balance.seconds",
                "The search needs more than 0 seconds, up to a week, not {given}.",
                given=f"{seconds:g}",
            )
        )
    if tries is not None and tries < 1:
        raise SetupError(
            coded(
                "balance.tries",
                "The search must try at least 1 deck, not {given}.",
                given=str(tries),
            )
        )


def _space(table: Trumps, mode: Mode, cards: int | None, locks: Iterable[Lock]) -> Space:
    locked = locked_figures(table.decks[0], locks)
    if mode == "choose":
        return Choosing(table, locked, cards)
    if cards not in (None, len(table.decks[0].cards)):
        raise SetupError(
            coded("balance.tuning-keeps-cards", "Tuning keeps every card."),
            flag="To have fewer, use the mode choose.",
        )
    return Tuning(table, locked)


def _with_deck(table: Trumps, deck: Deck) -> Trumps:
    """A word that the rules give a number may have left with its cards."""
    written = {text.casefold() for card in deck.cards for text in card.text.values()}
    words = {w: n for w, n in table.options.words.items() if w.strip().casefold() in written}
    return Trumps(replace(table.options, words=words), [deck], table.seats)
