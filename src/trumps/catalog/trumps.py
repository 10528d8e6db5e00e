"""Trumps and its bots."""

from trumps.bots.trumps.base import RandomTrumpsBot
from trumps.bots.trumps.characters import Bluffer, Child, Elephant, Gambler, Loyal, Wizard
from trumps.bots.trumps.odds import OddsBot
from trumps.catalog.entry import Game, Opponent
from trumps.games.trumps.rules import Trumps

LADDER = (
    Opponent("random", "Silly", "Calls whatever it fancies.", RandomTrumpsBot),
    Opponent(
        "child",
        "Toddler",
        "Plays like a small child: big numbers are best.",
        Child,
        "Peep",
        "chick",
    ),
    Opponent(
        "favourite", "Easy", "Has a favourite category, and never fibs.", Loyal, "Biscuit", "puppy"
    ),
    Opponent("gambler", "Daring", "Takes chances, and likes to boast.", Gambler, "Polly", "parrot"),
    Opponent("odds", "Sharp", "Knows the deck and plays the odds.", OddsBot, "Bolt", "robot"),
    Opponent(
        "bluffer", "Crafty", "Remembers some cards, and bluffs.", Bluffer, "Bandit", "raccoon"
    ),
    Opponent("memory", "Expert", "Remembers where every card went.", Elephant, "Nelly", "elephant"),
    Opponent(
        "search",
        "Wizard",
        "Remembers everything, learns your habits and plans ahead.",
        Wizard,
        "Merlin",
        "wizard",
    ),
)

GAMES = (
    Game(
        name="trumps",
        title="Trumps",
        help="Call your card's best figure, beat everyone else's, and win the whole pack.",
        rules=Trumps,
        drawing="trumps",
        opponents=LADDER,
        usual_opponent="odds",
        decks=("animals",),
        in_the_lab=True,
    ),
)
