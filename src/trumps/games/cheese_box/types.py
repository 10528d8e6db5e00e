"""The public types of this game, for bots and other programs."""

from trumps.games.cheese_box.rules import Began as Began
from trumps.games.cheese_box.rules import CheeseBox as CheeseBox
from trumps.games.cheese_box.rules import Drew as Drew
from trumps.games.cheese_box.rules import Line as Line
from trumps.games.cheese_box.rules import Sheet as Sheet
from trumps.games.cheese_box.rules.options import CheeseBoxOptions as CheeseBoxOptions
