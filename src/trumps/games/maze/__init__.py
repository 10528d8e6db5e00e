"""The Maze."""

from trumps.core.entry import Game, Opponent
from trumps.games.maze.bots import SteadyBot, SwiftBot, WanderingBot
from trumps.games.maze.printing import GRID
from trumps.games.maze.rules import MazeRace

GAMES = (
    Game(
        name="maze",
        title="Maze",
        help="Draw your way out, against the clock or in a race.",
        rules=MazeRace,
        drawing="maze",
        place=60,
        opponents=(
            Opponent("random", "Easy", "Wanders into dead ends.", WanderingBot),
            Opponent("steady", "Keen", "Knows the way, and takes its time.", SteadyBot),
            Opponent("swift", "Sharp", "Knows the way, and runs.", SwiftBot),
        ),
        usual_opponent="steady",
        grid=GRID,
    ),
)
