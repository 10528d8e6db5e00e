"""The Tournament and its mini-games."""

from msgspec.structs import replace

from trumps.core.bots.bot import Bot, RandomBot
from trumps.core.characters import BOLT, MERLIN, NELLY, SILLY
from trumps.core.entry import Game, Opponent
from trumps.games.tournament.bots.memory import MemoryBot
from trumps.games.tournament.bots.odds import OddsBot
from trumps.games.tournament.bots.search import SearchBot
from trumps.games.tournament.rules import (
    HeadToHead,
    HiLo,
    MyPack,
    ShootOut,
    SpinnerGame,
    Tournament,
)
from trumps.games.tournament.rules.programme import PROGRAMME

_OPPONENTS = (
    SILLY.playing("Calls and guesses whatever it fancies.", RandomBot),
    BOLT.playing("Knows the decks and plays the odds.", OddsBot),
    NELLY.playing("Remembers every card since the shuffle.", MemoryBot),
    MERLIN.playing("Remembers everything, and thinks ahead.", SearchBot),
)


def _entry(name: str, title: str, line: str, rules: type[SpinnerGame]) -> Game:
    return Game(
        name=name,
        title=title,
        help=line,
        rules=rules,
        drawing="tournament",
        place=30,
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
