"""Two ways to make the call change hands more often, which no single change gets far with."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from trumps.lab.balancing.annealing import Freedom, Table


def evened(freedom: Freedom, random: Generator) -> Table:
    """The same figures, shared out so that no card stands far above its own level in anything."""
    places = _places(freedom.was)
    wanted = np.minimum(places, _strength(places, random) + random.uniform(-0.1, 0.5))
    return np.take_along_axis(np.sort(freedom.was), wanted.argsort().argsort(), axis=1)


def with_an_elite(freedom: Freedom, random: Generator) -> Table:
    """A few cards above all the others in everything.

    It is the way to lengthen a deck with a category of only two or three figures.
    """
    was, worst, best = freedom.was, freedom.worst[:, None], freedom.best[:, None]
    elite = _strength(_places(was), random) >= random.uniform(0.65, 0.88)
    line = np.maximum(best - (best - worst) // 5, worst + 1)
    raised = np.where(
        was >= line, was, random.integers(line, np.maximum(best, line) + 1, was.shape)
    )
    return np.where(elite, raised, np.minimum(was, line - 1))


def _places(ranks: NDArray[np.generic]) -> NDArray[np.float64]:
    """From 0 for the worst card to nearly 1 for the best."""
    return np.asarray(ranks.argsort().argsort() / ranks.shape[-1])


def _strength(places: NDArray[np.float64], random: Generator) -> NDArray[np.float64]:
    return _places(random.dirichlet(np.full(len(places), 3)) @ places)
