"""The public types of this game, for bots and other programs."""

from trumps.games.tournament.rules import HeadToHead, HiLo, MyPack, ShootOut, Tournament
from trumps.games.tournament.rules.events import (
    Barred,
    Began,
    Called,
    Dealt,
    DeckChosen,
    DuelBegan,
    Ended,
    Guessed,
    KnockedOut,
    PegsWon,
    Redealt,
    Settled,
    Shown,
    Spun,
    Turned,
    TurnGiven,
)
from trumps.games.tournament.rules.moves import Call, Challenge, ChooseDeck, Guess, Spin
from trumps.games.tournament.rules.options import MiniOptions, TournamentOptions
from trumps.games.tournament.rules.view import Directions, MiniView, Scores, TournamentView

__all__ = [
    "Barred",
    "Began",
    "Call",
    "Called",
    "Challenge",
    "ChooseDeck",
    "Dealt",
    "DeckChosen",
    "Directions",
    "DuelBegan",
    "Ended",
    "Guess",
    "Guessed",
    "HeadToHead",
    "HiLo",
    "KnockedOut",
    "MiniOptions",
    "MiniView",
    "MyPack",
    "PegsWon",
    "Redealt",
    "Scores",
    "Settled",
    "ShootOut",
    "Shown",
    "Spin",
    "Spun",
    "Tournament",
    "TournamentOptions",
    "TournamentView",
    "TurnGiven",
    "Turned",
]
