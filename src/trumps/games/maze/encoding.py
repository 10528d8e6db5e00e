"""The maze as numbers. Squares are in reading order."""

from collections.abc import Iterable

from trumps.core.encoding import Encoding, Numbers, Parts, ones, rows
from trumps.games.maze.rules import Draw, MazeRace, Race, Wipe
from trumps.games.maze.rules.maze import STEPS, Square


class MazeEncoding(Encoding[MazeRace]):
    _open: Numbers | None = None

    def actions(self) -> dict[str, int]:
        return {"draw": len(STEPS), "wipe": 1}

    def number(self, view: Race, move: Draw | Wipe) -> int:
        return list(STEPS).index(move.draw[0]) if isinstance(move, Draw) else 0

    def parts(self) -> dict[str, int]:
        squares = self.rules.options.rows * self.rules.options.columns
        each = self.rules.seats * squares
        return {"open": len(STEPS) * squares, "exit": squares, "here": each, "trail": each}

    def observe(self, view: Race) -> Parts:
        maze = view.maze
        size, trails = maze.rows * maze.columns, [view.trails[seat] for seat in self.seats]

        def plane(squares: Iterable[Square]) -> Numbers:
            return ones(row * maze.columns + column for row, column in squares)

        if self._open is None:
            ways = [maze.ways(divmod(square, maze.columns)) for square in range(size)]
            self._open = rows(
                size, (ones(s for s in range(size) if step in ways[s]) for step in STEPS)
            )
        yield "open", self._open
        yield "exit", plane([maze.exit])
        yield "here", rows(size, (plane(trail[-1:]) for trail in trails))
        yield "trail", rows(size, map(plane, trails))


ENCODING = MazeEncoding
