"""The only map from names to games and bots. It finds the games by their folders."""

import pkgutil
from importlib import import_module
from pathlib import Path

from trumps import games
from trumps.core.entry import Game, Opponent, PrintedGrid
from trumps.core.errors import SetupError
from trumps.core.messages import suggestion
from trumps.core.rules import Rules

__all__ = ["GAMES", "Game", "Opponent", "find_game", "folder_of", "game_of", "printed_grids"]

_FOUND: list[Game] = [
    game
    for folder in pkgutil.iter_modules(games.__path__)
    for game in import_module(f"{games.__name__}.{folder.name}").GAMES
]

GAMES = {game.name: game for game in sorted(_FOUND, key=lambda game: game.place)}


def find_game(name: str) -> Game:
    if name not in GAMES:
        raise SetupError.coded(
            "game.unknown",
            "There is no game {name}.",
            name=repr(name),
            hint=suggestion(name, GAMES),
        )
    return GAMES[name]


def game_of(rules: Rules) -> Game:
    return next(game for game in GAMES.values() if game.rules is type(rules))


def folder_of(game: Game) -> Path:
    return Path(games.__file__).parent / game.drawing


def printed_grids() -> dict[str, PrintedGrid]:
    return {game.name: game.grid for game in GAMES.values() if game.grid}
