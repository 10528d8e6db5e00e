"""What a designer asks for, checked and turned into a space of decks."""

import math
from collections.abc import Callable, Sequence
from numbers import Real
from typing import get_args

import numpy as np

from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.core.messages import coded, suggestion
from trumps.games.trumps.kernel.routing import SECONDS_PER_TRICK, nearest_for_the_kernel
from trumps.games.trumps.rules import Trumps
from trumps.games.trumps.rules.options import TRICK_LIMIT
from trumps.lab.balancing.category_space import CategorySpace
from trumps.lab.balancing.choice_space import ChoiceSpace
from trumps.lab.balancing.locks import Locks
from trumps.lab.balancing.results import Mode
from trumps.lab.balancing.space import Space, WholeSpace
from trumps.lab.balancing.tuning_space import TuningSpace

Objective = Callable[[Deck], float]

_LONGEST_SEARCH = 7 * 24 * 3600
MOST_ALTERNATIVES = 8


def check_goals(
    mode: str, minutes: float, seconds: float, tries: int | None, alternatives: int
) -> None:
    if mode not in get_args(Mode):
        raise SetupError.coded(
            "balance.unknown-mode",
            "There is no mode {name}.",
            name=repr(mode),
            hint=suggestion(mode, get_args(Mode)),
        )
    longest = int(TRICK_LIMIT * SECONDS_PER_TRICK / 60)
    if not 0.5 <= minutes <= longest:
        raise SetupError.coded(
            "balance.minutes",
            "A game must take 0.5 to {most} minutes, not {given}.",
            most=longest,
            given=f"{minutes:g}",
        )
    if not 0 < seconds <= _LONGEST_SEARCH:
        raise SetupError.coded(
            "balance.seconds",
            "The search needs more than 0 seconds, up to a week, not {given}.",
            given=f"{seconds:g}",
        )
    if tries is not None and tries < 1:
        raise SetupError.coded(
            "balance.tries", "The search must try at least 1 deck, not {given}.", given=str(tries)
        )
    if not 0 <= alternatives <= MOST_ALTERNATIVES:
        raise SetupError.coded(
            "balance.alternatives",
            "The number of alternatives must be from 0 to {most}, not {given}.",
            most=MOST_ALTERNATIVES,
            given=str(alternatives),
        )


def space_of(
    tables: Sequence[Trumps],
    mode: Mode,
    locks: Locks,
    *,
    cards: int | None,
    categories: int | None,
    families: bool,
) -> Space:
    searched = [nearest_for_the_kernel(table) for table in tables]
    whole: WholeSpace
    if mode == "choose":
        whole = ChoiceSpace(searched, locks.figures, cards, families=families)
    elif families or cards not in (None, len(tables[0].decks[0].cards)):
        raise SetupError(
            coded("balance.tuning-keeps-cards", "Tuning keeps every card."),
            flag="To have fewer, use the mode choose.",
        )
    else:
        whole = TuningSpace(searched, locks.figures)
    if categories is None:
        return whole
    return CategorySpace(whole, searched[0], categories, locks.categories)


def value(objective: Objective, deck: Deck) -> float:
    found: object = objective(deck)
    if not isinstance(found, Real | np.bool_) or not math.isfinite(float(found)):
        raise SetupError.coded(
            "balance.objective",
            "The objective must return a finite number, not {given}.",
            given=repr(found)[:80],
        )
    return float(found)
