"""The Tournament and its mini-games."""

from trumps.catalog.entry import Game

GAMES: tuple[Game, ...] = ()
