"""The public types of this game, for bots and other programs."""

from trumps.games.cheese_box.rules import Began, CheeseBox, Drew, Line, Sheet
from trumps.games.cheese_box.rules.options import CheeseBoxOptions

__all__ = ["Began", "CheeseBox", "CheeseBoxOptions", "Drew", "Line", "Sheet"]
