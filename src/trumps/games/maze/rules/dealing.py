"""A maze written as a record's deal, so that it outlives any change to the generator."""

import re

from trumps.core.errors import SetupError
from trumps.core.messages import msg, plural, sentences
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
        raise SetupError.coded(
            "maze.not-a-plan",
            'The first hand of "deal" must be the maze, and any others must be empty.',
            hint=sentences(
                plural(
                    'As "rows" is {rows}, the maze needs {count} line.',
                    'As "rows" is {rows}, the maze needs {count} lines.',
                    height,
                    rows=options.rows,
                ),
                plural(
                    'As "columns" is {columns}, each line needs {count} character.',
                    'As "columns" is {columns}, each line needs {count} characters.',
                    width,
                    columns=options.columns,
                ),
            ),
        )
    for number, line in enumerate(plan):
        shape = _EDGE if number in (0, height - 1) else _SQUARES if number % 2 else _BETWEEN
        if not re.fullmatch(shape, line):
            raise SetupError.coded(
                "maze.wrong-line",
                "Line {line} of the maze is wrong.",
                line=str(number + 1),
                hint=msg(
                    "Squares are spaces, corners and walls are #, and the outer wall has one gap "
                    "at the top and one at the bottom."
                ),
            )
    maze = Maze(plan)
    if maze.entrance not in maze.distances():
        raise SetupError.coded(
            "maze.no-way-out", "This maze has no way from its entrance to its exit."
        )
    return maze
