"""The Tournament and its mini-games in the terminal."""

from trumps.games.tournament.terminal.drawing import TournamentDrawing

DRAWING = TournamentDrawing
