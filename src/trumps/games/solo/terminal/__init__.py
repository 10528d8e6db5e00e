"""The games for one in the terminal."""

from trumps.core.names import Names
from trumps.games.solo.rules.imaginary import Imaginary
from trumps.games.solo.rules.sort import Sort
from trumps.games.solo.terminal.imaginary import ImaginaryDrawing
from trumps.games.solo.terminal.sort import SortDrawing
from trumps.ui.terminal.drawing import Drawing


def _drawing(rules: Sort | Imaginary, names: Names) -> Drawing:
    return SortDrawing(rules, names) if isinstance(rules, Sort) else ImaginaryDrawing(rules, names)


DRAWING = _drawing
