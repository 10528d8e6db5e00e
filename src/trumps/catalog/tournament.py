"""The Tournament and its mini-games."""

from msgspec.structs import replace

from trumps.bots.bot import Bot, RandomBot
from trumps.bots.tournament.memory import MemoryBot
from trumps.bots.tournament.odds import OddsBot
from trumps.bots.tournament.search import SearchBot
from trumps.catalog.entry import Game, Opponent
from trumps.catalog.trumps import LADDER
from trumps.games.tournament.programme import PROGRAMME
from trumps.games.tournament.rules import (
    HeadToHead,
    HiLo,
    MyPack,
    ShootOut,
    SpinnerGame,
    Tournament,
)


def _as_in_trumps(name: str, line: str, bot: type[Bot]) -> Opponent:
    """The same character at the same level."""
    return replace(next(each for each in LADDER if each.name == name), help=line, bot=bot)


_OPPONENTS = (
    _as_in_trumps("random", "Calls and guesses whatever it fancies.", RandomBot),
    _as_in_trumps("odds", "Knows the decks and plays the odds.", OddsBot),
    _as_in_trumps("memory", "Remembers every card since the shuffle.", MemoryBot),
    _as_in_trumps("search", "Remembers everything, and thinks ahead.", SearchBot),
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
