"""The only map from names to games and bots."""

from trumps.catalog import paper, quartets, solo, tournament, trumps
from trumps.catalog.entry import Game, Opponent
from trumps.core.errors import SetupError
from trumps.core.rules import Rules
from trumps.core.words import unknown

__all__ = ["GAMES", "Game", "Opponent", "find_game", "game_of"]

GAMES: dict[str, Game] = {
    game.name: game
    for family in (trumps, quartets, tournament, paper, solo)
    for game in family.GAMES
}


def find_game(name: str) -> Game:
    if name not in GAMES:
        raise SetupError(unknown("game", name, GAMES))
    return GAMES[name]


def game_of(rules: Rules) -> Game:
    return next(game for game in GAMES.values() if game.rules is type(rules))
