"""The arrays that the rollouts work on. `guesses.py` fills them in."""

from typing import Any, NamedTuple, cast

import numpy as np

from trumps.core.seats import MAX_SEATS

# As NumPy numbers, since Numba compiles a function anew for each plain constant passed to it.
MIDDLE, NONE, NOBODY, KNOWN, GUESS, COIN = cast(list[int], np.array([MAX_SEATS, -1, 0, 0, 1, 2]))
BELOW, PLACED = 0, 1
"""The rows of `cards`: the next card down, and whether a good memory knows where this one is."""
BEST, FAVOURITE, GAMBLER, REMEMBERS = range(4)
LOWEST, TIE, SKIP, PASS = range(4)
ALLOWED, FORBIDDEN, PENALTY = range(3)
FORCED = 1 << MAX_SEATS
"""Marks a set of seats as a tie that missing values forced."""

_RULES = "me seats size categories missing playoff piles shuffled pick_from trump super limit bonus"
_STATE = "caller second previous barred tricks horizon luck whim"
_BY_SEAT = "repeat second_call bid style favourite top bottom count points won"
GAME = np.dtype(
    [(name, np.int64) for name in f"{_RULES} {_STATE}".split()]
    + [(name, np.int64, (MAX_SEATS + 1,)) for name in _BY_SEAT.split()]
)


class Pack(NamedTuple):
    """Each by card; the first three then by category."""

    ranks: Any
    order: Any
    """The categories, best first."""
    odds: Any
    worth: Any
    is_a: Any


class Hidden(NamedTuple):
    pool: Any
    """The cards of every lot, one lot after another."""
    lots: Any
    """Each lot's start in the pool, how many are surely dealt, how many are dealt, its size."""
    places: Any
    """Hand by hand from the top: the seat, its lot, and its card's position in the pool."""
    on_top: Any
    """By seat and card: whether it can be on top."""
    styles: Any
