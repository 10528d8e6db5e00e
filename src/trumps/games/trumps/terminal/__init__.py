"""Trumps in the terminal."""

from trumps.games.trumps.terminal.drawing import TrumpsDrawing

DRAWING = TrumpsDrawing
