"""How far a candidate deck is from the one that is wanted. The lower the score, the better."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from trumps.games.trumps.kernel import express, general
from trumps.games.trumps.kernel.plan import Plan
from trumps.games.trumps.kernel.tally import HITS, Tally, mean, quantile
from trumps.lab.checking import categories
from trumps.lab.checking.standings import Standings

# Inside these, a deck is long and fair enough. They leave room for the luck of the deals.
_LENGTH_SLACK, _START_SLACK = 0.035, 0.035

# The weights, against a cost of 1 for changing every figure as far as it can go.
_LENGTH, _START, _UNFINISHED = 3, 6, 10
_BAD_CARD, _DEAD_CATEGORY, _TIES = 0.3, 0.1, 0.3
_RARE_CALLS, _LEAD_CHANGES, _SKILL = 0.05, 0.02, 0.1

_HEATS = (150, 600, 2400, 8000, 30_000)
"""A candidate plays on to each number of games only while it may yet beat the bar."""
_MOST_TRICKS = 4_000_000
"""A heat that would take more is not played."""


class Trial(NamedTuple):
    """All that a worker needs."""

    plans: Sequence[Plan]
    costs: Sequence[float]
    tricks: float
    """The wanted median."""
    bar: float
    """A worse score than this need not be exact."""
    heats: int
    seed: int


def scores(trial: Trial) -> list[float]:
    return [
        _score(plan, cost + _faults(Standings(plan)), trial)
        for plan, cost in zip(trial.plans, trial.costs, strict=True)
    ]


def warm_up(plan: Plan) -> None:
    general.play(plan, 0, range(0))
    if express.plays(plan):
        express.play(plan, 0, range(0))


def _score(plan: Plan, on_paper: float, trial: Trial) -> float:
    if on_paper > trial.bar:
        return on_paper + _LENGTH
    tally = general.play(plan, trial.seed, range(_HEATS[0]))
    known = on_paper + _dullness(tally)
    play = express.play if express.plays(plan) else general.play
    for games in _HEATS[1 : trial.heats]:
        hopeful = known + _miss(plan, tally, trial.tricks, -0.5)
        if hopeful > trial.bar or mean(tally.lengths) * games > _MOST_TRICKS:
            break
        tally.add(play(plan, trial.seed, range(tally.games, games)))
    return known + _miss(plan, tally, trial.tricks, 1)


def _faults(standings: Standings) -> float:
    bad_cards = len(standings.unbeatable()) + len(standings.hopeless())
    bad_cards += sum(len(twins) - 1 for twins in standings.twins())
    ties = np.maximum(standings.ties() - categories.MOST_TIES, 0)
    wins = standings.beats / standings.others
    best_calls = np.take_along_axis(wins, standings.odds.argmax(axis=0)[None], axis=0)
    skill = best_calls.mean() - wins.mean()
    return float(
        _BAD_CARD * bad_cards
        + _DEAD_CATEGORY * (standings.favourites() == 0).sum()
        + _TIES * ties.sum()
        + _SKILL * (1 - skill)
    )


def _dullness(tally: Tally) -> float:
    calls = tally.calls[:, HITS]
    rare = np.maximum(1 - calls * len(calls) / max(calls.sum(), 1) / categories.FEWEST_CALLS, 0)
    return float(_RARE_CALLS * rare.mean() + _LEAD_CHANGES / (1 + mean(tally.lead_changes) / 4))


def _miss(plan: Plan, tally: Tally, tricks: float, caution: float) -> float:
    """`caution` is how many standard errors count against the deck, or if negative, for it."""
    doubt, wins = caution * _doubt(tally.games), tally.wins
    median = max(quantile(tally.lengths, 0.5), 1)
    # A median's relative error is about twice that of a share of the wins.
    length = abs(math.log(median / tricks)) + 2 * doubt - _LENGTH_SLACK
    start = abs(wins[int(plan.options.first)] / max(wins.sum(), 1) - 1 / len(wins)) + doubt
    return float(
        _LENGTH * max(length, 0)
        + _START * max(start - _START_SLACK, 0)
        + _UNFINISHED * tally.unfinished / tally.games
    )


def _doubt(games: int) -> float:
    return 0.5 / math.sqrt(games)
