"""A maze, how one is made, and the way through it."""

from collections.abc import Iterator

from msgspec import Struct

from trumps.core.chance import Chance

Square = tuple[int, int]
"""A row and a column, from 0 at the top left."""

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
WALL, OPEN = "#", " "


class Maze(Struct, frozen=True):
    plan: tuple[str, ...]
    """A picture of it. Square (r, c) is `plan[2r + 1][2c + 1]`, with its four walls around it.

    The entrance is the gap in the first line, and the exit is the gap in the last.
    """

    @property
    def rows(self) -> int:
        return len(self.plan) // 2

    @property
    def columns(self) -> int:
        return len(self.plan[0]) // 2

    @property
    def entrance(self) -> Square:
        return 0, self.plan[0].index(OPEN) // 2

    @property
    def exit(self) -> Square:
        return self.rows - 1, self.plan[-1].index(OPEN) // 2

    def ways(self, square: Square) -> dict[str, Square]:
        """The steps that no wall bars, and where each leads."""
        row, column = square
        return {
            step: (r, c)
            for step, (r, c) in _around(square, self.rows, self.columns)
            if self.plan[row + r + 1][column + c + 1] == OPEN
        }

    def distances(self) -> dict[Square, int]:
        """The steps to the exit, from every square that has a way there."""
        distances, reached = {self.exit: 0}, [self.exit]
        for square in reached:
            for onward in self.ways(square).values():
                if onward not in distances:
                    distances[onward] = distances[square] + 1
                    reached.append(onward)
        return distances


def generate(rows: int, columns: int, chance: Chance) -> Maze:
    """A maze with exactly one way between any two squares.

    It digs on from the newest square, which makes winding corridors, and now and then from an
    older one, which makes side turnings long enough to mislead.
    """
    plan = [
        [OPEN if y % 2 and x % 2 else WALL for x in range(2 * columns + 1)]
        for y in range(2 * rows + 1)
    ]
    digging = [(chance.pick(range(rows)), chance.pick(range(columns)))]
    dug = set(digging)
    while digging:
        row, column = digging[-1]
        if fresh := [to for _, to in _around((row, column), rows, columns) if to not in dug]:
            r, c = chance.pick(fresh)
            plan[row + r + 1][column + c + 1] = OPEN
            dug.add((r, c))
            digging.append((r, c))
            if chance.pick(range(12)) == 0:
                digging.append(chance.pick(digging))
        else:
            digging.pop()
    # In opposite corners, give or take, so that the way is never a short one straight down.
    near = range(-(-columns // 3))
    sides = chance.shuffled([chance.pick(near), columns - 1 - chance.pick(near)])
    plan[0][2 * sides[0] + 1] = plan[-1][2 * sides[1] + 1] = OPEN
    return Maze(tuple(map("".join, plan)))


def _around(square: Square, rows: int, columns: int) -> Iterator[tuple[str, Square]]:
    for step, (down, right) in STEPS.items():
        row, column = square[0] + down, square[1] + right
        if 0 <= row < rows and 0 <= column < columns:
            yield step, (row, column)
