"""The games for one."""

from trumps.catalog.entry import Game

GAMES: tuple[Game, ...] = ()
