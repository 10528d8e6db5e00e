"""The games for one in the terminal."""

from trumps.core.words import Names
from trumps.games.solo.imaginary import Imaginary
from trumps.games.solo.sort import Sort
from trumps.terminal.drawing import Drawing
from trumps.terminal.games.solo.imaginary import ImaginaryDrawing
from trumps.terminal.games.solo.sort import SortDrawing


def _drawing(rules: Sort | Imaginary, names: Names) -> Drawing:
    return SortDrawing(rules, names) if isinstance(rules, Sort) else ImaginaryDrawing(rules, names)


DRAWING = _drawing
