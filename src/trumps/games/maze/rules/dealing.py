"""A record holds the maze itself as its deal, so it outlives any change to the generator."""

import re

from trumps.core.errors import SetupError
from trumps.core.rules import Deal
from trumps.games.maze.rules.maze import Maze
from trumps.games.maze.rules.options import MazeOptions

_EDGE = "#(##)* #(##)*"
_SQUARES = "# ([# ] )*#"
_BETWEEN = "#([# ]#)+"


def as_deal(maze: Maze, seats: int) -> Deal:
    """All share the one maze, so only the first hand holds it."""
    return (maze.plan, *[()] * (seats - 1))


def from_deal(deal: Deal, options: MazeOptions) -> Maze:
    height, width = 2 * options.rows + 1, 2 * options.columns + 1
    plan = tuple(map(str, deal[0])) if deal else ()
    if any(deal[1:]) or len(plan) != height or any(len(line) != width for line in plan):
        raise SetupError(
            f'For {options.rows} rows and {options.columns} columns, the first hand of "deal" must '
            f"be the maze, as {height} lines of {width} characters, and any others must be empty."
        )
    for number, line in enumerate(plan):
        shape = _EDGE if number in (0, height - 1) else _SQUARES if number % 2 else _BETWEEN
        if not re.fullmatch(shape, line):
            raise SetupError(
                f"Line {number + 1} of the maze is wrong. Squares are spaces, corners and walls "
                "are #, and the outer wall has one gap at the top and one at the bottom."
            )
    maze = Maze(plan)
    if maze.entrance not in maze.distances():
        raise SetupError("This maze has no way from its entrance to its exit.")
    return maze
