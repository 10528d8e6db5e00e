"""The public types of this game, for bots and other programs."""

from trumps.games.maze.rules import Draw as Draw
from trumps.games.maze.rules import Escaped as Escaped
from trumps.games.maze.rules import MazeRace as MazeRace
from trumps.games.maze.rules import Race as Race
from trumps.games.maze.rules import Wipe as Wipe
from trumps.games.maze.rules.maze import Maze as Maze
from trumps.games.maze.rules.options import MazeOptions as MazeOptions
