"""Each game's own drawing."""

from importlib import import_module

from trumps.catalog import game_of
from trumps.core.names import Names
from trumps.core.rules import Rules
from trumps.ui.terminal.drawing import Drawing


def drawing_for(rules: Rules, names: Names) -> Drawing:
    module = import_module(f"trumps.games.{game_of(rules).drawing}.terminal")
    drawing: Drawing = module.DRAWING(rules, names)
    return drawing
