"""Ratings from games between pairs, by Bradley and Terry's model, on Elo's scale."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from trumps.lab.results import Interval

Floats = NDArray[np.float64]

AVERAGE = 1500
_POINTS = 400 / math.log(10)
"""A lead of 400 points is odds of ten to one."""
_GIFT = 0.5
"""The wins that each side of a pair is given, so that a bot which never loses has a rating."""
_RESAMPLES = 1000
_BLOCKS = 200


def ratings(wins: Sequence[Floats]) -> list[tuple[float, Interval]]:
    """From an array for each deck, in which `[deal, a, b]` is what `a` won against `b`.

    The intervals are a Bayesian bootstrap's over deals, since all pairs play the same ones.
    """
    random = np.random.default_rng(0)
    bots = wins[0].shape[-1]
    resampled = random.gamma(_GIFT, size=(_RESAMPLES, bots, bots))
    for deals in wins:
        blocks = np.array(
            [each.sum(axis=0) for each in np.array_split(deals, min(len(deals), _BLOCKS))]
        )
        weights = random.dirichlet(np.ones(len(blocks)), _RESAMPLES) * len(blocks)
        resampled += np.tensordot(weights, blocks, 1)
    observed = np.concatenate(wins).sum(axis=0) + _GIFT
    (best,), doubts = _fitted(observed[None]), _fitted(resampled)
    lows, highs = np.quantile(doubts, [0.025, 0.975], axis=0)
    return [
        (float(rating), (float(min(low, rating)), float(max(high, rating))))
        for rating, low, high in zip(best, lows, highs, strict=True)
    ]


def _fitted(wins: Floats) -> Floats:
    """The likeliest ratings for each of several tables of wins, by Newton's method."""
    bots = wins.shape[-1]
    wins = np.maximum(wins, 1e-3) * (1 - np.eye(bots))
    games = wins + wins.swapaxes(1, 2)
    strength = np.zeros(wins.shape[:2])
    for _ in range(100):
        chance = 1 / (1 + np.exp(strength[:, None, :] - strength[:, :, None]))
        slope = (wins - games * chance).sum(axis=2)
        bend = games * chance * (1 - chance)
        # Only differences matter, so the 1 holds the average still.
        curve = np.eye(bots) * bend.sum(axis=2)[:, None] - bend + 1
        step = np.linalg.solve(curve, slope[..., None])[..., 0]
        strength += step / np.maximum(1, np.abs(step).max(axis=1, keepdims=True))
        if np.abs(step).max() < 1e-6:
            break
    return np.asarray(AVERAGE + _POINTS * strength)
