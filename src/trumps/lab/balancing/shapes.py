"""Two ways to make a game longer, which no single change gets far with."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from trumps.lab.balancing.annealing import Freedom, Table

_FEW_FIGURES = 6


def evened(freedom: Freedom, random: Generator) -> Table:
    """The same figures, shared out so that no card stands far above its own level in anything."""
    places = _places(freedom.was)
    wanted = np.minimum(places, _strength(places, random) + random.uniform(-0.1, 0.5))
    return np.take_along_axis(np.sort(freedom.was), wanted.argsort().argsort(), axis=1)


def with_champions(freedom: Freedom, random: Generator) -> Table:
    """A few cards above all the others in everything, each the very best in some category.

    A player who holds one cannot be knocked out until it meets another. That is the way to
    lengthen a deck whose turnover is held down by a category of only two or three figures.
    """
    was, worst, best = freedom.was, freedom.worst[:, None], freedom.best[:, None]
    roomy = np.flatnonzero(best - worst >= 2)
    count = min(max(len(roomy) + int(random.integers(-1, 2)), 2), was.shape[1])
    strongest = _strength(_places(was), random).argsort()[::-1]
    champions, runner_up = strongest[:count], strongest[count : count + 1]
    line = best - (best - worst >= 2)
    # The fewer of the rest that have a winning call, the more the champions carry the game.
    levelled = (best - worst < _FEW_FIGURES) & (random.random(best.shape) < 0.5)
    ranks = np.where(levelled, worst, np.minimum(was, line - 2))
    ranks[:, runner_up] = line - 1
    ranks[:, champions] = line
    ranks[roomy, np.resize(random.permutation(champions), len(roomy))] = best[roomy, 0]
    return ranks


def _places(ranks: NDArray[np.generic]) -> NDArray[np.float64]:
    """From 0 for the worst card to nearly 1 for the best."""
    return np.asarray(ranks.argsort().argsort() / ranks.shape[-1])


def _strength(places: NDArray[np.float64], random: Generator) -> NDArray[np.float64]:
    return _places(random.dirichlet(np.full(len(places), 3)) @ places)
