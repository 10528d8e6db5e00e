"""Trumps and its bots."""

from trumps.bots.trumps.base import RandomTrumpsBot
from trumps.bots.trumps.memory import MemoryBot
from trumps.bots.trumps.odds import OddsBot
from trumps.catalog.entry import Game, Opponent
from trumps.games.trumps.rules import Trumps

GAMES = (
    Game(
        name="trumps",
        title="Trumps",
        help="Call your card's best figure, beat everyone else's, and win the whole pack.",
        rules=Trumps,
        drawing="trumps",
        opponents=(
            Opponent("random", "Easy", "Calls whatever it fancies.", RandomTrumpsBot),
            Opponent("odds", "Sharp", "Knows the deck and plays the odds.", OddsBot),
            Opponent("memory", "Expert", "Remembers where every card went.", MemoryBot),
        ),
        usual_opponent="odds",
        decks=("animals",),
    ),
)
