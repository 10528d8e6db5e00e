"""Trumps in the terminal."""

from trumps.terminal.games.trumps.drawing import TrumpsDrawing

DRAWING = TrumpsDrawing
