"""Quartets and Quintets."""

from trumps.catalog.entry import Game

GAMES: tuple[Game, ...] = ()
