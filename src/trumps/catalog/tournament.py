"""The Tournament and its mini-games."""

from trumps.bots.bot import RandomBot
from trumps.bots.tournament.odds import OddsBot
from trumps.catalog.entry import Game, Opponent
from trumps.games.tournament.programme import PROGRAMME
from trumps.games.tournament.rules import (
    HeadToHead,
    HiLo,
    MyPack,
    ShootOut,
    SpinnerGame,
    Tournament,
)

_OPPONENTS = (
    Opponent("random", "Easy", "Calls and guesses whatever it fancies.", RandomBot),
    Opponent("odds", "Sharp", "Knows the decks and plays the odds.", OddsBot),
)


def _entry(name: str, title: str, line: str, rules: type[SpinnerGame]) -> Game:
    return Game(
        name=name,
        title=title,
        help=line,
        rules=rules,
        drawing="tournament",
        opponents=_OPPONENTS,
        usual_opponent="odds",
        decks=("animals", "countries", "monsters", "space"),
    )


GAMES = (
    _entry(
        "tournament",
        "Tournament",
        "Spin for mini-games, fill your bar with pegs, and win the Final.",
        Tournament,
    ),
    *(
        _entry(rules.game, PROGRAMME[rules.game].title, PROGRAMME[rules.game].line, rules)
        for rules in (MyPack, HeadToHead, ShootOut, HiLo)
    ),
)
