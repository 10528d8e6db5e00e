"""The maze as a game: everyone draws at once, and the first one out wins."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from trumps.core.chance import Chance
from trumps.core.messages import Message, coded, coded_plural
from trumps.core.names import Names
from trumps.core.rules import Deal, Event, Move, Outcome, Rules
from trumps.core.seats import MAX_SEATS, at_seat, places_by
from trumps.games.maze.rules.dealing import as_deal, from_deal
from trumps.games.maze.rules.maze import STEPS, Maze, Square, generate
from trumps.games.maze.rules.options import PRESETS, MazeOptions

LONGEST_STROKE = 2000

Trail = tuple[Square, ...]
"""A player's line, from the entrance. Going back along it rubs it out."""


class Draw(Move, frozen=True, tag="draw"):
    """Prompts list each corridor up to its next turning, but a stroke may stop or go on at will."""

    draw: str
    """A letter for each step: U, D, L or R."""


class Wipe(Move, frozen=True, tag="wipe"):
    pass


class Escaped(Event, frozen=True, tag="escaped"):
    seat: int


class Race(Struct, frozen=True):
    """Both the state and the view, since nothing is hidden."""

    maze: Maze
    trails: tuple[Trail, ...]


class MazeRace(Rules[MazeOptions, Race, Race]):
    options_type = MazeOptions
    state_type = Race
    move_types = (Draw, Wipe)
    event_types = (Escaped,)
    presets = PRESETS
    players = range(1, MAX_SEATS + 1)
    needs_decks = "none"
    has_secrets = False
    against_the_clock = True

    def deal(self, chance: Chance) -> Deal:
        return as_deal(generate(self.options.rows, self.options.columns, chance), self.seats)

    def start(self, deal: Deal, chance: Chance) -> tuple[Race, Sequence[Event]]:
        maze = from_deal(deal, self.options)
        return Race(maze, ((maze.entrance,),) * self.seats), ()

    def prompts(self, state: Race) -> Mapping[int, Sequence[Move]]:
        if self.outcome(state):
            return {}
        return {
            seat: [
                *(corridor(state.maze, trail[-1], step) for step in state.maze.ways(trail[-1])),
                *([Wipe()] if len(trail) > 1 else []),
            ]
            for seat, trail in enumerate(state.trails)
        }

    def as_listed(self, state: Race, seat: int, move: Move) -> Move:
        maze, trail = state.maze, state.trails[seat]
        if isinstance(move, Draw) and _drawn(maze, trail, move.draw):
            return corridor(maze, trail[-1], move.draw[0])
        return move

    def apply(
        self, state: Race, seat: int, move: Draw | Wipe, chance: Chance
    ) -> tuple[Race, Sequence[Event]]:
        maze, trail = state.maze, state.trails[seat]
        trail = _drawn(maze, trail, move.draw) if isinstance(move, Draw) else trail[:1]
        events = [Escaped(seat)] if trail[-1] == maze.exit else []
        return replace(state, trails=at_seat(state.trails, seat, trail)), events

    def view(self, state: Race, seat: int | None) -> Race:
        return state

    def outcome(self, state: Race) -> Outcome | None:
        for seat, trail in enumerate(state.trails):
            if trail[-1] == state.maze.exit:
                to_go = state.maze.distances()
                places = places_by([-to_go[each[-1]] for each in state.trails])
                reason = _way_out(len(trail), raced=self.seats > 1)
                return Outcome.because(reason, (seat,), places=places if self.seats > 2 else None)
        return None

    def sentence(self, event: Escaped, names: Names) -> Message:
        return names.msg(event.seat, "You are out of the maze!", "{name} is out of the maze!")

    def refusal(self, state: Race, seat: int, move: Move) -> Message:
        if not isinstance(move, Draw):
            return coded("maze.nothing-to-wipe", "There is no line to wipe.")
        if _is_stroke(move.draw):
            return coded("maze.wall", "A wall is in the way.")
        return coded(
            "maze.not-a-stroke",
            "A stroke is 1 to {most} of the letters U, D, L and R.",
            most=LONGEST_STROKE,
        )

    def summary(self, state: Race) -> dict[str, Any]:
        return {"trails": state.trails}


def _way_out(squares: int, *, raced: bool) -> Message:
    if raced:
        return coded_plural(
            "maze.first-out",
            "First out, with a line {count} square long.",
            "First out, with a line {count} squares long.",
            squares,
        )
    return coded_plural(
        "maze.solved",
        "Out of the maze, with a line {count} square long.",
        "Out of the maze, with a line {count} squares long.",
        squares,
    )


def _is_stroke(steps: str) -> bool:
    return 0 < len(steps) <= LONGEST_STROKE and set(steps) <= STEPS.keys()


def _drawn(maze: Maze, trail: Trail, steps: str) -> Trail:
    """The line after a stroke, which stops at the exit. Empty if it cannot be drawn."""
    if not _is_stroke(steps):
        return ()
    squares = dict.fromkeys(trail)
    here = trail[-1]
    for step in steps:
        if step not in (ways := maze.ways(here)):
            return ()
        here = ways[step]
        while here in squares:
            squares.popitem()
        squares[here] = None
        if here == maze.exit:
            break
    return tuple(squares)


@lru_cache(maxsize=4096)
def corridor(maze: Maze, start: Square, steps: str) -> Draw:
    before, here = start, maze.ways(start)[steps]
    while here not in (maze.entrance, maze.exit):
        onward = [(step, to) for step, to in maze.ways(here).items() if to != before]
        if len(onward) != 1:
            break
        steps += onward[0][0]
        before, here = here, onward[0][1]
    return Draw(steps)
