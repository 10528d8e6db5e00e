"""Quartets and Quintets."""

from msgspec.structs import replace

from trumps.core.bots.bot import RandomBot
from trumps.core.entry import Game, Opponent
from trumps.core.messages import msg
from trumps.games.quartets.bots.listeners import ForgetfulBot, MemoryBot
from trumps.games.quartets.rules import Quartets, Quintets

_QUARTETS = Game(
    name="quartets",
    title=msg("Quartets"),
    help=msg("Ask for the cards you lack, and collect the most families of four."),
    rules=Quartets,
    drawing="quartets",
    place=20,
    opponents=(
        Opponent("random", msg("Easy"), msg("Asks anyone for anything."), RandomBot),
        Opponent(
            "forgetful", msg("Fair"), msg("Remembers only the last three questions."), ForgetfulBot
        ),
        Opponent(
            "memory", msg("Sharp"), msg("Forgets nothing, and works out who holds what."), MemoryBot
        ),
    ),
    usual_opponent="forgetful",
    decks=("animals",),
)
_QUINTETS = replace(
    _QUARTETS,
    name="quintets",
    title=msg("Quintets"),
    help=msg("Quartets with families of five: more to ask for, and more to remember."),
    rules=Quintets,
    decks=("monsters",),
)

GAMES = (_QUARTETS, _QUINTETS)
