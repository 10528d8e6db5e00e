"""The Tournament and its mini-games in the terminal."""

from trumps.terminal.games.tournament.drawing import TournamentDrawing

DRAWING = TournamentDrawing
