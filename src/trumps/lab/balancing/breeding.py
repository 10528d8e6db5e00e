"""A space of decks, as pymoo's algorithms need it."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.random import Generator
from pymoo.config import Config  # type: ignore[import-untyped]
from pymoo.core.crossover import Crossover  # type: ignore[import-untyped]
from pymoo.core.mutation import Mutation  # type: ignore[import-untyped]
from pymoo.core.problem import Problem  # type: ignore[import-untyped]
from pymoo.core.termination import NoTermination  # type: ignore[import-untyped]

from trumps.lab.balancing.space import Genes, Space

Config.warnings["not_compiled"] = False

_OFFSPRING = 30

Judge = Callable[[Genes], dict[str, Any]]
"""For rows of candidates: `F`, which is to be low, and any `G`, which is not to be above 0."""


def generations(
    algorithm: Any, starts: Genes, judge: Judge, space: Space, random: Generator, **sizes: int
) -> Iterator[Any]:
    """Each population in turn, without end. `sizes` has `pop_size` and those of the `Problem`."""
    search = algorithm(
        pop_size=sizes.pop("pop_size"),
        n_offsprings=_OFFSPRING,
        sampling=starts,
        crossover=_Crossing(space, random),
        mutation=_Mutating(space, random),
        eliminate_duplicates=False,
    )
    problem = _Decks(judge, n_var=starts.shape[1], **sizes)
    search.setup(problem, termination=NoTermination(), seed=int(random.integers(2**32)))
    while True:
        search.next()
        yield search.pop


class _Decks(Problem):  # type: ignore[misc]
    def __init__(self, judge: Judge, **sizes: int) -> None:
        super().__init__(vtype=int, **sizes)
        self._judge = judge

    def _evaluate(self, x: Any, out: dict[str, Any], *_: Any, **__: Any) -> None:
        out.update(self._judge(x))


class _Crossing(Crossover):  # type: ignore[misc]
    def __init__(self, space: Space, random: Generator) -> None:
        super().__init__(n_parents=2, n_offsprings=1, prob=0.5)
        self._space, self._random = space, random

    def _do(self, _problem: Any, parents: Any, *_: Any, **__: Any) -> Any:
        pairs = zip(*parents, strict=True)
        return np.array([[self._space.cross(one, other, self._random) for one, other in pairs]])


class _Mutating(Mutation):  # type: ignore[misc]
    def __init__(self, space: Space, random: Generator) -> None:
        super().__init__()
        self._space, self._random = space, random

    def _do(self, _problem: Any, children: Any, *_: Any, **__: Any) -> Any:
        return np.array([self._space.mutate(genes, self._random) for genes in children])
