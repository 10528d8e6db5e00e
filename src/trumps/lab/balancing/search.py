"""A genetic search, on pymoo, through any space of decks."""

import math
import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from pymoo.algorithms.soo.nonconvex.ga import GA  # type: ignore[import-untyped]
from pymoo.config import Config  # type: ignore[import-untyped]
from pymoo.core.crossover import Crossover  # type: ignore[import-untyped]
from pymoo.core.mutation import Mutation  # type: ignore[import-untyped]
from pymoo.core.problem import Problem  # type: ignore[import-untyped]
from pymoo.core.termination import NoTermination  # type: ignore[import-untyped]

from trumps.lab.balancing.scoring import Trial, scores
from trumps.lab.balancing.space import Genes, Space
from trumps.lab.workers import Workers

Config.warnings["not_compiled"] = False

_STARTS, _SURVIVORS, _OFFSPRING = 60, 10, 30
_CELLS_IN_A_JOB, _MOST_IN_A_JOB = 4000, 6
_FINAL = 0.07
"""The part of the time that is kept for playing the survivors again."""


class Search:
    def __init__(self, space: Space, tricks: float, workers: Workers, seed: int) -> None:
        self._space, self._tricks, self._workers = space, tricks, workers
        self._random = np.random.default_rng(seed)
        self._deadline = math.inf
        self._bar = math.inf
        self.tried = 0

    def best(self, seconds: float, tries: float, tell: Callable[[float], None]) -> Genes:
        """Stop after so many seconds or candidates. `tell` hears what part of them has gone."""
        started = time.monotonic()
        self._deadline = started + seconds * (1 - _FINAL)
        starts = self._starts(min(_STARTS, tries), started + seconds / 4)
        algorithm = GA(
            pop_size=_SURVIVORS,
            n_offsprings=_OFFSPRING,
            sampling=starts,
            crossover=_Crossing(self._space, self._random),
            mutation=_Mutating(self._space, self._random),
            eliminate_duplicates=False,
        )
        problem = _Decks(starts.shape[1], self._scores)
        algorithm.setup(problem, termination=NoTermination(), seed=self._seed())
        while True:
            algorithm.next()
            survivors = algorithm.pop[algorithm.pop.get("F")[:, 0].argsort(kind="stable")]
            self._bar = float(survivors[:_SURVIVORS][-1].F[0])
            tell(min(max((time.monotonic() - started) / seconds, self.tried / tries), 1))
            if self.tried >= tries or time.monotonic() >= self._deadline:
                break
        # The best score so far is partly luck, which new deals do not repeat.
        self._deadline, self._bar = started + seconds, math.inf
        finalists = survivors.get("X")[:_SURVIVORS]
        return np.asarray(finalists[np.argmin(self._scores(finalists, 1, 5))])

    def _starts(self, most: float, deadline: float) -> Genes:
        starts = []
        for genes in self._space.starts(self._random):
            starts.append(genes)
            if len(starts) >= most or (len(starts) > 1 and time.monotonic() > deadline):
                break
        return np.array(starts)

    def _scores(
        self, candidates: Sequence[Genes], most: int = _MOST_IN_A_JOB, heats: int = 4
    ) -> list[float]:
        """Those that there was no time for score worst."""
        seed, space = self._seed(), self._space
        size = min(max(_CELLS_IN_A_JOB // len(candidates[0]), 1), most)
        batches = (candidates[at : at + size] for at in range(0, len(candidates), size))
        trials = (
            Trial(
                [*map(space.plan, b)], [*map(space.cost, b)], self._tricks, self._bar, heats, seed
            )
            for b in batches
        )
        found: list[float] = []
        for batch in self._workers.map(scores, trials):
            found += batch
            if time.monotonic() >= self._deadline:
                break
        self.tried += len(found)
        return found + [math.inf] * (len(candidates) - len(found))

    def _seed(self) -> int:
        return int(self._random.integers(2**32))


class _Decks(Problem):  # type: ignore[misc]
    def __init__(self, genes: int, score: Callable[[Sequence[Genes]], list[float]]) -> None:
        super().__init__(n_var=genes, n_obj=1, vtype=int)
        self._score = score

    def _evaluate(self, x: Any, out: dict[str, Any], *_: Any, **__: Any) -> None:
        out["F"] = np.array(self._score(x))


class _Crossing(Crossover):  # type: ignore[misc]
    def __init__(self, space: Space, random: np.random.Generator) -> None:
        super().__init__(n_parents=2, n_offsprings=1, prob=0.5)
        self._space, self._random = space, random

    def _do(self, _problem: Any, parents: Any, *_: Any, **__: Any) -> Any:
        pairs = zip(*parents, strict=True)
        return np.array([[self._space.cross(one, other, self._random) for one, other in pairs]])


class _Mutating(Mutation):  # type: ignore[misc]
    def __init__(self, space: Space, random: np.random.Generator) -> None:
        super().__init__()
        self._space, self._random = space, random

    def _do(self, _problem: Any, children: Any, *_: Any, **__: Any) -> Any:
        return np.array([self._space.mutate(genes, self._random) for genes in children])
