"""Quartets and Quintets in the terminal."""

from trumps.games.quartets.terminal.drawing import QuartetsDrawing

DRAWING = QuartetsDrawing
