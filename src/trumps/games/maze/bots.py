"""Bots for the maze. Each takes as long over a corridor as a pencil would."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random
from typing import ClassVar

from trumps.core.bots.bot import Bot
from trumps.core.rules import Move
from trumps.games.maze.rules import Draw, MazeRace, Race, Trail, corridor
from trumps.games.maze.rules.maze import Maze, Square

_FIRST_LOOK = 2.0
"""Seconds at the start, in which people can find the entrance."""


class _Runner(Bot[MazeRace]):
    seconds_a_square: ClassVar[float] = 0.8

    def __init__(self, rules: MazeRace, seat: int, random: Random) -> None:
        super().__init__(rules, seat, random)
        self._decided: tuple[Trail, Draw] | None = None

    @abstractmethod
    def turning(self, maze: Maze, trail: Trail) -> str:
        """The first step of the corridor to take."""

    def choose(self, view: Race, moves: Sequence[Move]) -> Move:
        return self._stroke(view)

    def pause(self, view: Race) -> float:
        look = _FIRST_LOOK if len(view.trails[self.seat]) == 1 else 0.0
        squares = len(self._stroke(view).draw)
        return look + squares * self.seconds_a_square * self.random.uniform(0.8, 1.2)

    def _stroke(self, view: Race) -> Draw:
        """Decided once, since the pause depends on it and may be asked for first."""
        trail = view.trails[self.seat]
        if self._decided is None or self._decided[0] != trail:
            self._decided = trail, corridor(view.maze, trail[-1], self.turning(view.maze, trail))
        return self._decided[1]


class WanderingBot(_Runner):
    """Takes turnings at random, but not the same one twice, so it always gets out."""

    def __init__(self, rules: MazeRace, seat: int, random: Random) -> None:
        super().__init__(rules, seat, random)
        self._tried: set[tuple[Square, str]] = set()

    def turning(self, maze: Maze, trail: Trail) -> str:
        here = trail[-1]
        ways = maze.ways(here)
        fresh = [
            step for step in ways if ways[step] not in trail and (here, step) not in self._tried
        ]
        back = [step for step in ways if ways[step] in trail[-2:]]
        step = self.random.choice(fresh or back or list(ways))
        self._tried.add((here, step))
        return step


class SteadyBot(_Runner):
    """Never takes a wrong turning."""

    def turning(self, maze: Maze, trail: Trail) -> str:
        ways, distances = maze.ways(trail[-1]), maze.distances()
        return min(ways, key=lambda step: distances[ways[step]])


class SwiftBot(SteadyBot):
    seconds_a_square = 0.3
