"""Quartets and Quintets in the terminal."""

from trumps.terminal.games.quartets.drawing import QuartetsDrawing

DRAWING = QuartetsDrawing
