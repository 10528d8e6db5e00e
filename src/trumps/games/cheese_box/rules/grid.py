"""The lines and boxes of a sheet. Sets of lines are the bits of an int."""

from collections.abc import Iterable
from functools import cache

from trumps.core.pencil_games import square_name


def line_name(row: int, column: int, *, down: bool) -> str:
    """By the dots at its ends, the top or left one first: `A1-B1`."""
    return f"{square_name(row, column)}-{square_name(row + down, column + (not down))}"


class Grid:
    """Boxes are numbered in reading order. Lines are too, with all the level ones first."""

    def __init__(self, rows: int, columns: int) -> None:
        self.names = [
            line_name(row, column, down=down)
            for down in (False, True)
            for row in range(rows + (not down))
            for column in range(columns + down)
        ]
        self.numbers = {name: line for line, name in enumerate(self.names)}
        self.sides = [
            self.mask(
                line_name(row + below, column + right, down=down)
                for below, right, down in ((0, 0, False), (1, 0, False), (0, 0, True), (0, 1, True))
            )
            for row in range(rows)
            for column in range(columns)
        ]
        self.beside = [
            [box for box, sides in enumerate(self.sides) if sides >> line & 1]
            for line in range(len(self.names))
        ]
        """For each line, the one or two boxes of which it is a side."""

    def mask(self, names: Iterable[str]) -> int:
        return sum(1 << self.numbers[name] for name in names)

    def closed_by(self, line: int, undrawn: int) -> list[int]:
        closed = []  # A comprehension takes twice as long, and every move comes here.
        for box in self.beside[line]:
            if self.sides[box] & undrawn == 1 << line:
                closed.append(box)
        return closed


grid_of = cache(Grid)
