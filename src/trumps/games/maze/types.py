"""The public types of this game, for bots and other programs."""

from trumps.games.maze.rules import Draw, Escaped, MazeRace, Race, Wipe
from trumps.games.maze.rules.maze import Maze
from trumps.games.maze.rules.options import MazeOptions

__all__ = ["Draw", "Escaped", "Maze", "MazeOptions", "MazeRace", "Race", "Wipe"]
