"""Sinking Ships."""

from trumps.core.entry import Game, Opponent
from trumps.games.ships.bots import CountingBot, HuntingBot, RandomShipsBot
from trumps.games.ships.printing import GRID
from trumps.games.ships.rules import SinkingShips

GAMES = (
    Game(
        name="sinking-ships",
        title="Sinking Ships",
        help="Hide your fleet, then find and sink everyone else's.",
        rules=SinkingShips,
        drawing="ships",
        place=40,
        opponents=(
            Opponent("random", "Easy", "Fires anywhere.", RandomShipsBot),
            Opponent("hunter", "Keen", "Follows up its hits.", HuntingBot),
            Opponent("odds", "Sharp", "Counts where your ships can still lie.", CountingBot),
        ),
        usual_opponent="hunter",
        grid=GRID,
    ),
)
