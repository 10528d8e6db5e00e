"""A catalog entry as the browser needs it, to build the set-up form and load the game's table."""

from typing import Any, Literal

from msgspec import Struct

from trumps.catalog import Game
from trumps.core.messages import Message
from trumps.core.options import About, Preset, describe


class OpponentInfo(Struct):
    name: str
    title: Message
    help: Message
    character: str
    avatar: str


class OptionInfo(Struct):
    name: str
    default: Any
    about: About
    choices: list[tuple[str | int, Message]]


class GameInfo(Struct):
    name: str
    title: Message
    drawing: str
    least: int
    most: int
    needs_decks: Literal["none", "one", "many"]
    has_coach: bool
    is_race: bool
    in_the_lab: bool
    decks: tuple[str, ...]
    opponents: list[OpponentInfo]
    usual_opponent: str
    presets: tuple[Preset, ...]
    options: list[OptionInfo]


def game_info(game: Game) -> GameInfo:
    rules = game.rules
    return GameInfo(
        name=game.name,
        title=game.title,
        drawing=game.drawing,
        least=rules.players[0],
        most=rules.players[-1],
        needs_decks=rules.needs_decks,
        has_coach=game.coach is not None,
        is_race=rules.against_the_clock,
        in_the_lab=game.in_the_lab,
        decks=game.decks,
        opponents=[
            OpponentInfo(o.name, o.title, o.help, o.character, o.avatar) for o in game.offered()
        ],
        usual_opponent=game.usual_opponent,
        presets=rules.presets,
        options=[
            OptionInfo(each.name, each.default, each.about, list(each.about.choices.items()))
            for each in describe(rules.options_type).values()
        ],
    )
