"""The games from the back of the pack."""

from trumps.catalog.entry import Game

GAMES: tuple[Game, ...] = ()
