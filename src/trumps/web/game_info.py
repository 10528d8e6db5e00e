"""A catalog entry as the browser needs it, to build the set-up form and load the game's table."""

from typing import Any

from msgspec.structs import asdict

from trumps.catalog import Game
from trumps.core.options import describe


def game_info(game: Game) -> dict[str, Any]:
    rules = game.rules
    return {
        "name": game.name,
        "title": game.title,
        "drawing": game.drawing,
        "least": rules.players[0],
        "most": rules.players[-1],
        "needs_decks": rules.needs_decks,
        "has_secrets": rules.has_secrets,
        "has_coach": game.coach is not None,
        "in_the_lab": game.in_the_lab,
        "decks": game.decks,
        "opponents": [
            {key: value for key, value in asdict(opponent).items() if key != "bot"}
            for opponent in game.opponents
        ],
        "usual_opponent": game.usual_opponent,
        "presets": rules.presets,
        "options": [
            {
                "name": option.name,
                "default": option.default,
                "about": option.about,
                "choices": list(option.about.choices.items()),
            }
            for option in describe(rules.options_type).values()
        ],
    }
