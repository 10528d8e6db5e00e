"""The maze in the terminal."""

import re
import time
from collections.abc import Sequence
from itertools import pairwise

from rich.console import Group, RenderableType
from rich.text import Text

from trumps.core.errors import MalformedMoveError
from trumps.core.names import Names
from trumps.core.rules import Event, Move
from trumps.games.maze.rules import Draw, MazeRace, Race, Wipe
from trumps.games.maze.rules.maze import WALL
from trumps.ui.terminal.drawing import Drawing, Typed

_WORDS = {"UP": "U", "DOWN": "D", "LEFT": "L", "RIGHT": "R"}
_ARROWS = {"\x1b[A": "U", "\x1b[B": "D", "\x1b[C": "R", "\x1b[D": "L"}
_STEPS = re.compile(r"([UDLR])(\d{0,2})")
_HOW = "Type your steps with U, D, L and R, such as DDRU or D2 R U. Or type wipe."
_USUAL_WIDTH = 80

_JOINTS = " ╶╴─╷┌┐┬╵└┘┴│├┤┼"
"""By which arms a corner has: 8 for up, 4 for down, 2 for left and 1 for right."""


class MazeDrawing(Drawing[MazeRace]):
    def __init__(self, rules: MazeRace, names: Names) -> None:
        super().__init__(rules, names)
        self._started: float | None = None

    def table(self, view: Race) -> RenderableType:
        maze, you = view.maze, self.names.you
        out = [seat for seat, trail in enumerate(view.trails) if trail[-1] == maze.exit]
        lead = you if you is not None else out[0] if out else 0
        trail = view.trails[lead]
        marks = {
            (row + r + 1, column + c + 1): ("•", "red")
            for before, after in pairwise(trail)
            for (row, column), (r, c) in ((before, before), (before, after))
        }
        marks[0, 2 * maze.entrance[1] + 1] = marks[2 * maze.rows, 2 * maze.exit[1] + 1] = (
            "v",
            "bold green",
        )
        rivals = [seat for seat in range(self.rules.seats) if seat != lead]
        tokens = {seat: (str(seat + 1), "bold cyan") for seat in rivals} | {lead: ("@", "bold red")}
        for seat, token in tokens.items():
            row, column = view.trails[seat][-1]
            marks[2 * row + 1, 2 * column + 1] = token
        picture, roomy = Text(no_wrap=True), 3 * maze.columns < _USUAL_WIDTH
        for y, line in enumerate(maze.plan):
            for x in range(len(line)):
                mark, style = marks.get((y, x), (_wall(maze.plan, y, x), ""))
                # A square is drawn wider than a wall, since letters are taller than they are wide.
                widened = mark + (mark if mark == "─" else " ") if x % 2 and roomy else mark
                picture.append(widened, style)
            picture.append("\n")
        key = "   ".join(f"{token} {self.names.label(seat)}" for seat, (token, _) in tokens.items())
        if self._started is not None:
            key += f"   Time: {time.monotonic() - self._started:.1f} s"
        return Group(picture, Text(key))

    def question(self, view: Race, moves: Sequence[Move]) -> str:
        # A record holds no times, so a resumed game has a clock only once it has been wiped.
        if self._started is None and Wipe() not in moves:
            self._started = time.monotonic()
        return _HOW

    def read(self, typed: str, view: Race, moves: Sequence[Move]) -> Typed:
        if typed.strip().lower() == "wipe":
            return Typed(Wipe())
        for arrow, step in _ARROWS.items():
            typed = typed.replace(arrow, step)
        steps = "".join(_WORDS.get(word, word) for word in re.split(r"[\s,]+", typed.upper()))
        if _STEPS.sub("", steps):
            raise MalformedMoveError(_HOW)
        steps = "".join(step * int(count or 1) for step, count in _STEPS.findall(steps))
        here = view.trails[self.names.you or 0][-1]
        for count, step in enumerate(steps):
            if step not in (ways := view.maze.ways(here)):
                # A slip keeps the steps before it, and is then refused by itself.
                return Typed(Draw(steps[:count]), step) if count else Typed(Draw(step))
            here = ways[step]
        return Typed(Draw(steps))

    def rests_after(self, event: Event) -> bool:
        return False

    def tips(self) -> dict[str, str]:
        return {
            "DDRU": "Down, down, right, up. The arrow keys and then Enter work too",
            "D3 L2": "Three down and two left. Going back rubs your line out",
            "wipe": "Start again from the entrance",
        }


def _wall(plan: Sequence[str], y: int, x: int) -> str:
    if plan[y][x] != WALL:
        return " "
    if y % 2 or x % 2:
        return "│" if y % 2 else "─"
    arms = {8: (y - 1, x), 4: (y + 1, x), 2: (y, x - 1), 1: (y, x + 1)}
    return _JOINTS[
        sum(
            arm
            for arm, (row, column) in arms.items()
            if 0 <= row < len(plan) and 0 <= column < len(plan[0]) and plan[row][column] == WALL
        )
    ]


DRAWING = MazeDrawing
