"""The games from the back of the pack."""

from trumps.bots.bot import RandomBot
from trumps.bots.cheese_box.players import ChainsBot, GreedyBot
from trumps.bots.maze import SteadyBot, SwiftBot, WanderingBot
from trumps.bots.ships import CountingBot, HuntingBot, RandomShipsBot
from trumps.catalog.entry import Game, Opponent
from trumps.games.cheese_box.rules import CheeseBox
from trumps.games.maze.rules import MazeRace
from trumps.games.ships.rules import SinkingShips

GAMES = (
    Game(
        name="sinking-ships",
        title="Sinking Ships",
        help="Hide your fleet, then find and sink everyone else's.",
        rules=SinkingShips,
        drawing="ships",
        opponents=(
            Opponent("random", "Easy", "Fires anywhere.", RandomShipsBot),
            Opponent("hunter", "Keen", "Follows up its hits.", HuntingBot),
            Opponent("odds", "Sharp", "Counts where your ships can still lie.", CountingBot),
        ),
        usual_opponent="hunter",
    ),
    Game(
        name="cheese-box",
        title="Cheese Box",
        help="Take turns to draw a line, and close more boxes than the other player.",
        rules=CheeseBox,
        drawing="cheese_box",
        opponents=(
            Opponent("random", "Easy", "Draws any line.", RandomBot),
            Opponent("greedy", "Keen", "Takes every box that it can.", GreedyBot),
            Opponent("chains", "Sharp", "Gives up two boxes to win the next chain.", ChainsBot),
        ),
        usual_opponent="greedy",
    ),
    Game(
        name="maze",
        title="Maze",
        help="Draw your way out, against the clock or in a race.",
        rules=MazeRace,
        drawing="maze",
        opponents=(
            Opponent("random", "Easy", "Wanders into dead ends.", WanderingBot),
            Opponent("steady", "Keen", "Knows the way, and takes its time.", SteadyBot),
            Opponent("swift", "Sharp", "Knows the way, and runs.", SwiftBot),
        ),
        usual_opponent="steady",
    ),
)
